// What is going on and what has just happened, from public events alone.
import { cardUrl } from "../art.js";
import { gettext } from "../i18n.js";
import { CardName } from "../table/card.js";
import { claimSentence } from "../table/claim_words.js";
import { Countdown } from "../table/clock.js";
import { Ballot } from "../table/log.js";
import { Name } from "../table/name.js";
import { eventSentences, tallyLines } from "../table/sentences.js";
import { lastEvent, memberAt, useGame } from "../table/store.js";
import { phaseName, roleName, stepTitle, who } from "../table/words.js";
import { html, Icon } from "../ui.js";

/** @import {GameEvent, GameView, View} from "../table/types.js" */
/** @import {Claim} from "../table/claim_words.js" */
/** @import {Children} from "../ui.js" */

const MOST_NOMINEES_NAMED = 5;

const NEWS = new Set(["morning", "verdict", "revenge"]);

/** @param {GameEvent} event A morning, a verdict or a revenge. @returns {number[]} */
function leaving(event) {
  if (event.kind === "revenge") return event.target ? [event.target] : [];
  return event.seats ?? event.news.map((/** @type {[number, string]} */ [seat]) => seat);
}

/** The morning's news, at dusk the day's verdict, or whom either has led to take along. @param {GameView} view */
export function newsOf({ step, log }) {
  if (step.kind === "dusk") return log.findLast(({ kind, round }) => NEWS.has(kind) && kind !== "morning" && round === step.round - 1);
  return step.kind === "morning" || step.kind === "revenge" ? log.findLast(({ kind }) => NEWS.has(kind)) : undefined;
}

/** One piece of news, with the cards that it turned up. @param {View} view @param {number} start Its place in the log. */
function newsAt(view, start) {
  if (start < 0) return [];
  const news = view.log[start];
  const cards = view.log.slice(start).filter(({ kind, seat }) => kind === "revealed" && leaving(news).includes(seat));
  return [news, ...cards].flatMap((event) => eventSentences(event, view));
}

/** @param {View} view */
export const latestNews = (view) => newsAt(view, view.log.findLastIndex(({ kind }) => NEWS.has(kind)));

/** The last morning or verdict, and what has come of it since. @param {View} view */
export function recalledNews(view) {
  const start = view.log.findLastIndex(({ kind }) => kind === "morning" || kind === "verdict");
  return view.log.flatMap((event, index) => {
    if (index < start) return [];
    return NEWS.has(event.kind) ? newsAt(view, index) : event.kind === "reveal" ? eventSentences(event, view) : [];
  });
}

/** What decided a finished game, which ends before its last news can be read out. @param {View} view */
export function ending(view) {
  const last = lastEvent(view, "out");
  if (!last || view.game?.result === "void") return [];
  if (last.how !== "killed" && last.how !== "voted") return eventSentences(last, view);
  const start = view.log.findLastIndex((event) => NEWS.has(event.kind) && event.kind !== "revenge" && event.at <= last.at);
  return view.log.slice(start).filter(({ kind, round }) => NEWS.has(kind) && round === last.round).flatMap((event) => eventSentences(event, view));
}

/** @param {{clock?: boolean, children?: Children}} props */
export function Status({ clock = true, children }) {
  const view = useGame();
  const { step } = view;
  const timed = clock && step.deadline !== null && step.kind !== "dusk" && step.kind !== "morning";
  const icon = { deal: "cards", night: "moon", day: "sun" }[step.phase];
  return html`
    <div class="room-status">
      ${timed ? html`<${Countdown} step=${step} />` : html`<span class="room-sky" key=${icon}><${Icon} name=${icon} /></span>`}
      <div>
        <p class="eyebrow">${phaseName(step)}${step.paused_at !== null && ` · ${gettext("Paused")}`}</p>
        <h2>${stepTitle(view)}</h2>
      </div>
      ${children}
    </div>
  `;
}

export function Nominees() {
  const view = useGame();
  const { nominations, vote } = view.step;
  if (!nominations.length || vote !== "coming") return null;
  const named = nominations.length <= MOST_NOMINEES_NAMED;
  return html`
    <p class="room-nominees">
      <span class="eyebrow">${gettext("Nominated")}</span>
      ${nominations.map(([, seat]) => html`<span class="badge tone-error" key=${seat}>${named ? who(view, seat) : seat}</span>`)}
    </p>
  `;
}

/** Bots have no voices, so the room reads what they have just said. @param {{most?: number}} props */
export function Said({ most = 2 }) {
  const view = useGame();
  const claims = view.log.filter(({ kind, phase, at }) => kind === "claim" && phase === "day" && at >= view.step.started);
  const names = { name: (/** @type {number} */ seat) => who(view, seat), role: (/** @type {string} */ role) => roleName(view, role) };
  if (!claims.length) return null;
  return html`
    <div class="room-said">
      ${claims.slice(-most).map((claim) => html`<p><b>${who(view, claim.seat)}</b> ${claimSentence(/** @type {Claim} */ (/** @type {unknown} */ (claim)), names)}</p>`)}
    </div>
  `;
}

/** @param {{event: GameEvent}} props A morning, a verdict or a revenge. */
export function Moment({ event }) {
  const view = useGame();
  const shown = leaving(event).flatMap((seat) => {
    const { role } = view.seats[seat - 1];
    return role ? [{ seat, role }] : [];
  });
  const ballot = event.kind === "verdict" ? lastEvent(view, "ballot") : undefined;
  const tally = ballot?.round === event.round ? tallyLines(ballot).filter((line) => line.count) : [];
  return html`
    <section class="room-moment" data-leaving=${Math.min(leaving(event).length, 4)} aria-label=${gettext("The news")}>
      ${!shown.length && html`<${Icon} class="room-moment-mark" name=${leaving(event).length ? "skull" : event.kind === "morning" ? "sun" : "vote"} />`}
      ${eventSentences(event, view).map((sentence) => html`<p>${sentence}</p>`)}
      ${shown.length > 0 &&
      html`<ul class="plain-list room-turned">
        ${shown.map(
          ({ seat, role }) => html`
            <li><img class="card-art" src=${cardUrl(role)} alt="" /><b><${CardName} face=${view.words.cards[role]} /></b> <${Name} name=${memberAt(view, seat)?.name} among=${view.roster} /></li>
          `,
        )}
      </ul>`}
      ${tally.length > 0 && html`<${Ballot} event=${{ tally }} view=${view} />`}
    </section>
  `;
}
