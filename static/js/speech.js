// Speaking aloud with the browser's own voices. Only those on the device are used: a remote one would send the text to its maker.
import { Cell } from "./table/cell.js";

/** @typedef {{voice?: number, pitch?: number, rate?: number}} Manner Any whole `voice` picks one of those that there are. */

// Some browsers never say that an utterance has ended, which would hold up the queue for good.
const MOST_MS_A_LETTER = 200;
const SPARE_MS = 3000;

const synthesis = "speechSynthesis" in window ? window.speechSynthesis : null;
/** @param {string} tag Such as en-GB, or en_GB on Android. */
const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

function localVoices() {
  const language = languageOf(document.documentElement.lang);
  const usable = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && languageOf(voice.lang) === language,
  );
  return usable.sort((one, other) => Number(other.default) - Number(one.default));
}

/** Whether this device has a voice for the page's language. Voices can come some time after the page. */
export const canSpeak = new Cell(localVoices().length > 0);
synthesis?.addEventListener?.("voiceschanged", () => canSpeak.set(localVoices().length > 0));

/** The first is being said. @type {{utterance: SpeechSynthesisUtterance, done: () => void}[]} */
let queue = [];
let patience = 0;

function sayFirst() {
  const [first] = queue;
  if (!first) return;
  const { utterance } = first;
  const next = () => {
    if (queue[0] !== first) return;
    clearTimeout(patience);
    queue.shift();
    first.done();
    sayFirst();
  };
  utterance.onend = next;
  utterance.onerror = next;
  patience = setTimeout(next, SPARE_MS + (utterance.text.length * MOST_MS_A_LETTER) / utterance.rate);
  synthesis?.speak(utterance);
}

/**
 * Says a text after those that are waiting. Browsers allow it only once the page has been touched.
 * @param {string} text @param {Manner} [manner]
 * @returns {Promise<void>} Settled when it has been said or cancelled, and at once with no voice.
 */
export function say(text, { voice = 0, pitch = 1, rate = 1 } = {}) {
  const voices = localVoices();
  if (!voices.length || !text.trim()) return Promise.resolve();
  const chosen = voices[Math.abs(voice) % voices.length];
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    voice: chosen,
    lang: chosen.lang,
    pitch,
    rate,
  });
  return new Promise((done) => {
    if (queue.push({ utterance, done }) === 1) sayFirst();
  });
}

/** Stops what is being said, and drops what is waiting. */
export function cancelSpeech() {
  const dropped = queue;
  queue = [];
  clearTimeout(patience);
  if (dropped.length) synthesis?.cancel();
  for (const { done } of dropped) done();
}

// A browser would go on talking over the next page.
window.addEventListener("pagehide", cancelSpeech);
