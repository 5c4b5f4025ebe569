// Addresses are relative to this module, so they inherit the version in its own address.
// Pictures come in two bundles, the backs and the faces of the whole deck, and are drawn from memory: a request for
// one would tell the server's log who holds it, and a cache can forget.
import pictures from "../img/art.js";

const RETRY_MS = 3000;

/** @type {Map<string, string>} */
const addresses = new Map();

/** @param {Record<string, string>} bundle */
function keep(bundle) {
  for (const [path, svg] of Object.entries(bundle)) addresses.set(path, `data:image/svg+xml,${encodeURIComponent(svg)}#${path}`);
}
keep(pictures);

/**
 * It tries again by the clock, since the moment at which a view comes can be a secret.
 * @param {string} address The `art` of a view's words. @param {() => void} onLoad
 */
export function loadFaces(address, onLoad) {
  fetch(address)
    .then((response) => response.json())
    .then(keep)
    .then(onLoad, () => setTimeout(loadFaces, RETRY_MS, address, onLoad));
}

/** A picture that has not come shows as the house's back. @param {string} path */
const picture = (path) => addresses.get(path) ?? addresses.get("backs/default.svg") ?? "";

/** @param {string} name */
export const iconUrl = (name) => new URL(`../img/icons.svg#${name}`, import.meta.url).href;

/** A portrait is public, so it may have a request of its own. @param {string} key */
export const portraitUrl = (key) => new URL(`../img/portraits/${key}.svg`, import.meta.url).href;

/** @param {string} role */
export const cardUrl = (role) => picture(`cards/${role}.svg`);

/** @param {string | null} [key] A bought back, or nothing for the house's own. */
export const backUrl = (key) => picture(`backs/${key || "default"}.svg`);
