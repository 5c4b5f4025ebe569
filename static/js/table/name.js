// A name in a place that may cut it. It is cut before the letter that sets it apart from the others, not after.
import { html } from "../ui.js";

/** Names that part sooner than this differ even in the narrowest tile. */
const ALIKE_LETTERS = 3;

/** With their accents. @param {string} name */
const lettersOf = (name) => name.match(/\P{M}\p{M}*/gu) ?? [];

/** @param {string[]} letters @param {string[]} other */
function sharedStart(letters, other) {
  const first = letters.findIndex((letter, index) => letter.toLowerCase() !== other[index]?.toLowerCase());
  return first < 0 ? letters.length : first;
}

/** @param {{name?: string, among: {name: string}[], class?: string}} props */
export function Name({ name = "", among, class: extra = "" }) {
  const letters = lettersOf(name);
  const others = among.filter((other) => other.name !== name);
  const shared = Math.max(0, ...others.map((other) => sharedStart(letters, lettersOf(other.name))));
  if (shared < ALIKE_LETTERS) return html`<bdi class=${extra}>${name}</bdi>`;
  // The two halves are drawn by CSS, so that the page's text and a screen reader have the name once, and whole.
  return html`<bdi class="name-alike ${extra}" dir=${/^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(name) ? "rtl" : "ltr"}>
    <span class="visually-hidden">${name}</span>
    <span class="name-start" aria-hidden="true" data-text=${letters.slice(0, shared - 1).join("")}></span>
    <span class="name-end" aria-hidden="true" data-text=${letters.slice(shared - 1).join("")}></span>
  </bdi>`;
}
