// Quiet sounds, made on the spot so that there is nothing to download.
import { gettext } from "../i18n.js";
import { html } from "../ui.js";
import { storedCell, useCell } from "./cell.js";
import { Button } from "./controls.js";
import { onGesture } from "./gestures.js";
import { isRunning, store } from "./store.js";

const LOUDNESS = 0.06;

/** Notes as [hertz, start, length], in seconds. @type {Record<string, [number, number, number][]>} */
const TUNES = {
  turn: [[659, 0, 0.25], [880, 0.12, 0.45]],
  taken: [[523, 0, 0.12]],
  dusk: [[392, 0, 0.7], [311, 0.3, 0.7], [196, 0.6, 1.3]],
  dawn: [[392, 0, 0.5], [494, 0.16, 0.5], [587, 0.32, 0.9]],
  verdict: [[147, 0, 0.18], [147, 0.24, 0.35]],
  result: [[392, 0, 0.4], [523, 0.15, 0.4], [659, 0.3, 0.4], [784, 0.45, 1.1]],
};
// Neighbours hear a phone, so a room gets only the sounds that every phone makes alike.
const PUBLIC = new Set(["dawn", "verdict", "result"]);

export const soundOn = storedCell("sound", true);

/** @type {AudioContext | null} */
let audio = null;

onGesture(() => {
  if (!soundOn.value || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
});

/** @param {"turn" | "taken" | "dusk" | "dawn" | "verdict" | "result"} name */
export function playSound(name) {
  const view = store.value;
  if (!view || !soundOn.value || audio?.state !== "running") return;
  if (!view.table.online && (!PUBLIC.has(name) || (isRunning(view) && view.step.phase === "night"))) return;
  for (const [frequency, delay, length] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

export function SoundButton() {
  const on = useCell(soundOn);
  return html`<${Button}
    kind="quiet"
    icon=${on ? "volume" : "volume-off"}
    label=${on ? gettext("Turn the game's sounds off") : gettext("Turn the game's sounds on")}
    onClick=${() => soundOn.set(!on)}
  />`;
}
