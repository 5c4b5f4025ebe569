// Which hints this device has been given already.
import { useEffect, useRef } from "../ui.js";
import { storedCell } from "./cell.js";

/** A hint that was skipped past sooner than this was not read, and comes again. */
const READ_MS = 1500;

const given = storedCell("hints.given", /** @type {Record<string, boolean>} */ ({}));

/**
 * The first of `topics` that is new to this device in this variant. It stays until it is no longer among them, or `round` moves on.
 * @param {string} variant
 * @param {number} round
 * @param {string[]} topics
 */
export function useNewTopic(variant, round, topics) {
  const shown = useRef("");
  const topic = topics.find((one) => shown.current === `${round}.${one}` || !given.value[`${variant}.${one}`]);
  shown.current = topic ? `${round}.${topic}` : "";
  useEffect(() => {
    if (!topic) return;
    const timer = setTimeout(() => given.set({ ...given.value, [`${variant}.${topic}`]: true }), READ_MS);
    return () => clearTimeout(timer);
  }, [variant, topic]);
  return topic;
}

/** Turning hints back on starts them afresh. @param {boolean} on */
export function forgetHintsWhen(on) {
  if (on) given.set({});
}
