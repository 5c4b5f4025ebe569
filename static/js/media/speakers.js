// The others' voices. A voice that the rules forbid is silenced here too, whatever its sender does.
import { silenced } from "../table/chat.js";
import { store } from "../table/store.js";
import { volumes } from "./stored.js";

/** @typedef {{track: MediaStreamTrack, member: number, allowed: boolean}} Voice */

/** An account keeps its volume from table to table. @param {number} member */
function person(member) {
  const user = store.value?.roster.find(({ id }) => id === member)?.user;
  return user ? `user${user}` : `member${member}`;
}

export class Speakers {
  /** True when the browser wants a tap before it makes a sound. */
  blocked = false;
  /** @type {Map<MediaStreamTrack, HTMLAudioElement>} */
  #elements = new Map();
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    silenced.subscribe(changed);
    document.addEventListener("click", () => this.#unblock());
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
      element.srcObject = null;
      element.remove();
      this.#elements.delete(track);
    }
    for (const { track, member, allowed } of voices) {
      const element = this.#elements.get(track) ?? this.#add(track);
      element.dataset.member = String(member);
      element.volume = this.volume(member);
      element.muted = !allowed || this.volume(member) === 0;
      if (!element.muted && element.paused && !this.blocked) this.#start(element);
    }
  }

  /** @param {MediaStreamTrack} track */
  #add(track) {
    const element = document.body.appendChild(new Audio());
    element.srcObject = new MediaStream([track]);
    this.#elements.set(track, element);
    this.#start(element);
    return element;
  }

  /** @param {HTMLAudioElement} element */
  #start(element) {
    element.play().catch((error) => {
      if (error.name !== "NotAllowedError") return;
      this.blocked = true;
      this.#changed();
    });
  }

  #unblock() {
    if (!this.blocked) return;
    this.blocked = false;
    for (const element of this.#elements.values()) this.#start(element);
    this.#changed();
  }
}
