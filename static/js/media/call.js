// This tab's place in the call. It holds no rules: the `media` part says who may be seen and heard.
import { gettext } from "../i18n.js";
import { serverNow } from "../table/clock.js";
import { toast } from "../table/notices.js";
import { connection, onFrame, send, sendOnce } from "../table/socket.js";
import { store } from "../table/store.js";
import { Devices, KINDS } from "./devices.js";
import { Janus } from "./janus.js";
import { Mesh } from "./mesh.js";
import { Speakers } from "./speakers.js";
import { lastCall } from "./stored.js";

/** @import {Kind, Part, Peer, Transport} from "./types" */

/** How long past a step's end its gates stay open while the news of the next step is on its way. */
const SENDING_GRACE_MS = 150;
const PLAYING_GRACE_MS = 1500;

const isConnected = () => connection.value.state === "open";

/** @param {Part | null} part */
function whyDropped(part) {
  if (!part || part.closed) return gettext("The call is no longer open to you.");
  return gettext("You joined the call in another tab or on another device.");
}

class Call {
  /** True from the tap on Join until the person leaves, however often the socket drops. */
  joined = false;
  /** True while someone looks at their own preview before joining. */
  preparing = false;
  devices = new Devices(() => this.#update());
  speakers = new Speakers(() => this.#update());
  /** @type {Transport | null} */
  transport = null;
  /** @type {string | null} */
  #id = null;
  /** The id given up last. It stays in the view until the server has heard of that.
   * @type {string | null} */
  #left = null;
  #asked = false;
  #reported = "";
  #timer = 0;
  /** @type {{from: string, to: string, data: object}[]} */
  #early = [];
  /** @type {Set<() => void>} */
  #listeners = new Set();

  constructor() {
    store.subscribe(() => this.#update());
    connection.subscribe(({ state }) => (state === "ended" ? this.#end() : this.#update()));
    onFrame("media", (signal) => {
      this.#early = [...this.#early.slice(-50), signal];
      this.#deliver();
    });
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  join() {
    this.joined = true;
    this.preparing = false;
    this.#update();
  }

  /** @param {string} [why] For a call that the person did not end. */
  leave(why) {
    if (this.#asked) sendOnce({ type: "media", verb: "leave" });
    if (why) toast(why, "warning");
    lastCall.set(null);
    this.#end();
  }

  #end() {
    this.#left = this.#id ?? this.#left;
    this.joined = this.preparing = this.#asked = false;
    this.devices.release();
  }

  get isActive() {
    return this.joined || this.preparing;
  }

  /** @returns {Part | null} */
  get part() {
    return store.value?.media ?? null;
  }

  /** With the socket down nothing is known, so nothing is allowed. */
  get you() {
    const you = this.part?.you;
    return this.joined && isConnected() && you && you.id !== this.#left ? you : null;
  }

  get peers() {
    return (this.you && this.part?.peers) || [];
  }

  /** The people whom this device reaches right now. @param {Kind} kind */
  audience(kind) {
    if (!this.devices.isOn(kind) || !this.#isCurrent(kind, SENDING_GRACE_MS)) return [];
    return this.peers.filter((peer) => peer.send.includes(kind) && this.transport?.health(peer.id) === "connected");
  }

  /** @param {Peer} peer @param {Kind} kind */
  mayPlay(peer, kind) {
    return peer.receive.includes(kind) && !peer.off.includes(kind) && this.#isCurrent("video", PLAYING_GRACE_MS);
  }

  /** @param {Kind} kind @param {number} grace */
  #isCurrent(kind, grace) {
    return serverNow() < (this.you?.ends[kind] ?? Infinity) + grace;
  }

  #update() {
    const part = this.part;
    const you = this.you;
    if (!isConnected()) this.#asked = false;
    else if (this.#id && this.#asked && !you) return this.leave(whyDropped(part));
    else if (this.joined && !this.#asked) this.#ask();
    if (this.#id !== (you?.id ?? null)) this.#replaceTransport();
    if (part && !part.sends && KINDS.some((kind) => this.devices.wanted[kind])) return this.devices.release();
    if (this.joined) lastCall.set({ ...this.devices.wanted });

    clearTimeout(this.#timer);
    if (you && part) {
      const { audio, video } = this.devices.tracks;
      const tracks = { audio: this.devices.wanted.audio ? audio : null, video };
      const current = KINDS.filter((kind) => this.#isCurrent(kind, SENDING_GRACE_MS));
      this.transport?.update({ you, peers: this.peers, sends: part.sends, tracks, current });
      this.#report();
      this.#wakeAtTheEnd(Object.values(you.ends));
    }
    this.speakers.play(this.#voices());
    this.#deliver();
    for (const listener of this.#listeners) listener();
  }

  #ask() {
    this.#asked = true;
    this.#reported = "";
    send({ type: "media", verb: "join" }).then(({ ok, text }) => ok || (this.joined && this.leave(text)));
  }

  #replaceTransport() {
    this.transport?.close();
    const id = (this.#id = this.you?.id ?? null);
    const host = {
      changed: () => queueMicrotask(() => this.#update()),
      /** A lost signal is made up for by the next attempt. @param {string} to @param {object} data */
      signal: (to, data) => void sendOnce({ type: "media", verb: "signal", from: id, to, data }),
    };
    this.transport = id ? new (this.part?.mode === "janus" ? Janus : Mesh)(host) : null;
  }

  #report() {
    const off = KINDS.filter((kind) => !this.devices.isOn(kind));
    const report = `${this.#id} ${off}`;
    if (report === this.#reported) return;
    this.#reported = report;
    send({ type: "media", verb: "devices", off });
  }

  /** @param {(number | null)[]} ends */
  #wakeAtTheEnd(ends) {
    const moments = ends.flatMap((end) => (end === null ? [] : [end + SENDING_GRACE_MS, end + PLAYING_GRACE_MS]));
    const waits = moments.map((moment) => moment - serverNow()).filter((wait) => wait > 0);
    if (waits.length) this.#timer = setTimeout(() => this.#update(), Math.min(...waits, 60_000) + 1);
  }

  #voices() {
    return this.peers.flatMap((peer) => {
      const track = this.transport?.track(peer.id, "audio");
      if (!track || peer.member === null) return [];
      return [{ track, member: peer.member, allowed: this.mayPlay(peer, "audio") }];
    });
  }

  /** A signal can overtake the frame that introduces its sender. */
  #deliver() {
    const known = new Set(["server", ...this.peers.map((peer) => peer.id)]);
    const due = this.#early.filter(({ from, to }) => to === this.#id && known.has(from));
    this.#early = this.#early.filter((signal) => !due.includes(signal));
    for (const { from, data } of due) this.transport?.hear(from, data);
  }
}

export const call = new Call();
