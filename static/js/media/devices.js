// The camera and the microphone. They capture all night, whoever is awake.
import { chosenDevices } from "./stored.js";

/** @import {Kind, Tracks} from "./types" */
/** @typedef {"denied" | "missing" | "busy" | "unplugged" | "interrupted"} Problem */

/** @type {Kind[]} */
export const KINDS = ["audio", "video"];

const CONSTRAINTS = {
  audio: { echoCancellation: true, noiseSuppression: true, autoGainControl: true },
  video: { width: 640, height: 360, frameRate: 24, facingMode: "user" },
};
/** A phone pauses its camera whenever the page is hidden, and takes a moment to start it again. */
const INTERRUPTION_MS = 2000;
const PERMISSIONS = { audio: "microphone", video: "camera" };

/** @param {unknown} error @returns {Problem} */
function problemOf(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "NotAllowedError" || name === "SecurityError") return "denied";
  return name === "NotFoundError" || name === "OverconstrainedError" ? "missing" : "busy";
}

export class Devices {
  /** @type {Tracks} */
  tracks = { audio: null, video: null };
  wanted = { audio: false, video: false };
  /** @type {Record<Kind, Problem | null>} */
  problems = { audio: null, video: null };
  /** @type {MediaDeviceInfo[]} */
  available = [];
  /** True while the browser asks for permission. */
  asking = false;
  #queue = Promise.resolve();
  #timer = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    navigator.mediaDevices?.addEventListener("devicechange", () => this.retry());
    document.addEventListener("visibilitychange", () => this.#watchInterruptions());
    for (const name of Object.values(PERMISSIONS)) {
      navigator.permissions?.query({ name: /** @type {PermissionName} */ (name) }).then(
        (status) => status.addEventListener("change", () => status.state === "granted" && this.retry()),
        () => {},
      );
    }
  }

  /** A track that the system has muted, as for a phone call, is still live but carries nothing. @param {Kind} kind */
  isOn(kind) {
    return this.wanted[kind] && this.tracks[kind]?.muted === false;
  }

  /** A muted microphone stays open, so that it comes back at once. A camera is let go, so that its light goes out.
   * @param {Partial<Record<Kind, boolean>>} wanted */
  want(wanted) {
    Object.assign(this.wanted, wanted);
    if (!this.wanted.video) this.#drop("video");
    for (const kind of KINDS) {
      if (kind in wanted) this.problems[kind] = null;
      // Only ever at a tap: the person may have muted it themselves, with the browser's own button.
      if (wanted[kind] && this.tracks[kind]?.muted) this.#drop(kind);
    }
    this.#changed();
    this.#capture(KINDS.filter((kind) => kind in wanted));
  }

  /** @param {Kind} kind @param {string} id */
  choose(kind, id) {
    chosenDevices.set({ ...chosenDevices.value, [kind]: id });
    this.#drop(kind);
    this.#changed();
    this.#capture([kind]);
  }

  /** @param {Kind} kind */
  chosen(kind) {
    return this.tracks[kind]?.getSettings().deviceId ?? chosenDevices.value[kind];
  }

  retry() {
    this.#capture(KINDS);
  }

  release() {
    this.#drop("audio");
    this.want({ audio: false, video: false });
  }

  /** @param {Kind} kind */
  #drop(kind) {
    this.tracks[kind]?.stop();
    this.tracks[kind] = null;
  }

  /** @param {Kind[]} kinds */
  #capture(kinds) {
    if (!navigator.mediaDevices) return;
    this.#queue = this.#queue.then(async () => {
      const needed = kinds.filter((kind) => this.wanted[kind] && !this.tracks[kind]);
      if (needed.length) {
        this.asking = true;
        this.#changed();
        // One question for both. If that fails, one of the two may still work.
        if (needed.length < 2 || (await this.#open(needed, true))) {
          for (const kind of needed) await this.#openOne(kind);
        }
        this.asking = false;
      }
      this.available = await navigator.mediaDevices.enumerateDevices().catch(() => []);
      this.#changed();
    });
  }

  /** @param {Kind} kind */
  async #openOne(kind) {
    let problem = await this.#open([kind], true);
    if (problem === "missing" && chosenDevices.value[kind]) problem = await this.#open([kind], false);
    if (problem === "missing" && this.problems[kind] === "unplugged") return;
    this.problems[kind] = this.wanted[kind] ? problem : null;
  }

  /** @param {Kind[]} kinds @param {boolean} asChosen @returns {Promise<Problem | null>} */
  async #open(kinds, asChosen) {
    /** @type {MediaStreamConstraints} */
    const constraints = {};
    for (const kind of kinds) {
      const id = asChosen && chosenDevices.value[kind];
      constraints[kind] = { ...CONSTRAINTS[kind], ...(id ? { deviceId: { exact: id } } : {}) };
    }
    try {
      for (const track of (await navigator.mediaDevices.getUserMedia(constraints)).getTracks()) this.#keep(track);
      return null;
    } catch (error) {
      return problemOf(error);
    }
  }

  #watchInterruptions() {
    const isInterrupted = (/** @type {Kind} */ kind) => this.wanted[kind] && this.tracks[kind]?.muted;
    for (const kind of KINDS) if (this.problems[kind] === "interrupted" && !isInterrupted(kind)) this.problems[kind] = null;
    this.#changed();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (document.hidden) return;
      for (const kind of KINDS.filter(isInterrupted)) this.problems[kind] = "interrupted";
      this.#changed();
    }, INTERRUPTION_MS);
  }

  /** @param {MediaStreamTrack} track */
  #keep(track) {
    const kind = /** @type {Kind} */ (track.kind);
    if (!this.wanted[kind]) return track.stop();
    this.tracks[kind] = track;
    this.problems[kind] = null;
    track.onmute = track.onunmute = () => this.#watchInterruptions();
    if (track.muted) this.#watchInterruptions();
    track.addEventListener("ended", () => {
      if (this.tracks[kind] !== track) return;
      this.#drop(kind);
      if (this.wanted[kind]) this.problems[kind] = "unplugged";
      this.#changed();
      this.#capture([kind]);
    });
  }
}
