// The sentences of the bots' characters. They are fetched in the reader's language, and only where a bot plays.

/** By kind of sentence, then by voice. Null until it has come or failed to. @type {Record<string, Record<string, string[]>> | null} */
let book = null;
let asked = false;

/** @param {() => void} redraw Called once, when there are words to show. */
export async function loadBotLines(redraw) {
  if (asked) return;
  asked = true;
  try {
    const [language] = document.documentElement.lang.split("-");
    book = await (await fetch(new URL(`../../lines/${language}.json`, import.meta.url))).json();
  } catch {
    book = {};
  }
  redraw();
}

/**
 * The sentences that a bot's claim names. They are "" while on their way, and undefined if one of them is not to be had.
 * @param {string[]} ids Such as "suspect.vote:noir:1".
 */
export function botLine(ids) {
  if (!ids.length) return undefined;
  if (asked && !book) return "";
  const sentences = ids
    .map((id) => id.split(":"))
    .map(([kind, voice, number]) => book?.[kind]?.[voice]?.[Number(number)]);
  return sentences.every(Boolean) ? sentences.join(" ") : undefined;
}
