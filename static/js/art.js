// Addresses are relative to this module, so they inherit the version in its own address.
// Cards come with the page, all together, and are drawn from memory: a request for one would tell the server's log
// who holds it, and a cache can forget.
import pictures from "../img/art.js";

/** @type {Map<string, string>} */
const addresses = new Map(
  Object.entries(pictures).map(([path, svg]) => [path, `data:image/svg+xml,${encodeURIComponent(svg)}#${path}`]),
);

/** A picture that is newer than this page shows as the house's back. @param {string} path */
const picture = (path) => addresses.get(path) ?? addresses.get("backs/default.svg") ?? "";

/** @param {string} name */
export const iconUrl = (name) => new URL(`../img/icons.svg#${name}`, import.meta.url).href;

/** @param {string} role */
export const cardUrl = (role) => picture(`cards/${role}.svg`);

/** @param {string | null} [key] A bought back, or nothing for the house's own. */
export const backUrl = (key) => picture(`backs/${key || "default"}.svg`);
