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
 * With no track nothing is sent, which a disabled track does not promise.
 * @param {RTCRtpSender} sender
 * @param {MediaStreamTrack | null} track
 * @param {() => void} failed
 */
export function feed(sender, track, failed) {
  if ((fed.get(sender) ?? null) === track) return;
  fed.set(sender, track);
  sender.replaceTrack(track).catch(failed);
}

/**
 * Gives the speaker the better picture.
 * @param {RTCRtpSender} sender
 * @param {MediaStreamTrack | null} camera
 * @param {boolean} featured
 * @param {number} copies
 */
export function shape(sender, camera, featured, copies) {
  const { height, frames, bits } = featured ? FEATURED : ORDINARY;
  const size = camera?.getSettings();
  tune(sender, {
    maxBitrate: Math.min(bits, Math.round(UPLINK_BITS / copies)),
    maxFramerate: frames,
    scaleResolutionDownBy: Math.max(1, Math.min(size?.height ?? 360, size?.width ?? 640) / height),
  });
}

/** @param {RTCRtpSender} sender @param {RTCRtpEncodingParameters} encoding */
export function tune(sender, encoding) {
  const last = tuned.get(sender) ?? { key: "", queue: Promise.resolve() };
  tuned.set(sender, last);
  if (last.key === JSON.stringify(encoding)) return;
  last.key = JSON.stringify(encoding);
  last.queue = last.queue
    .then(() => {
      const parameters = sender.getParameters();
      Object.assign(parameters.encodings[0], encoding);
      return sender.setParameters(parameters);
    })
    .catch(() => void (last.key = ""));
}
