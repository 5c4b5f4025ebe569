// What a tap sends. The screen changes only when the server's view does.
import { Cell } from "./cell.js";
import { toast } from "./notices.js";
import { send } from "./socket.js";

/** @import {Reply, View} from "./types.js" */

const IGNORED = Promise.resolve({ ok: false, reason: "double_tap" });

/** The messages that are on their way. */
export const sending = new Cell(/** @type {Record<string, any>[]} */ ([]));

/**
 * @param {Record<string, unknown>} message
 * @returns {Promise<Reply>}
 */
async function submit(message) {
  const text = JSON.stringify(message);
  if (sending.value.some((other) => JSON.stringify(other) === text)) return IGNORED;
  sending.set([...sending.value, message]);
  const reply = await send(message);
  sending.set(sending.value.filter((other) => other !== message));
  // A skip that came too late has got what it wanted.
  if (reply.text && !(message.verb === "skip" && reply.reason === "too_late")) toast(reply.text, "warning");
  return reply;
}

/** @param {View} view */
const moment = (view) => ({ game: view.table.game, step: view.step?.token });

/**
 * @param {View} view The view that was on the screen, so that a late tap is refused and not misread.
 * @param {string} verb
 * @param {Record<string, unknown>} [details] `target`, `targets`, `option`, `seat` or `counts`.
 */
export const act = (view, verb, details = {}) => submit({ type: "act", ...moment(view), verb, ...details });

/** @param {View} view @param {string} text @param {boolean} [shout] */
export function say(view, text, shout = false) {
  if (!view.game || view.game.result) return submit({ type: "say", text });
  const channel = shout ? "table" : view.mine?.chat;
  return submit({ type: "say", text, ...moment(view), channel, ...(shout && { shout }) });
}

/** @param {string} verb @param {Record<string, unknown>} [details] */
export const tableCommand = (verb, details = {}) => submit({ type: "table", verb, ...details });

/** @param {View} view */
export const skip = (view) => tableCommand("skip", { step: view.step?.token });
