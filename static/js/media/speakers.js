// The others' voices. A voice that the rules forbid is silenced here too, whatever its sender does.
import { silenced } from "../table/chat.js";
import { store } from "../table/store.js";
import { Faders } from "./faders.js";
import { play, refused, stop } from "./playback.js";
import { volumes } from "./stored.js";

/** @typedef {{track: MediaStreamTrack, member: number, allowed: boolean}} Voice */

/** An account keeps its volume from table to table. @param {number} member */
function person(member) {
  const user = store.value?.roster.find(({ id }) => id === member)?.user;
  return user ? `user${user}` : `member${member}`;
}

export class Speakers {
  /** @type {Map<MediaStreamTrack, HTMLAudioElement>} */
  #elements = new Map();
  #faders;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#faders = new Faders(changed);
    silenced.subscribe(changed);
    refused.subscribe(changed);
  }

  /** True when the browser wants a tap before it makes a sound. */
  get blocked() {
    return refused.value.some((element) => element instanceof HTMLAudioElement);
  }

  /** @param {number} member */
  volume(member) {
    if (silenced.value.has(member)) return 0;
    const volume = volumes.value[person(member)];
    return volume >= 0 && volume <= 1 ? volume : 1;
  }

  /** @param {number} member @param {number} volume */
  setVolume(member, volume) {
    volumes.set({ ...volumes.value, [person(member)]: volume });
    this.#changed();
  }

  /** @param {Voice[]} voices */
  play(voices) {
    for (const [track, element] of this.#elements) {
      if (voices.some((voice) => voice.track === track)) continue;
      stop(element);
      this.#faders.drop(track);
      element.remove();
      this.#elements.delete(track);
    }
    for (const { track, member, allowed } of voices) {
      const element = this.#elements.get(track) ?? this.#add(track);
      element.dataset.member = String(member);
      const volume = (element.volume = this.volume(member));
      element.muted = this.#faders.take(track, volume, allowed) || !allowed || volume === 0;
    }
  }

  /** @param {MediaStreamTrack} track */
  #add(track) {
    const element = document.body.appendChild(new Audio());
    this.#elements.set(track, element);
    play(element, track);
    return element;
  }
}
