// What is wrong with the call, and what to do about it.
import { format, gettext } from "../i18n.js";
import { Button } from "../table/controls.js";
import { toast } from "../table/notices.js";
import { store } from "../table/store.js";
import { html } from "../ui.js";
import { call } from "./call.js";
import { KINDS } from "./devices.js";
import { refused } from "./playback.js";

/** @import {Fault} from "./types" */

const deviceProblems = () => ({
  audio: {
    denied: gettext("The microphone is blocked. Allow it with the icon beside the address bar, then try again."),
    missing: gettext("No microphone was found. Plug one in, or write in the chat."),
    busy: gettext("The microphone would not start. Close other programs that use it, then try again."),
    unplugged: gettext("The microphone was disconnected. Plug it back in and it will return by itself."),
    interrupted: gettext("Your device has paused the microphone, so nobody hears you. End any phone call or unmute it, then try again."),
  },
  video: {
    denied: gettext("The camera is blocked. Allow it with the icon beside the address bar, then try again."),
    missing: gettext("No camera was found. Plug one in, or play without it."),
    busy: gettext("The camera would not start. Close other programs that use it, then try again."),
    unplugged: gettext("The camera was disconnected. Plug it back in and it will return by itself."),
    interrupted: gettext("Your device has paused the camera, so nobody sees you. Close other programs that use it, then try again."),
  },
});

/** @returns {Record<Fault, string>} */
const linkFaults = () => ({
  rejected: gettext("No connection to %(names)s: your browsers could not agree on a call. Update them, or use the chat."),
  unanswered: gettext("No connection to %(names)s: there is no answer. Still trying."),
  no_relay: gettext("No connection to %(names)s: no direct route was found, and this site has no relay for calls. Use the same network, or the chat."),
  relay_unreachable: gettext("No connection to %(names)s: this device cannot use the site's relay for calls. Still trying. If it lasts, try another network, or use the chat."),
  lost: gettext("No connection to %(names)s. Still trying. If it lasts, try another network, or use the chat."),
});

/** @returns {{text: string, remedies?: [string, () => void][]}[]} */
function troubles() {
  /** @type {ReturnType<typeof troubles>} */
  const found = [];
  for (const kind of KINDS) {
    const problem = call.devices.problems[kind];
    if (!problem) continue;
    found.push({
      text: deviceProblems()[kind][problem],
      remedies: [
        [gettext("Try again"), () => (problem === "interrupted" ? call.devices.want({ [kind]: true }) : call.devices.retry())],
        [gettext("Go on without it"), () => call.devices.want({ [kind]: false })],
      ],
    });
  }
  if (call.you?.muted) found.push({ text: gettext("A moderator has muted you, so nobody sees or hears you.") });
  if (call.speakers.blocked) found.push({ text: gettext("Tap anywhere on the page to turn the sound on.") });
  else if (refused.value.length) found.push({ text: gettext("Tap anywhere on the page to start the video.") });
  if (call.transport?.down) {
    found.push({ text: gettext("The video server is out of reach. Play on by text: the call will return by itself.") });
  }
  for (const [fault, text] of Object.entries(linkFaults())) {
    const lost = call.peers.filter((peer) => call.transport?.fault(peer.id) === fault);
    const names = store.value?.roster.filter(({ id }) => lost.some((peer) => peer.member === id)).map(({ name }) => name);
    if (names?.length) found.push({ text: format(text, { names: names.join(", ") }) });
  }
  return found;
}

export const isTroubled = () => troubles().length > 0;

// The panel is seldom open during a game, so each new trouble is also said once.
/** @type {string[]} */
let said = [];
call.subscribe(() => {
  const texts = troubles().map(({ text }) => text);
  if (call.joined) for (const text of texts) if (!said.includes(text)) toast(text, "warning");
  said = texts;
});

export function Troubles() {
  return troubles().map(
    ({ text, remedies }) => html`<div key=${text} class="alert tone-warning media-trouble" role=${call.joined ? null : "alert"}>
      <p>${text}</p>
      ${remedies && html`<div class="media-row">
        ${remedies.map(([label, act]) => html`<${Button} kind="small" onClick=${act}>${label}<//>`)}
      </div>`}
    </div>`,
  );
}
