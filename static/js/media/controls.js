// The player's controls. index.js redraws them whenever the call changes.
import { format, gettext, ngettext, pgettext } from "../i18n.js";
import { Button } from "../table/controls.js";
import { html, useEffect, useRef } from "../ui.js";
import { call } from "./call.js";
import { KINDS } from "./devices.js";
import { Picker, Preview } from "./picker.js";
import "./speaking.js";
import { Troubles } from "./troubles.js";

export { Tile, Volume } from "./tile.js";
export { isTroubled } from "./troubles.js";
export { call };

/** @import {Kind} from "./types" */

const canCapture = () => Boolean(call.part?.sends && navigator.mediaDevices);

export function prepare() {
  call.preparing = true;
  call.devices.want({ audio: true, video: true });
}

/** @param {Partial<Record<Kind, boolean>>} devices */
export function rejoin({ audio = false, video = false }) {
  call.devices.want({ audio, video });
  call.join();
}

/** @param {{kind: Kind}} props */
function Switch({ kind }) {
  const on = call.devices.isOn(kind);
  const [icon, label] = {
    audio: on ? ["mic", gettext("Mute microphone")] : ["mic-off", gettext("Turn microphone on")],
    video: on ? ["camera", gettext("Turn camera off")] : ["camera-off", gettext("Turn camera on")],
  }[kind];
  const state = !on ? "off" : call.audience(kind).length ? "live" : "on";
  const flip = () => call.devices.want({ [kind]: !on });
  const live = kind === "audio" && state === "live" && pgettext("on air, at most five letters", "Live");
  // A word that shows on a button must be in its name, for those who press it by voice.
  const name = live ? `${live}. ${label}` : label;
  return html`<${Button} icon=${icon} label=${name} data-device=${kind} data-state=${state} onClick=${flip}>
    ${live && html`<span class="media-live" aria-hidden="true">${live}</span>`}
  <//>`;
}

export const Switches = () => (canCapture() ? KINDS.map((kind) => html`<${Switch} key=${kind} kind=${kind} />`) : null);

/** @returns {[string, string]} */
function standing() {
  const you = call.you;
  if (!you || call.transport?.down) return ["idle", gettext("Connecting to the call…")];
  if (!canCapture()) return ["idle", gettext("Watching and listening")];
  const count = call.audience("audio").length;
  if (count) {
    const text = ngettext("Live: %(count)s person hears you", "Live: %(count)s people hear you", count);
    return ["live", format(text, { count })];
  }
  if (you.featured && you.open.includes("audio") && !call.devices.isOn("audio")) {
    return ["warning", gettext("Your microphone is off")];
  }
  if (call.audience("video").length) return ["seen", gettext("Seen, not heard")];
  return ["idle", call.peers.length ? gettext("Not seen or heard") : gettext("Alone in the call")];
}

/** @param {{announced?: boolean}} props */
export function LiveSign({ announced }) {
  const [state, text] = standing();
  return html`<p class="media-sign" data-state=${state} role=${announced ? "status" : null}>${text}</p>`;
}

export function Panel() {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  // The button that led here is gone, and would leave the keyboard nowhere.
  useEffect(() => {
    const main = /** @type {HTMLElement | null | undefined} */ (row.current?.querySelector(".media-join"));
    if (document.activeElement === document.body) main?.focus({ preventScroll: true });
    // A camera must not stay on behind a preview that nobody sees.
    return () => void (call.preparing && call.leave());
  }, []);
  const { joined } = call;
  return html`
    <div class="media-row" ref=${row}>
      <${Switches} />
      <button type="button" class="button media-main ${joined ? "" : "media-join"}" onClick=${() => (joined ? call.leave() : call.join())}>
        ${joined ? gettext("Leave the call") : gettext("Join the call")}
      </button>
    </div>
    <${Troubles} />
    ${joined && html`<${LiveSign} />`}
    ${canCapture() && html`<${Preview} />${KINDS.map((kind) => html`<${Picker} key=${kind} kind=${kind} />`)}`}
    ${!joined && html`<${Button} kind="quiet" onClick=${() => call.leave()}>${gettext("Cancel")}<//>`}
  `;
}
