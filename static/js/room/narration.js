// The host's device or the projector reads a game that the site runs aloud. A host may hold a card, so what is said,
// and when, follows from the step and from the kinds of event listed here, which the whole room is told.
import { gettext } from "../i18n.js";
import { cancelSpeech, canSpeak, say } from "../speech.js";
import { hushBots, speakForBots } from "../table/bot_voices.js";
import { Cell, useCell } from "../table/cell.js";
import { serverNow } from "../table/clock.js";
import { Button } from "../table/controls.js";
import { toast } from "../table/notices.js";
import { page } from "../table/page.js";
import { eventSentences, inTellingOrder } from "../table/sentences.js";
import { isRunning, store, useView } from "../table/store.js";
import { phaseName, revengeNotice, stepTitle } from "../table/words.js";
import { html } from "../ui.js";

/** @import {GameView, View} from "../table/types.js" */

const WARNING_MS = 10_000;
const PUBLIC = new Set([
  "phase",
  "morning",
  "out",
  "revealed",
  "reveal",
  "revenge",
  "foul",
  "nomination",
  "no_vote",
  "tie",
  "verdict",
  "result",
]);
const WARNED = new Set(["night", "discussion", "ballot"]);

/** Steps that are not here are told by their titles. @type {Record<string, string>} */
const SCRIPT = {
  deal: gettext("Hold the card on your phone to see it, and let nobody else look."),
  dusk: gettext("Night falls. Keep your screens to yourselves."),
  night: gettext("Everyone, look at your own phone and make a choice."),
  meeting: gettext("Nobody acts tonight. Hold your card to see who is with you."),
  morning: gettext("Hold your card to see what the night told you."),
  discussion: gettext("Talk it over: who among you is Mafia?"),
  ballot: gettext("Time to vote. Choose on your phone who should go."),
};

// Not remembered: after a reload a browser keeps silent until it is touched, and the button would lie.
const narrating = new Cell(false);

/** @param {View} view */
const mayNarrate = (view) =>
  !view.table.online &&
  (page.screen || view.you.host) &&
  (isRunning(view) ? !view.game.moderated : view.table.moderator === null);

/** A line with a `step` is dropped if the game has moved on before its turn. @type {{text: string, step?: number}[]} */
let lines = [];
let reading = false;
let warning = 0;

async function read() {
  if (reading) return;
  reading = true;
  for (let line = lines.shift(); line; line = lines.shift()) {
    // Names carry their seat's number, which reads badly aloud.
    const text = line.text.replace(/\u00a0\(\d+\)/g, "");
    if (line.step === undefined || line.step === store.value?.step?.token) await say(text);
  }
  reading = false;
}

/** @param {GameView} view */
function stepLine(view) {
  const { kind, key, token, round, phase } = view.step;
  if (key === "revenge") return { text: "" };
  const line = kind === "revenge" ? revengeNotice(view) : (SCRIPT[kind] ?? stepTitle(view));
  return { text: kind === "night" ? `${phaseName({ phase, round })}. ${line}` : line, step: token };
}

/** @param {View} view */
function warnInTime({ step }) {
  clearTimeout(warning);
  if (!step?.deadline || step.paused_at !== null || !WARNED.has(step.kind)) return;
  const wait = step.deadline - WARNING_MS - serverNow();
  if (wait <= 0) return;
  warning = setTimeout(() => {
    lines.push({ text: gettext("Ten seconds left."), step: step.token });
    read();
  }, wait);
}

/** @param {View} view */
const news = ({ log }) => log.filter(({ kind }) => PUBLIC.has(kind));

store.subscribe((view, last) => {
  if (!view || !last || !narrating.value) return;
  if (!mayNarrate(view)) return narrating.set(false);
  const sameGame = view.table.game === last.table.game;
  const outside = { ...view, mine: null, console: null };
  for (const event of inTellingOrder(news(view).slice(sameGame ? news(last).length : 0))) {
    if (event.kind === "phase" && event.phase === "day") lines.push({ text: gettext("Morning has come.") });
    lines.push(...eventSentences(event, outside).map((text) => ({ text })));
  }
  if (isRunning(view) && !(sameGame && view.step.token === last.step?.token)) lines.push(stepLine(view));
  warnInTime(view);
  read();
  speakForBots(view, last);
});

narrating.subscribe((on) => {
  const view = store.value;
  lines = [];
  clearTimeout(warning);
  hushBots();
  cancelSpeech();
  if (!on || !view) return;
  lines.push({ text: gettext("I will narrate this game.") }, ...(isRunning(view) ? [stepLine(view)] : []));
  warnInTime(view);
  read();
});

function toggle() {
  if (narrating.value || canSpeak.value) return narrating.set(!narrating.value);
  const text = gettext(
    "This device has no voice for this language. Install one in its speech settings, or use another.",
  );
  toast(text, "warning");
}

/** @param {{kind?: string}} props */
export function NarrateButton({ kind }) {
  const on = useCell(narrating);
  if (!mayNarrate(useView())) return null;
  return html`
    <${Button} kind=${kind} icon=${on ? "check" : "shout"} data-do="narrate" aria-pressed=${on} onClick=${toggle}>
      ${gettext("Narrate aloud")}
    <//>
  `;
}
