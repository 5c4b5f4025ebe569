// Addresses are relative to this module, so they inherit the version in its own address.
// Backs come with the page and faces with the view, all together, and are drawn from memory: a request for one would
// tell the server's log who holds it, and a cache can forget.
import pictures from "../img/art.js";

/** @import {Worded} from "./table/types.js" */

/** @param {string} path @param {string} svg */
const address = (path, svg) => `data:image/svg+xml,${encodeURIComponent(svg)}#${path}`;

const addresses = new Map(Object.entries(pictures).map(([path, svg]) => [path, address(path, svg)]));

/** A picture that is newer than this page shows as the house's back. @param {string} path */
const picture = (path) => addresses.get(path) ?? addresses.get("backs/default.svg") ?? "";

/** @param {string} name */
export const iconUrl = (name) => new URL(`../img/icons.svg#${name}`, import.meta.url).href;

/** @param {Worded} view @param {string} role */
export function cardUrl({ words }, role) {
  const path = `cards/${role}.svg`;
  if (!addresses.has(path) && words.art[role]) addresses.set(path, address(path, words.art[role]));
  return picture(path);
}

/** @param {string | null} [key] A bought back, or nothing for the house's own. */
export const backUrl = (key) => picture(`backs/${key || "default"}.svg`);
