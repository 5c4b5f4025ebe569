// The console from dawn to dusk: the news, the speeches and the discussion.
import { format, gettext } from "../../i18n.js";
import { secondsLeft, useTicking } from "../../table/clock.js";
import { Button } from "../../table/controls.js";
import { announce } from "../../table/notices.js";
import { readyCount } from "../../table/open_acts.js";
import { eventSentences, silencedSentence } from "../../table/sentences.js";
import { playSound } from "../../table/sounds.js";
import { lastEvent } from "../../table/store.js";
import { actOf, who } from "../../table/words.js";
import { html, useEffect } from "../../ui.js";
import { latestNews, Nominees } from "../news.js";
import { openSheet } from "../sheets.js";
import { actionFor } from "./actions.js";
import { isCalledAloud } from "./aloud.js";
import { Say, TargetSheet } from "./parts.js";

/** @import {ConsoleView} from "../../table/types.js" */
/** @import {Task} from "./parts.js" */

/** The moderator watches the speaker and not the clock, so it knocks when the time is up. @param {ConsoleView} view */
export function useTimeUp({ step }) {
  const over = useTicking(() => step.deadline !== null && secondsLeft(step) === 0);
  useEffect(() => {
    if (!over) return;
    playSound("verdict");
    announce(gettext("Time is up."));
  }, [over]);
}

/** A card that was turned up in this step. @param {ConsoleView} view */
function turnedUp(view) {
  const event = lastEvent(view, "reveal");
  return event && event.at >= view.step.started && html`<${Say}>${eventSentences(event, view).join(" ")}<//>`;
}

/** Why that round's day has no vote, if it has none. @param {ConsoleView} view @param {number} round */
function noVote(view, round = view.step.round) {
  const event = lastEvent(view, "no_vote");
  return event?.round === round ? eventSentences(event, view) : [];
}

/** @param {ConsoleView} view */
function floorWords(view) {
  if (view.step.silent) return gettext("%(player)s has three fouls and loses this speech, but may nominate.");
  const cut = lastEvent(view, "speech")?.seconds < view.game.setup.day.seconds;
  return cut ? gettext("%(player)s, you have three fouls, and so only 30 seconds.") : gettext("%(player)s, you have the floor.");
}

/** @param {ConsoleView} view @returns {Task} */
function speech(view) {
  const { nominations } = view.step;
  const seat = view.step.seat ?? 0;
  const player = who(view, seat);
  const following = view.console.next_speaker;
  const title = format(gettext("%(player)s nominates"), { player });
  let afterwards = nominations.length ? gettext("Start the vote") : gettext("End the day with no vote");
  if (nominations.length === 1 && view.game.setup.vote.compulsory) afterwards = gettext("End the speeches: one nominee");
  return {
    next: following ? format(gettext("Next: %(player)s"), { player: who(view, following) }) : afterwards,
    content: html`
      <${Say}>${view.seats[seat - 1].silenced ? silencedSentence(seat, view) : format(floorWords(view), { player })}<//>${turnedUp(view)}
      <div class="room-nominating">
        <${Nominees} />
        ${noVote(view).map((why) => html`<p class="small" role="status">${why}</p>`)}
        ${actionFor(view, "nominate", seat) &&
        html`<${Button} kind="small" icon="vote" onClick=${() => openSheet(TargetSheet, { title, verb: "nominate", seat })}>${gettext("Nominate")}<//>`}
      </div>
    `,
  };
}

/** The night's news, and whether the day has no vote. @param {ConsoleView} view */
const morningNews = (view) => [...latestNews(view), ...noVote(view)];

/** @param {ConsoleView} view */
function afterMorning(view) {
  const { day } = view.game.setup;
  if (view.step.avengers.length) return actOf(view, "revenge")?.title ?? gettext("Next");
  if (day.last_words && lastEvent(view, "morning")?.news.length) return gettext("Give the floor to the victim");
  return day.speeches === false ? gettext("Start the discussion") : gettext("Start the speeches");
}

/** @param {ConsoleView} view */
function nightfall(view) {
  if (view.words.table.masks) return gettext("Night falls. Masks on, and not a word.");
  return isCalledAloud(view) ? gettext("Night falls. Close your eyes, and not a word.") : gettext("Night falls. Keep your screens to yourselves.");
}

/** A verdict is read at dusk, unless it was read before a last word. @param {ConsoleView} view */
function isVerdictDue(view) {
  const verdict = lastEvent(view, "verdict");
  return verdict?.round === view.step.round - 1 && !(view.game.setup.day.last_words && verdict.seats.length);
}

/** @type {Record<string, (view: ConsoleView) => Task>} */
export const DAY_TASKS = {
  morning: (view) => ({
    next: afterMorning(view),
    content: html`
      ${!view.step.key && html`<${Say}>${view.words.table.masks ? gettext("Morning has come. Masks off.") : gettext("Morning has come.")}<//>`}
      ${morningNews(view).length > 0 && html`<${Say}>${morningNews(view).join(" ")}<//>`}
      ${turnedUp(view)}
    `,
  }),
  speech,
  discussion: (view) => ({
    next: gettext("Start the vote"),
    content: html`
      ${turnedUp(view) || html`<${Say}>${gettext("Talk it over: who among you is Mafia?")}<//>`}
      ${view.step.needed && html`<p class="eyebrow">${readyCount(view)}</p>`}
    `,
  }),
  dusk: (view) => ({
    next: gettext("Begin the night"),
    content: html`
      ${noVote(view, view.step.round - 1).map((why) => html`<${Say}>${why}<//>`)}
      ${isVerdictDue(view) && html`<${Say}>${latestNews(view).join(" ")}<//>`}
      <${Say}>${nightfall(view)}<//>
    `,
  }),
};
