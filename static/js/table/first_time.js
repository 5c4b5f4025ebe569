// Which hints this device has been given already.
import { useEffect, useRef } from "../ui.js";
import { storedCell, useCell } from "./cell.js";

/** A hint that was skipped past sooner than this was not read, and comes again. */
const READ_MS = 1500;

const given = storedCell("hints.given", /** @type {Record<string, boolean>} */ ({}));

/**
 * The first of `topics` that is new to this device in this variant, and a way to close it. It stays until then, or until
 * it is no longer among them, or `round` moves on.
 * @param {string} variant
 * @param {number} round
 * @param {string[]} topics
 * @returns {[topic: string | undefined, close: () => void]}
 */
export function useNewTopic(variant, round, topics) {
  const shown = useRef("");
  const known = useCell(given);
  const topic = topics.find((one) => shown.current === `${round}.${one}` || !known[`${variant}.${one}`]);
  shown.current = topic ? `${round}.${topic}` : "";
  const markGiven = () => given.set({ ...given.value, [`${variant}.${topic}`]: true });
  useEffect(() => {
    if (!topic) return;
    const timer = setTimeout(markGiven, READ_MS);
    return () => clearTimeout(timer);
  }, [variant, topic]);
  const close = () => {
    shown.current = "";
    markGiven();
  };
  return [topic, close];
}

/** Turning hints back on starts them afresh. @param {boolean} on */
export function forgetHintsWhen(on) {
  if (on) given.set({});
}
