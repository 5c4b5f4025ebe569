// Everyone connects to everyone, closed. From then on only the gates move, each at its sender.
import { KINDS } from "./devices.js";
import { addLine, description, feed, shape, tune } from "./senders.js";

/** @import {Fault, Health, Host, Kind, Outgoing, Peer, Transport} from "./types" */

const FIRST_PATIENCE_MS = 10_000;
const MOST_PATIENCE_MS = 40_000;
const OUTAGE_MS = 4000;
const BATCH_MS = 50;

/** The connection to one other person. Whoever joined later dials, and dials again until it works. */
class Link {
  /** @type {RTCPeerConnection | null} */
  connection = null;
  /** @type {Fault | null} */
  fault = null;
  #hasWorked = false;
  #hasRelay = false;
  #attempt = 0;
  #patience = FIRST_PATIENCE_MS;
  #timer = 0;
  #queue = Promise.resolve();
  #host;

  /** @param {Host} host @param {Peer} peer @param {Outgoing} outgoing */
  constructor(host, peer, outgoing) {
    this.#host = host;
    this.peer = peer;
    this.outgoing = outgoing;
    if (peer.dial) this.#dial();
    else this.#giveUpIn(this.#patience);
  }

  /** @returns {RTCRtpTransceiverDirection} */
  get #direction() {
    if (!this.outgoing.sends) return "recvonly";
    return this.peer.member === null ? "sendonly" : "sendrecv";
  }

  /** Any further lines in an offer are neither fed nor played. @param {Kind} kind */
  line(kind) {
    return this.connection?.getTransceivers().find((line) => line.receiver.track.kind === kind);
  }

  setGates() {
    const { you, peers, tracks, current } = this.outgoing;
    const connection = this.connection;
    for (const kind of KINDS) {
      const sender = this.line(kind)?.sender;
      if (!sender) continue;
      const open = this.peer.send.includes(kind) && current.includes(kind);
      const track = open ? tracks[kind] : null;
      const failed = (/** @type {unknown} */ error) => this.#fail(connection, "lost", error);
      feed(sender, track, failed);
      if (connection?.connectionState !== "connected" && connection?.connectionState !== "disconnected") continue;
      // Chromium's audio clock stands still while a sender only lacks a track. The voice would come back looking
      // late, and its receiver would buffer a second of it.
      if (kind === "audio") tune(sender, { active: track !== null }, failed);
      else shape(sender, track, you.featured, peers.length, failed);
    }
  }

  /** @param {any} data */
  hear(data) {
    if (typeof data.offer === "string" && !this.peer.dial) {
      // The dialler's patience runs out first, and each of its offers starts ours again.
      if (this.connection && !this.#hasWorked) this.fault = this.#diagnose();
      this.#open(data.attempt);
      this.#step(async (connection) => {
        await connection.setRemoteDescription({ type: "offer", sdp: data.offer });
        for (const line of connection.getTransceivers()) line.direction = this.#direction;
        await connection.setLocalDescription();
        this.#send(connection, { answer: description(connection) });
      });
    }
    if (data.attempt !== this.#attempt) return;
    if (data.rejected) this.#fail(this.connection, "rejected");
    if (typeof data.answer === "string" && this.peer.dial) {
      this.#step((connection) => connection.setRemoteDescription({ type: "answer", sdp: data.answer }));
    }
    for (const candidate of Array.isArray(data.candidates) ? data.candidates : []) {
      // The other candidates may still work.
      const passOver = (/** @type {unknown} */ error) => console.warn("An address for the call was passed over.", error);
      this.#step((connection) => connection.addIceCandidate(candidate).catch(passOver));
    }
  }

  close() {
    clearTimeout(this.#timer);
    this.connection?.close();
    this.connection = null;
  }

  #dial() {
    this.#open(this.#attempt + 1);
    this.#step(async (connection) => {
      for (const kind of KINDS) addLine(connection, kind, this.#direction);
      await connection.setLocalDescription();
      this.#send(connection, { offer: description(connection) });
    });
  }

  /** @param {number} attempt */
  #open(attempt) {
    this.close();
    const connection = (this.connection = new RTCPeerConnection({ ...this.outgoing.you.ice, bundlePolicy: "max-bundle" }));
    this.#attempt = attempt;
    this.#queue = Promise.resolve();
    this.#hasRelay = false;
    /** @type {RTCIceCandidateInit[]} */
    const candidates = [];
    this.#giveUpIn(this.#patience);
    connection.onicecandidate = ({ candidate }) => {
      this.#hasRelay ||= Boolean(candidate?.candidate.includes(" typ relay"));
      if (!candidate?.candidate || candidates.push(candidate.toJSON()) > 1) return;
      setTimeout(() => this.#send(connection, { candidates: candidates.splice(0) }), BATCH_MS);
    };
    connection.onconnectionstatechange = () => {
      if (connection.connectionState === "connected") {
        clearTimeout(this.#timer);
        this.fault = null;
        this.#hasWorked = true;
        this.#patience = FIRST_PATIENCE_MS;
      } else if (connection.connectionState !== "connecting") {
        this.#giveUpIn(OUTAGE_MS);
      }
      this.#host.changed();
    };
  }

  /** @param {(connection: RTCPeerConnection) => Promise<void>} work */
  #step(work) {
    const connection = this.connection;
    if (!connection) return;
    this.#queue = this.#queue
      .then(() => work(connection))
      .catch((error) => {
        this.#send(connection, { rejected: true });
        this.#fail(connection, "rejected", error);
      });
  }

  /** @param {RTCPeerConnection} connection @param {object} data */
  #send(connection, data) {
    if (connection === this.connection) this.#host.signal(this.peer.id, { attempt: this.#attempt, ...data });
  }

  /** @param {RTCPeerConnection | null} connection @param {Fault} fault @param {unknown} [error] */
  #fail(connection, fault, error) {
    if (!connection || connection !== this.connection) return;
    if (error) console.error("A connection of the call failed.", error);
    this.close();
    this.fault = fault;
    this.#giveUpIn(fault === "rejected" ? this.#patience : OUTAGE_MS);
    this.#host.changed();
  }

  /** Why the time ran out, as far as this side can know. @returns {Fault} */
  #diagnose() {
    if (!this.connection) return this.fault ?? "unanswered";
    if (!this.connection.remoteDescription) return "unanswered";
    if (this.#hasWorked || this.#hasRelay) return "lost";
    const servers = this.outgoing.you.ice.iceServers ?? [];
    return servers.flatMap(({ urls }) => urls).some((url) => url.startsWith("turn")) ? "relay_unreachable" : "no_relay";
  }

  /** @param {number} ms */
  #giveUpIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.fault = this.#diagnose();
      this.#patience = Math.min(this.#patience * 2, MOST_PATIENCE_MS);
      if (this.peer.dial) this.#dial();
      this.#host.changed();
    }, ms);
  }
}

/** @implements {Transport} */
export class Mesh {
  down = false;
  /** @type {Map<string, Link>} */
  #links = new Map();
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Outgoing} outgoing */
  update(outgoing) {
    for (const [id, link] of this.#links) {
      if (outgoing.peers.some((peer) => peer.id === id)) continue;
      link.close();
      this.#links.delete(id);
    }
    for (const peer of outgoing.peers) {
      const link = this.#links.get(peer.id) ?? new Link(this.#host, peer, outgoing);
      this.#links.set(peer.id, Object.assign(link, { peer, outgoing }));
      link.setGates();
    }
  }

  /** @param {string} from @param {any} data */
  hear(from, data) {
    this.#links.get(from)?.hear(data);
  }

  /** @param {string} peer @param {Kind} kind */
  track(peer, kind) {
    return this.#links.get(peer)?.line(kind)?.receiver.track ?? null;
  }

  /** @param {string} peer @returns {Health} */
  health(peer) {
    const link = this.#links.get(peer);
    if (link?.connection?.connectionState === "connected") return "connected";
    return link?.fault ? "failing" : "connecting";
  }

  /** @param {string} peer */
  fault(peer) {
    return this.#links.get(peer)?.fault ?? null;
  }

  close() {
    for (const link of this.#links.values()) link.close();
    this.#links.clear();
  }
}
