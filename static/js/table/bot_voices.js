// The bots speak aloud. Only what the whole table is told is spoken: a team's talk would give its listener away.
import { say } from "../speech.js";
import { serverNow } from "./clock.js";
import { claimText, silenced } from "./chat.js";
import { memberAt } from "./store.js";

/** @import {Manner} from "../speech.js" */
/** @import {View} from "./types.js" */

/** A line that has waited this long is dropped, so that the voices keep up with the game. */
const STALE_MS = 8000;

/** Each character's pitch and rate. @type {Record<string, [number, number]>} */
const MANNERS = {
  badger: [0.75, 1.1],
  bison: [0.5, 1],
  puma: [1.05, 1.25],
  crane: [1.1, 1],
  sable: [0.95, 1.05],
  cobra: [1.25, 1],
  raven: [0.6, 1],
  lynx: [1, 1.1],
  jackal: [0.85, 1.2],
  fox: [1.15, 1.2],
  otter: [1.4, 1.15],
  magpie: [1.6, 1.3],
  moth: [1.7, 1.1],
  gecko: [1.45, 1.3],
  ferret: [1.3, 1.25],
  owl: [0.9, 1.05],
  heron: [1.2, 1.05],
  marten: [1.35, 1.2],
  moose: [0.65, 1],
  walrus: [0.55, 1.05],
  panda: [1.08, 1],
  falcon: [0.8, 1.15],
  viper: [1.28, 1.05],
  robin: [1.5, 1.1],
};

/** @type {{text: string, at: number, manner: Manner}[]} */
let waiting = [];
let speaking = false;

async function speak() {
  if (speaking) return;
  speaking = true;
  for (let line = waiting.shift(); line; line = waiting.shift()) {
    if (serverNow() - line.at < STALE_MS) await say(line.text, line.manner);
  }
  speaking = false;
}

/** Speaks what bots have said since the last view. @param {View} view @param {View} last */
export function speakForBots(view, last) {
  const said = (/** @type {View} */ { log }) => log.filter(({ lines, phase }) => lines && phase === "day");
  for (const event of said(view).slice(view.table.game === last.table.game ? said(last).length : 0)) {
    const member = memberAt(view, event.seat);
    if (!member?.character || silenced.value.has(member.id)) continue;
    const [pitch, rate] = MANNERS[member.character] ?? [1, 1];
    const voice = Object.keys(MANNERS).indexOf(member.character);
    // Names carry their seat's number, which reads badly aloud.
    const text = claimText(event, view).replace(/\u00a0\(\d+\)/g, "");
    waiting.push({ text, at: event.at, manner: { voice, pitch, rate } });
  }
  speak();
}

export function hushBots() {
  waiting = [];
}
