// Volume for iPhones and iPads, where a media element's own does nothing.
import { onGesture } from "../table/gestures.js";

const TRIAL_VOLUME = 0.5;

/** @param {HTMLMediaElement} trial */
function isLocked(trial) {
  return trial.volume !== TRIAL_VOLUME || (CSS.supports("selector(:volume-locked)") && trial.matches(":volume-locked"));
}

/** Plays the voices that are turned down through Web Audio. The rest stay with their elements, which is surer. */
export class Faders {
  #trial = Object.assign(new Audio(), { volume: TRIAL_VOLUME });
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Map<MediaStreamTrack, {source: AudioNode, fader: GainNode}>} */
  #voices = new Map();
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    onGesture(() => this.#voices.size && this.#context?.state !== "running" && this.#context?.resume().catch(() => {}));
  }

  /**
   * @param {MediaStreamTrack} track @param {number} volume @param {boolean} allowed
   * @returns {boolean} Whether the voice is played here. Until the browser allows that, it is better loud than lost.
   */
  take(track, volume, allowed) {
    if (volume === 0 || volume === 1 || !isLocked(this.#trial)) {
      this.drop(track);
      return false;
    }
    this.#context ??= Object.assign(new AudioContext(), { onstatechange: this.#changed });
    const { fader } = this.#voices.get(track) ?? this.#add(this.#context, track);
    fader.gain.value = allowed ? volume : 0;
    return this.#context.state === "running";
  }

  /** @param {MediaStreamTrack} track */
  drop(track) {
    for (const node of Object.values(this.#voices.get(track) ?? {})) node.disconnect();
    this.#voices.delete(track);
  }

  /** @param {AudioContext} context @param {MediaStreamTrack} track */
  #add(context, track) {
    const source = context.createMediaStreamSource(new MediaStream([track]));
    const voice = { source, fader: new GainNode(context, { gain: 0 }) };
    source.connect(voice.fader).connect(context.destination);
    this.#voices.set(track, voice);
    return voice;
  }
}
