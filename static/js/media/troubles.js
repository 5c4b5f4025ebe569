// What is wrong with the call, and what to do about it.
import { format, gettext } from "../i18n.js";
import { Button } from "../table/controls.js";
import { toast } from "../table/notices.js";
import { store } from "../table/store.js";
import { html } from "../ui.js";
import { call } from "./call.js";
import { KINDS } from "./devices.js";

const deviceProblems = () => ({
  audio: {
    denied: gettext("The microphone is blocked. Allow it with the icon beside the address bar, then try again."),
    missing: gettext("No microphone was found. Plug one in, or write in the chat."),
    busy: gettext("The microphone would not start. Close other programs that use it, then try again."),
    unplugged: gettext("The microphone was disconnected. Plug it back in and it will return by itself."),
  },
  video: {
    denied: gettext("The camera is blocked. Allow it with the icon beside the address bar, then try again."),
    missing: gettext("No camera was found. Plug one in, or play without it."),
    busy: gettext("The camera would not start. Close other programs that use it, then try again."),
    unplugged: gettext("The camera was disconnected. Plug it back in and it will return by itself."),
  },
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
        [gettext("Try again"), () => call.devices.retry()],
        [gettext("Go on without it"), () => call.devices.want({ [kind]: false })],
      ],
    });
  }
  if (call.you?.muted) found.push({ text: gettext("A moderator has muted you, so nobody sees or hears you.") });
  if (call.speakers.blocked) found.push({ text: gettext("Tap anywhere on the page to turn the sound on.") });
  if (call.transport?.down) {
    found.push({ text: gettext("The video server is out of reach. Play on by text: the call will return by itself.") });
  }
  const lost = call.peers.filter((peer) => call.transport?.health(peer.id) === "failing");
  const names = store.value?.roster.filter(({ id }) => lost.some((peer) => peer.member === id)).map(({ name }) => name);
  if (names?.length) {
    const text = gettext("No connection to %(names)s. Still trying. If it lasts, turn off any VPN, try another network, or use the chat.");
    found.push({ text: format(text, { names: names.join(", ") }) });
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
