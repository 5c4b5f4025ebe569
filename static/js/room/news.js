// What is going on and what has just happened, from public events alone.
import { cardUrl } from "../art.js";
import { gettext } from "../i18n.js";
import { CardName } from "../table/card.js";
import { claimSentence } from "../table/claim_words.js";
import { Countdown } from "../table/clock.js";
import { Ballot } from "../table/log.js";
import { Name } from "../table/name.js";
import { eventSentences } from "../table/sentences.js";
import { lastEvent, memberAt, useGame } from "../table/store.js";
import { phaseName, roleName, stepTitle, who } from "../table/words.js";
import { html, Icon } from "../ui.js";

/** @import {GameEvent, GameView, Tally, View} from "../table/types.js" */
/** @import {Claim} from "../table/claim_words.js" */
/** @import {Children} from "../ui.js" */

const MOST_NOMINEES_NAMED = 5;

/** @param {GameEvent} event A morning or a verdict. @returns {number[]} */
const leaving = (event) => event.seats ?? event.news.map((/** @type {[number, string]} */ [seat]) => seat);

/** The morning's news, or at dusk the day's verdict. @param {GameView} view */
export function newsOf(view) {
  if (view.step.kind === "morning") return lastEvent(view, "morning");
  return view.step.kind === "dusk" ? lastEvent(view, "verdict") : undefined;
}

/** The last news or verdict, with the cards that it turned up. @param {View} view */
export function latestNews(view) {
  const start = view.log.findLastIndex(({ kind }) => kind === "morning" || kind === "verdict");
  if (start < 0) return [];
  const news = view.log[start];
  const cards = view.log.slice(start).filter(({ kind, seat }) => kind === "revealed" && leaving(news).includes(seat));
  return [news, ...cards].flatMap((event) => eventSentences(event, view));
}

/** What decided a finished game, which ends before its last news can be read out. @param {View} view */
export function ending(view) {
  const last = lastEvent(view, "out");
  if (!last || view.game?.result === "void") return [];
  const decisive = last.how === "killed" ? lastEvent(view, "morning") : last.how === "voted" ? lastEvent(view, "verdict") : last;
  return decisive ? eventSentences(decisive, view) : [];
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

/** @param {{event: GameEvent}} props A morning or a verdict. */
export function Moment({ event }) {
  const view = useGame();
  const shown = leaving(event).flatMap((seat) => {
    const { role } = view.seats[seat - 1];
    return role ? [{ seat, role }] : [];
  });
  const ballot = event.kind === "verdict" ? lastEvent(view, "ballot") : undefined;
  const tally = ballot?.round === event.round ? ballot.tally.filter((/** @type {Tally} */ line) => line.count) : [];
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
      ${tally.length > 0 && html`<${Ballot} event=${{ ...ballot, tally }} view=${view} />`}
    </section>
  `;
}
