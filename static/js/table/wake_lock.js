// Keeps the screen on during a game. Plain HTTP has no lock to give.
import { onGesture } from "./gestures.js";
import { page } from "./page.js";
import { isRunning, store } from "./store.js";

/** @type {WakeLockSentinel | null} */
let lock = null;
let asking = false;
/** Something happened while the browser was being asked: the game may be over, or a tap may have come. */
let stale = false;

const isWanted = () => !document.hidden && store.value !== null && (page.screen || isRunning(store.value));

// WebKit refuses without a recent tap, and any browser may take the lock back, so each tap is another chance.
async function update() {
  stale = asking;
  if (!isWanted()) {
    lock?.release();
    lock = null;
  } else if (!asking && (!lock || lock.released)) {
    asking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    asking = false;
    if (stale) update();
  }
}

export function keepAwake() {
  if (!("wakeLock" in navigator)) return;
  store.subscribe(update);
  document.addEventListener("visibilitychange", update);
  onGesture(update);
}
