// Addresses are relative to this module, so they inherit the version in its own address.

/** @param {string} path */
const image = (path) => new URL(`../img/${path}`, import.meta.url).href;

/** @param {string} name */
export const iconUrl = (name) => image(`icons.svg#${name}`);

/** @param {string} role */
export const cardUrl = (role) => image(`cards/${role}.svg`);

/** @param {string | null} [key] A bought back, or nothing for the house's own. */
export const backUrl = (key) => image(`backs/${key || "default"}.svg`);
