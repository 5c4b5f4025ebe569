// Browsers allow sound, video and the wake lock only just after a tap or a key.

// Which of these counts differs by browser, and iOS sends no click for a tap on plain text.
const GESTURES = ["pointerup", "touchend", "click", "keydown"];

/** @param {() => void} listener Called several times for one tap. */
export function onGesture(listener) {
  for (const type of GESTURES) addEventListener(type, listener, { capture: true, passive: true });
}
