// What pings say about the way to the server: its time, how long a tap takes to get there, and how long to wait for it.
import { Cell } from "./cell.js";

// An answer this quick always sets the clock. A slower one does so only if we have had no better.
const GOOD_TRIP_MS = 1400;
const SLOW_TRIP_MS = 1200;

/** Whether the last two round trips were both slow: one alone is a hiccup. */
export const slow = new Cell(false);

let offset = 0;
let clockTrip = Infinity;
// Until a ping is answered, the request for the page itself is the best guess.
const [request] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let trip = request ? Math.max(0, request.responseStart - request.requestStart) : 0;
let wayUp = trip / 2;

export const serverNow = () => Date.now() + offset;

/** The server's time when a tap made now would reach it. */
export const arrivalTime = () => serverNow() + wayUp;

export const roundTrip = () => trip;

/** Whether the last round trip was slow, so that another should be timed soon. */
export const wasSlow = () => trip > SLOW_TRIP_MS;

/** @param {number} now The server's time at this moment. */
export function setClock(now) {
  offset = now - Date.now();
}

/** @param {number} sent The server's time on a socket's first frame. */
export function noteFirstFrame(sent) {
  clockTrip = Infinity;
  wayUp = trip / 2;
  setClock(sent + wayUp);
}

/**
 * Gives how much longer than expected the frame took.
 * @param {number} sent The server's time on it.
 */
export function noteFrame(sent) {
  // A frame may have waited on its way, so it can only prove that our clock is behind.
  if (sent > serverNow()) setClock(sent);
  return serverNow() - sent - (trip - wayUp);
}

/** @param {number} reached The server's time when the ping got there. @param {number} took The whole round trip. */
export function notePong(reached, took) {
  const wayDown = serverNow() - reached;
  if (took <= Math.max(GOOD_TRIP_MS, clockTrip) || wayDown < 0 || wayDown > took) {
    clockTrip = took;
    setClock(reached + took / 2);
  }
  // Any error of our clock cancels out of arrivalTime, so it holds even where the two ways differ.
  wayUp = reached - (serverNow() - took);
  slow.set(wasSlow() && took > SLOW_TRIP_MS);
  trip = took;
}
