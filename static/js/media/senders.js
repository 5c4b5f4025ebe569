// What both kinds of call do to an RTCRtpSender.

/** @import {Kind} from "./types" */

const CODECS = /^(audio\/opus|video\/vp8|video\/rtx)$/i;
const FEATURED = { height: 360, frames: 24, bits: 500_000 };
const ORDINARY = { height: 180, frames: 15, bits: 120_000 };
/** On the mesh a picture goes out once for each person, so this much is shared between the copies. */
const UPLINK_BITS = 2_750_000;

/** @type {WeakMap<RTCRtpSender, MediaStreamTrack | null>} */
const fed = new WeakMap();
/** @type {WeakMap<RTCRtpSender, {key: string, queue: Promise<void>}>} */
const tuned = new WeakMap();

/**
 * Opus and VP8 alone: every browser has them, and the offer is a third of the size.
 * @param {RTCPeerConnection} connection
 * @param {Kind} kind
 * @param {RTCRtpTransceiverDirection} direction
 */
export function addLine(connection, kind, direction) {
  const line = connection.addTransceiver(kind, { direction });
  const codecs = RTCRtpReceiver.getCapabilities(kind)?.codecs.filter((codec) => CODECS.test(codec.mimeType));
  if (codecs?.length) line.setCodecPreferences?.(codecs);
  return line;
}

/**
 * The offer or answer to send. Firefox leaves in the attributes of codecs that it has left out, and Chromium rejects those.
 * @param {RTCPeerConnection} connection
 */
export function description(connection) {
  const sections = (connection.localDescription?.sdp ?? "").split(/^(?=m=)/m);
  const tidied = sections.map((section) => {
    const formats = section.split("\r\n", 1)[0].split(" ").slice(3);
    return section.replace(/^a=(?:rtcp-fb|fmtp|rtpmap):(\d+) .*\r\n/gm, (line, format) => (formats.includes(format) ? line : ""));
  });
  return tidied.join("");
}

/**
 * With no track nothing new is sent, which a disabled track does not promise.
 * @param {RTCRtpSender} sender
 * @param {MediaStreamTrack | null} track
 * @param {(error: unknown) => void} failed
 */
export function feed(sender, track, failed) {
  if ((fed.get(sender) ?? null) === track) return;
  fed.set(sender, track);
  sender.replaceTrack(track).catch(failed);
}

/**
 * Gives the speaker the better picture, and stops a sender that has none: Firefox would repeat its last frame.
 * @param {RTCRtpSender} sender
 * @param {MediaStreamTrack | null} camera
 * @param {boolean} featured
 * @param {number} copies
 * @param {(error: unknown) => void} failed
 */
export function shape(sender, camera, featured, copies, failed) {
  const { height, frames, bits } = featured ? FEATURED : ORDINARY;
  const size = camera?.getSettings();
  const encoding = {
    active: true,
    maxBitrate: Math.min(bits, Math.round(UPLINK_BITS / copies)),
    maxFramerate: frames,
    scaleResolutionDownBy: Math.max(1, Math.min(size?.height ?? 360, size?.width ?? 640) / height),
  };
  tune(sender, camera ? encoding : { active: false }, failed);
}

/**
 * @param {RTCRtpSender} sender
 * @param {RTCRtpEncodingParameters} encoding
 * @param {(error: unknown) => void} failed Called if a sender that has had a track could not be stopped.
 *   Anything else is tried again.
 */
export function tune(sender, encoding, failed) {
  const last = tuned.get(sender) ?? { key: "", queue: Promise.resolve() };
  tuned.set(sender, last);
  if (last.key === JSON.stringify(encoding)) return;
  last.key = JSON.stringify(encoding);
  last.queue = last.queue
    .then(() => {
      const parameters = sender.getParameters();
      // A sender that only listens may have no encoding, and the other side's offer can ask for several.
      for (const each of parameters.encodings) Object.assign(each, encoding);
      return sender.setParameters(parameters);
    })
    .catch((error) => {
      last.key = "";
      if (!encoding.active && fed.has(sender)) failed(error);
      else if (sender.transport?.state !== "closed") console.warn("A sender of the call could not be tuned.", error);
    });
}
