// Keeps voices and pictures playing. A browser may refuse until a tap, as an iPhone does in Low Power Mode, and may
// pause them for a phone call.
import { Cell } from "../table/cell.js";
import { onGesture } from "../table/gestures.js";

const RESUME_MS = 1000;
/** The notice outlasts the tap, or the tap's click would land on whatever took its place. */
const TAP_MS = 500;

/** The elements that wait for a tap. */
export const refused = new Cell(/** @type {HTMLMediaElement[]} */ ([]));

/** @param {HTMLMediaElement} element @param {boolean} waits */
function note(element, waits) {
  if (waits === refused.value.includes(element)) return;
  refused.set(waits ? [...refused.value, element] : refused.value.filter((other) => other !== element));
}

/** @param {HTMLMediaElement} element */
function start(element) {
  if (!element.srcObject) return;
  // A picture's promise is kept only when its first frame comes, but a refusal leaves the element paused at once.
  element.play().catch((error) => note(element, error.name === "NotAllowedError" && element.srcObject !== null));
  if (!element.paused) setTimeout(() => element.paused || note(element, false), TAP_MS);
}

/** @param {HTMLMediaElement} element @param {MediaStreamTrack} track */
export function play(element, track) {
  element.srcObject = new MediaStream([track]);
  element.onpause = () => setTimeout(() => start(element), RESUME_MS);
  start(element);
}

/** @param {HTMLMediaElement} element */
export function stop(element) {
  element.srcObject = element.onpause = null;
  queueMicrotask(() => note(element, false));
}

onGesture(() => refused.value.forEach(start));
