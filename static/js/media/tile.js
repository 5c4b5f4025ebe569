// One person: the picture in their seat, and their volume.
import { format, gettext } from "../i18n.js";
import { silenced } from "../table/chat.js";
import { store } from "../table/store.js";
import { html, Icon, useId, useLayoutEffect, useRef } from "../ui.js";
import { call } from "./call.js";
import { play, stop } from "./playback.js";

/** @typedef {{id: number, name: string}} Member */

/**
 * It exists only while its picture is allowed, so no last frame is left on the screen.
 * @param {{track: MediaStreamTrack, mirrored?: boolean}} props
 */
export function Video({ track, mirrored }) {
  const video = useRef(/** @type {HTMLVideoElement | null} */ (null));
  useLayoutEffect(() => {
    const element = video.current;
    if (!element) return;
    play(element, track);
    return () => stop(element);
  }, [track]);
  return html`<video ref=${video} class="media-video ${mirrored ? "media-mirrored" : ""}"
    muted playsinline disablepictureinpicture aria-hidden="true" />`;
}

/** @param {string} tone @param {string} icon @param {string} label */
const mark = (tone, icon, label) => html`<span class="media-mark tone-${tone}"><${Icon} name=${icon} label=${label} /></span>`;

function own() {
  const camera = call.you?.open.includes("video") && call.devices.isOn("video") ? call.devices.tracks.video : null;
  const live = call.audience("audio").length > 0;
  return { camera, sign: live && mark("error", "mic", gettext("You are live")) };
}

/** @param {Member} member */
function other(member) {
  const peer = call.peers.find((peer) => peer.member === member.id);
  if (!peer?.receive.length) return { camera: null, sign: null };
  if (call.transport?.health(peer.id) !== "connected") {
    return { camera: null, sign: mark("warning", "refresh", gettext("Connecting")) };
  }
  const camera = call.mayPlay(peer, "video") ? call.transport.track(peer.id, "video") : null;
  if (peer.off.includes("audio")) return { camera, sign: mark("info", "mic-off", gettext("Microphone off")) };
  if (!peer.receive.includes("audio")) return { camera, sign: null };
  const unheard = call.speakers.volume(member.id) === 0;
  return { camera, sign: unheard ? mark("info", "volume-off", gettext("Muted by you")) : mark("success", "mic", gettext("Microphone on")) };
}

/** @param {{member: Member}} props */
export function Tile({ member }) {
  const mine = member.id === store.value?.you.member;
  const { camera, sign } = mine ? own() : other(member);
  return html`<span class="media-tile" data-media-member=${member.id}>
    ${camera && html`<${Video} track=${camera} mirrored=${mine} />`}${sign}
  </span>`;
}

/** @param {{member: Member}} props */
export function Volume({ member }) {
  const id = useId();
  if (silenced.value.has(member.id) || !call.peers.some((peer) => peer.member === member.id)) return null;
  const volume = call.speakers.volume(member.id);
  /** @param {Event & {target: HTMLInputElement}} event */
  const slide = (event) => call.speakers.setVolume(member.id, event.target.valueAsNumber / 100);
  return html`<div class="field">
    <label for=${id}>${format(gettext("Volume of %(name)s"), { name: member.name })}</label>
    <div class="media-volume">
      <${Icon} name=${volume ? "volume" : "volume-off"} />
      <input id=${id} type="range" min="0" max="100" step="5" value=${Math.round(volume * 100)} onInput=${slide} />
    </div>
  </div>`;
}
