// Short messages: toasts for everyone, and announcements for screen readers.
import { html } from "../ui.js";
import { Cell, useCell } from "./cell.js";

const SHOWN_MS = 6000;

/** @typedef {{text: string, tone: string, key: number}} Notice */
const toasts = new Cell(/** @type {Notice[]} */ ([]));
const announcements = new Cell(/** @type {Notice[]} */ ([]));
let count = 0;

/** @param {Cell<Notice[]>} list @param {string} text @param {string} tone @param {number} most */
function add(list, text, tone, most) {
  const notice = { text, tone, key: ++count };
  list.set([...list.value.filter((other) => other.text !== text), notice].slice(-most));
  setTimeout(() => list.set(list.value.filter((other) => other !== notice)), SHOWN_MS);
}

/** @param {string} text @param {"info" | "success" | "warning" | "error"} [tone] */
export const toast = (text, tone = "info") => add(toasts, text, tone, 2);

/** @param {string} text */
export const announce = (text) => add(announcements, text, "", 12);

export function Toasts() {
  return html`
    <div class="toasts" role="status" aria-atomic="false">
      ${useCell(toasts).map(({ text, tone, key }) => html`<p key=${key} class="toast tone-${tone}">${text}</p>`)}
    </div>
  `;
}

export function Announcements() {
  return html`
    <div id="announcements" class="visually-hidden" aria-live="polite">
      ${useCell(announcements).map(({ text, key }) => html`<p key=${key}>${text}</p>`)}
    </div>
  `;
}
