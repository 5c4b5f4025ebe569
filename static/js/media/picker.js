// Choosing devices, and seeing that they work before anyone else does.
import { format, gettext } from "../i18n.js";
import { html, Icon, useEffect, useId, useRef } from "../ui.js";
import { call } from "./call.js";
import { Video } from "./tile.js";

/** @import {Kind} from "./types" */

const METER_MS = 80;
const QUIETEST_DECIBELS = -60;

export function Preview() {
  const camera = call.devices.tracks.video;
  const waiting = gettext("Waiting for the browser. Choose Allow if it asks.");
  return html`<div class="media-preview">
    ${camera
      ? html`<${Video} track=${camera} mirrored />`
      : html`<${Icon} name="camera-off" /><span>${call.devices.asking ? waiting : gettext("Your camera is off.")}</span>`}
  </div>`;
}

/** @param {{track: MediaStreamTrack | null}} props */
function Meter({ track }) {
  const meter = useRef(/** @type {HTMLProgressElement | null} */ (null));
  useEffect(() => {
    const bar = meter.current;
    if (bar) bar.value = 0;
    if (!track || !bar) return;
    const context = new AudioContext();
    const analyser = context.createAnalyser();
    context.createMediaStreamSource(new MediaStream([track])).connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      bar.value = Math.max(1 - (20 * Math.log10(peak)) / QUIETEST_DECIBELS, bar.value - 0.1, 0);
    }, METER_MS);
    return () => {
      clearInterval(timer);
      context.close();
    };
  }, [track]);
  return html`<progress class="media-meter" ref=${meter} max="1" aria-label=${gettext("Microphone level")} />`;
}

/** @param {{kind: Kind}} props */
export function Picker({ kind }) {
  const id = useId();
  const { devices } = call;
  const choices = devices.available.filter((device) => device.kind === `${kind}input` && device.deviceId);
  if (!choices.length) return null;
  const chosen = choices.find((device) => device.deviceId === devices.chosen(kind)) ?? choices[0];
  /** @param {Event & {target: HTMLSelectElement}} event */
  const choose = (event) => devices.choose(kind, event.target.value);
  return html`<div class="field">
    <label for=${id}>${kind === "audio" ? gettext("Microphone") : gettext("Camera")}</label>
    <select id=${id} value=${chosen.deviceId} onChange=${choose}>
      ${choices.map(({ deviceId, label }, index) => html`<option key=${deviceId} value=${deviceId}>
        ${label || format(gettext("Device %(number)s"), { number: index + 1 })}
      </option>`)}
    </select>
    ${kind === "audio" && html`<${Meter} track=${devices.tracks.audio} />`}
  </div>`;
}
