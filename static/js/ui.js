// The renderer, and the components that every live page shares.
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";
import { iconUrl } from "./art.js";

export { createContext, Fragment, render } from "../vendor/preact.js";
export { useCallback, useContext, useEffect, useErrorBoundary, useId } from "../vendor/hooks.js";
export { useLayoutEffect, useMemo, useReducer, useRef, useState } from "../vendor/hooks.js";

/** @typedef {import("../vendor/preact.js").VNode} VNode */
/** @typedef {import("../vendor/preact.js").Children} Children */

export const html = htm.bind(h);

/**
 * An icon from the sprite. Screen readers skip it unless it has a label.
 * @param {{name: string, label?: string, class?: string}} props
 */
export function Icon({ name, label, class: extra = "" }) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return html`<svg class="icon ${extra}" ...${meaning}><use href=${iconUrl(name)} /></svg>`;
}
