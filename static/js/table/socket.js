// The connection: it comes back by itself, notices when it is dead, and repeats a message until it is answered.
import { gettext } from "../i18n.js";
import { Cell, storedCell } from "./cell.js";
import { noteFirstFrame, noteFrame, notePong, roundTrip, serverNow, wasSlow } from "./link.js";
import { page } from "./page.js";
import { joinPieces } from "./pieces.js";
import { receiveView, store } from "./store.js";

/** @import {Reply} from "./types.js" */

const PROTOCOL = 1;
const BYE = 4000;
const WATCH_MS = 250;
const PING_AFTER_SILENCE_MS = 10_000;
const PING_WHILE_SLOW_MS = 1000;
const OVERDUE_MS = 2000;
const PONG_WITHIN_MS = 8000;
// After a sleep or a change of network, silence is far more likely a dead socket than a slow one.
const PONG_AFTER_WAKING_MS = 5000;
const FIRST_VIEW_WITHIN_MS = 15_000;
const LONGEST_PATIENCE_MS = 30_000;
const RESEND_MS = 3000;
const RETRY_MS = 700;
const LONGEST_WAIT_MS = 4000;
const RELOAD_EVERY_MS = 30_000;
// A smaller error of the clock does not show.
const CLOCK_TOLERANCE_MS = 700;

/** @typedef {{state: "connecting" | "open" | "lost" | "ended", reason?: string, text?: string}} Connection */
export const connection = new Cell(/** @type {Connection} */ ({ state: "connecting" }));

/** @type {Map<string, {text: string, due: number, settle: (reply: Reply) => void}>} */
const unanswered = new Map();
/** @type {Set<{type: string, listener: (frame: any) => void}>} */
const listeners = new Set();
const lastReload = storedCell("reloaded", 0, "sessionStorage");

/** @type {WebSocket | null} */
let socket = null;
let failures = 0;
let doubtedDeadline = 0;
let pongWithin = PONG_WITHIN_MS;
// Moments on the monotonic clock.
let connectAt = 0;
let giveUpAt = Infinity;
let pingAt = 0;
/** @type {number | null} */
let pingedAt = null;
let skew = Date.now() - performance.now();

const isOpen = () => connection.value.state === "open";

/**
 * How long to wait for something that takes so many round trips, with room for the link to get twice as slow.
 * @param {number} least @param {number} trips
 */
const patience = (least, trips) => Math.min(LONGEST_PATIENCE_MS, Math.max(least, 2 * trips * roundTrip()));

function open() {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  socket = new WebSocket(`${scheme}://${location.host}/ws/t/${page.code}/?alive=1${page.screen ? `&screen=1&key=${page.screenKey}` : ""}`);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => (code === BYE ? end("closed", gettext("This table is closed to you.")) : lose());
  // TCP, TLS and the upgrade take a round trip each.
  giveUpAt = performance.now() + patience(FIRST_VIEW_WITHIN_MS, 3);
}

function close() {
  if (socket) socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = pingedAt = null;
}

function lose() {
  close();
  // The jitter keeps a restarted server from getting every table back in the same instant.
  connectAt = performance.now() + Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++) * (0.5 + Math.random() / 2);
  connection.set({ state: "lost" });
}

/** @param {string} reason @param {string} text */
function end(reason, text) {
  close();
  connection.set({ state: "ended", reason, text });
  for (const id of unanswered.keys()) answer(id, { ok: false, reason, text });
}

/** @param {string} id @param {Reply} reply */
function answer(id, reply) {
  unanswered.get(id)?.settle(reply);
  unanswered.delete(id);
}

function reloadForProtocol() {
  end("protocol", gettext("The site has been updated. Reload the page to go on."));
  // If a reload has just failed to help, another would only loop.
  if (Math.abs(Date.now() - lastReload.value) < RELOAD_EVERY_MS) return;
  lastReload.set(Date.now());
  location.reload();
}

/** @param {any} frame */
function receive(frame) {
  if (pingAt && !wasSlow()) pingAt = performance.now() + PING_AFTER_SILENCE_MS;
  if (frame.type === "view") {
    frame = joinPieces(frame);
    if (!frame) return;
    if (frame.full && frame.protocol !== PROTOCOL) return reloadForProtocol();
    if (frame.full) noteFirstFrame(frame.now);
    else if (noteFrame(frame.now) > CLOCK_TOLERANCE_MS) pingAt = 0;
    receiveView(frame);
    if (frame.full) resume();
  } else if (frame.type === "alive") {
    if (noteFrame(frame.now) > CLOCK_TOLERANCE_MS) pingAt = 0;
  } else if (frame.type === "pong" && pingedAt !== null) {
    notePong(frame.now, performance.now() - pingedAt);
    if (pingAt) pingAt = performance.now() + (wasSlow() ? PING_WHILE_SLOW_MS : PING_AFTER_SILENCE_MS);
    pongWithin = PONG_WITHIN_MS;
    pingedAt = null;
    giveUpAt = Infinity;
  } else if (frame.type === "ack") {
    answer(frame.id, { ok: true });
  } else if (frame.type === "refused") {
    const message = unanswered.get(frame.id);
    if (message && frame.retry) message.due = performance.now() + RETRY_MS;
    else answer(frame.id, { ok: false, reason: frame.reason, text: frame.text });
  } else if (frame.type === "bye") {
    end(frame.reason, frame.text);
  }
  for (const { type, listener } of listeners) if (type === frame.type) listener(frame);
}

function resume() {
  failures = pingAt = 0;
  giveUpAt = Infinity;
  for (const message of unanswered.values()) message.due = 0;
  if (!isOpen()) connection.set({ state: "open" });
  flush();
}

function flush() {
  const now = performance.now();
  for (const message of unanswered.values()) {
    if (message.due > now || !write(message.text)) continue;
    if (message.due) pingAt = 0;
    message.due = now + patience(RESEND_MS, 1);
  }
}

/** @param {string} text */
function write(text) {
  if (!isOpen() || socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(text);
  return true;
}

function watch() {
  if (connection.value.state === "ended") return;
  const now = performance.now();
  // The wall clock and the monotonic one part when the device sleeps or its clock is set.
  if (Math.abs(Date.now() - now - skew) > CLOCK_TOLERANCE_MS) {
    skew = Date.now() - now;
    doubt();
  }
  // A step that has outlived its deadline is the first sign of a dead link.
  const deadline = store.value?.step?.deadline;
  if (deadline && deadline !== doubtedDeadline && serverNow() > deadline + OVERDUE_MS) {
    doubtedDeadline = deadline;
    pingAt = 0;
  }
  if (!socket) {
    if (now >= connectAt) open();
  } else if (now >= giveUpAt) {
    // The link may only have become slower than we allow for, so the next socket gets longer.
    if (pingedAt !== null) pongWithin = 2 * (giveUpAt - pingedAt);
    lose();
  } else if (now >= pingAt && pingedAt === null && write('{"type":"ping"}')) {
    pingedAt = now;
    pingAt = now + PING_AFTER_SILENCE_MS;
    giveUpAt = now + patience(pongWithin, 1);
  }
  flush();
}

function doubt() {
  pingAt = connectAt = 0;
  pongWithin = PONG_AFTER_WAKING_MS;
}

function checkNow() {
  doubt();
  watch();
}

export function connect() {
  setInterval(watch, WATCH_MS);
  document.addEventListener("visibilitychange", checkNow);
  for (const type of ["online", "offline", "pageshow"]) addEventListener(type, checkNow);
  watch();
}

// crypto.randomUUID is absent over plain HTTP.
const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");

/**
 * Sends a message, across reconnects if need be, until the server takes or refuses it.
 * @param {Record<string, unknown>} message
 * @returns {Promise<Reply>}
 */
export function send(message) {
  const { state, reason, text } = connection.value;
  if (state === "ended") return Promise.resolve({ ok: false, reason, text });
  return new Promise((settle) => {
    const id = newId();
    unanswered.set(id, { text: JSON.stringify({ ...message, id }), due: 0, settle });
    flush();
  });
}

/**
 * Sends a message once, if the socket is open, and says whether it did.
 * @param {Record<string, unknown>} message
 */
export const sendOnce = (message) => write(JSON.stringify({ id: newId(), ...message }));

/**
 * @param {string} type
 * @param {(frame: any) => void} listener
 * @returns {() => void} Stops listening.
 */
export function onFrame(type, listener) {
  const entry = { type, listener };
  listeners.add(entry);
  return () => void listeners.delete(entry);
}
