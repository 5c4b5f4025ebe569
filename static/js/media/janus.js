// One connection up to Janus and one down. The site sets the gates there, and starts each attempt.
import { KINDS } from "./devices.js";
import { addLine, description, feed, shape } from "./senders.js";

/** @import {Health, Host, Kind, Outgoing, Transport} from "./types" */

const SERVER = "server";
const PATIENCE_MS = 8000;

/** @implements {Transport} */
export class Janus {
  down = false;
  /** @type {string | null} */
  #attempt = null;
  /** @type {RTCPeerConnection | null} */
  #publisher = null;
  /** @type {RTCPeerConnection | null} */
  #subscriber = null;
  /** @type {Record<string, string | null>} */
  #senders = {};
  /** @type {Outgoing | null} */
  #outgoing = null;
  /** A copy of the microphone's track that can be silenced while the meter goes on.
   * @type {{of: MediaStreamTrack, copy: MediaStreamTrack} | null} */
  #voice = null;
  #queue = Promise.resolve();
  #timer = 0;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#watch();
  }

  /**
   * Both streams run all night, whoever is awake. Janus passes on the publisher's own picture numbers and
   * timestamps, so at dawn a gap in them would tell who had slept.
   * @param {Outgoing} outgoing
   */
  update(outgoing) {
    const { you, tracks, current } = (this.#outgoing = outgoing);
    if (tracks.audio && tracks.audio !== this.#voice?.of) {
      this.#voice?.copy.stop();
      this.#voice = { of: tracks.audio, copy: tracks.audio.clone() };
    }
    const voice = this.#voice?.copy ?? null;
    if (voice) voice.enabled = tracks.audio !== null && you.open.includes("audio") && current.includes("audio");
    const publisher = this.#publisher;
    if (publisher?.connectionState !== "connected") return;
    const [audio, video] = publisher.getSenders();
    const failed = (/** @type {unknown} */ error) => publisher === this.#publisher && this.#fail(error);
    feed(audio, voice, failed);
    feed(video, tracks.video, failed);
    shape(video, tracks.video, you.featured, 1, failed);
  }

  /** @param {string} from @param {any} data */
  hear(from, data) {
    if (from !== SERVER) return;
    if (data.start || (data.stop && data.attempt === this.#attempt)) this.#restart(data.start ? data.attempt : null);
    const attempt = this.#attempt;
    if (data.attempt !== attempt) return;
    this.#queue = this.#queue
      .then(() => (attempt === this.#attempt ? this.#negotiate(data) : undefined))
      .catch((error) => void (attempt === this.#attempt && this.#fail(error)));
  }

  /** @param {string} peer @param {Kind} kind */
  track(peer, kind) {
    const lines = this.#subscriber?.getTransceivers() ?? [];
    const theirs = lines.filter((line) => this.#senders[line.mid ?? ""] === peer);
    return theirs.map((line) => line.receiver.track).find((track) => track.kind === kind) ?? null;
  }

  /** @param {string} peer @returns {Health} */
  health(peer) {
    const watches = this.#outgoing?.peers.find(({ id }) => id === peer)?.member === null;
    const connection = watches ? this.#publisher : this.track(peer, "audio") && this.#subscriber;
    return connection?.connectionState === "connected" ? "connected" : "connecting";
  }

  /** Nobody is reached but through the server. */
  fault() {
    return null;
  }

  close() {
    this.#hangUp();
    this.#voice?.copy.stop();
    clearTimeout(this.#timer);
  }

  /** @param {any} data */
  async #negotiate(data) {
    const attempt = this.#attempt;
    if (data.publish) {
      const publisher = (this.#publisher = this.#connect());
      for (const kind of KINDS) addLine(publisher, kind, "sendonly");
      await publisher.setLocalDescription();
      this.#host.signal(SERVER, { attempt, offer: description(publisher) });
    } else if (data.answer) {
      await this.#publisher?.setRemoteDescription({ type: "answer", sdp: data.answer });
    } else if (data.offer) {
      const subscriber = (this.#subscriber ??= this.#connect());
      this.#senders = data.mids;
      await subscriber.setRemoteDescription({ type: "offer", sdp: data.offer });
      await subscriber.setLocalDescription();
      this.#host.signal(SERVER, { attempt, answer: description(subscriber) });
    }
    this.#watch();
    this.#host.changed();
  }

  #connect() {
    const connection = new RTCPeerConnection({ ...this.#outgoing?.you.ice, bundlePolicy: "max-bundle" });
    connection.onconnectionstatechange = () => {
      if (connection.connectionState === "failed") return this.#fail();
      this.#watch();
      this.#host.changed();
    };
    return connection;
  }

  /** @param {unknown} [error] */
  #fail(error) {
    if (error) console.error("The connection to the video server failed.", error);
    this.#host.signal(SERVER, { attempt: this.#attempt, failed: true });
    this.#restart(null);
  }

  /** @param {string | null} attempt */
  #restart(attempt) {
    this.#hangUp();
    this.#attempt = attempt;
    this.#watch();
    this.#host.changed();
  }

  #hangUp() {
    this.#publisher?.close();
    this.#subscriber?.close();
    this.#attempt = this.#publisher = this.#subscriber = null;
    this.#senders = {};
    this.#queue = Promise.resolve();
  }

  /** Calls the server down once the connections have been anything but whole for a while. */
  #watch() {
    const connections = [this.#publisher, this.#subscriber].filter((connection) => connection !== null);
    const started = this.#attempt !== null && (this.#publisher !== null || !this.#outgoing?.sends);
    if (started && connections.every((connection) => connection.connectionState === "connected")) {
      clearTimeout(this.#timer);
      this.#timer = 0;
      this.down = false;
    } else {
      this.#timer ||= setTimeout(() => {
        this.down = true;
        this.#host.changed();
      }, PATIENCE_MS);
    }
  }
}
