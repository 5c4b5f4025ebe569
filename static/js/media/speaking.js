// Speaking shows that a player is there, as a tap does. The site is told once a round, and gets no sound.
import { send } from "../table/socket.js";
import { isRunning, store } from "../table/store.js";
import { call } from "./call.js";

const SAMPLE_MS = 100;
/** A peak about 26 dB under full scale, in so many samples: a word or two, and not one knock. */
const LOUD = 0.05;
const LOUD_SAMPLES = 4;

let told = "";
/** @type {{track: MediaStreamTrack, round: string, stop: () => void} | null} */
let listening = null;

/** @param {MediaStreamTrack} track @param {() => void} spoken @returns {() => void} Stops listening. */
function listen(track, spoken) {
  const context = new AudioContext();
  const analyser = context.createAnalyser();
  context.createMediaStreamSource(new MediaStream([track])).connect(analyser);
  const samples = new Float32Array(analyser.fftSize);
  let loud = 0;
  const timer = setInterval(() => {
    analyser.getFloatTimeDomainData(samples);
    if (samples.some((sample) => Math.abs(sample) > LOUD) && ++loud === LOUD_SAMPLES) spoken();
  }, SAMPLE_MS);
  return () => {
    clearInterval(timer);
    context.close();
  };
}

function follow() {
  const view = store.value;
  const round = view && isRunning(view) && view.mine ? `${view.table.game}.${view.step.round}` : "";
  const hasFloor = call.you?.open.includes("audio") && call.devices.isOn("audio");
  const track = round && round !== told && hasFloor ? call.devices.tracks.audio : null;
  if (listening?.track === track && listening.round === round) return;
  listening?.stop();
  listening = track && {
    track,
    round,
    stop: listen(track, () => {
      told = round;
      send({ type: "table", verb: "here" });
      follow();
    }),
  };
}

call.subscribe(follow);
store.subscribe(follow);
