// The middle of the table: the phase, the clock, whose turn it is, and the day's big moments.
import { gettext } from "../../i18n.js";
import { html, Icon } from "../../ui.js";
import { Countdown, serverNow, useTicking } from "../clock.js";
import { Ballot } from "../log.js";
import { readyCount } from "../open_acts.js";
import { ResultHeadline } from "../result.js";
import { eventSentences, tallyLines } from "../sentences.js";
import { hasSpeeches, lastEvent, useGame } from "../store.js";
import { phaseName, stepTitle, who } from "../words.js";
import { Deck } from "./turns.js";
import { WaitingCentre } from "./waiting.js";

/** @import {Children} from "../../ui.js" */
/** @import {GameView, Tally} from "../types.js" */
/** @import {Mode} from "./mode.js" */

const VERDICT_MS = 5000;

/** @param {{name: string, icon: string, lines: string[], children?: Children}} props */
const Moment = ({ name, icon, lines, children }) => html`
  <div class="moment moment-${name}">
    <${Icon} name=${icon} class="moment-mark" />${lines.map((line) => html`<p>${line}</p>`)}${children}
  </div>
`;

/** The news or the verdict that opened this step. @param {GameView} view */
function useMoment(view) {
  const { step } = view;
  const opening = view.log.filter((event) => event.at >= step.started);
  const verdict = opening.find(({ kind }) => kind === "verdict" || kind === "tie");
  const fresh = useTicking(() => serverNow() - step.started < VERDICT_MS);
  const revenge = step.key === "revenge" ? lastEvent(view, "revenge") : fresh && opening.find(({ kind }) => kind === "revenge");
  if (revenge) return html`<${Moment} key="revenge" name="morning" icon="skull" lines=${eventSentences(revenge, view)} />`;
  if (step.kind === "morning") {
    // A night that was only a meeting has no news.
    const news = view.log.find(({ kind, round }) => kind === "morning" && round === step.round);
    const lines = news ? eventSentences(news, view) : [gettext("Nobody died in the night.")];
    return html`<${Moment} key="morning" name="morning" icon="sun" lines=${lines} />`;
  }
  // Whoever takes a player along has few seconds, and needs the seats.
  if (verdict && fresh && !(step.kind === "revenge" && step.seat === view.mine?.seat)) {
    const ballot = opening.find(({ kind }) => kind === "ballot");
    return html`
      <${Moment} key="verdict" name="verdict" icon="vote" lines=${eventSentences(verdict, view)}>
        ${ballot && html`<${Ballot} event=${{ tally: leaders(tallyLines(ballot)) }} view=${view} />`}
      <//>
    `;
  }
  return null;
}

/** The moment has room for the top of the count. The vote history has all of it. @param {Tally[]} tally */
const leaders = (tally) => [...tally].sort((one, other) => other.count - one.count).slice(0, 3);

function Nominees() {
  const view = useGame();
  const { step } = view;
  if (!hasSpeeches(view)) return step.needed && html`<p class="nominees" data-ready>${readyCount(view)}</p>`;
  if (step.phase !== "day" || step.vote === "decided" || (step.vote === "coming" && step.kind !== "speech" && !step.candidates.length)) return null;
  const seats = step.candidates.length ? step.candidates : step.nominations.map(([, target]) => target);
  if (step.vote === "none") return html`<p class="nominees">${gettext("No vote today")}</p>`;
  return html`
    <p class="nominees">
      ${seats.length ? gettext("Nominated:") : gettext("No nominations yet")}
      ${seats.map((seat) => html` <span key=${seat} class="pip" role="img" aria-label=${who(view, seat)} title=${who(view, seat)}>${seat}</span>`)}
    </p>
  `;
}

function GameCentre() {
  const view = useGame();
  const { step } = view;
  const moment = useMoment(view);
  const icon = { deal: "cards", night: "moon", day: "sun" }[step.phase];
  return html`
    <div class="status ${moment || step.kind === "deal" ? "is-brief" : ""}">
      <${Countdown} key=${step.token} step=${step} />
      <p class="eyebrow"><${Icon} name=${icon} /> ${phaseName(step)}</p>
      <h2>${stepTitle(view)}</h2>
      <${Nominees} />
    </div>
    ${moment}${step.kind === "deal" && html`<${Deck} onFelt />`}
  `;
}

/** @param {{mode: Mode}} props */
export function Centre({ mode }) {
  const Content = { waiting: WaitingCentre, game: GameCentre, result: ResultHeadline }[mode];
  return html`<div class="centre"><${Content} /></div>`;
}
