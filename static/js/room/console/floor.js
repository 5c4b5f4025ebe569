// The console in the turns that are no regular speech: the black team's meeting, the best move, tie speeches and last words.
import { format, gettext } from "../../i18n.js";
import { Cell } from "../../table/cell.js";
import { act } from "../../table/commands.js";
import { toast } from "../../table/notices.js";
import { eventSentences } from "../../table/sentences.js";
import { lastEvent, store } from "../../table/store.js";
import { who, whoAll } from "../../table/words.js";
import { html } from "../../ui.js";
import { living } from "../seats.js";
import { actionFor } from "./actions.js";
import { isCalledAloud } from "./aloud.js";
import { Say, Then } from "./parts.js";

/** @import {ConsoleView} from "../../table/types.js" */
/** @import {Task} from "./parts.js" */

/** The seats of a best move, until it is sent. */
export const named = new Cell(/** @type {number[]} */ ([]));

store.subscribe((view, last) => view?.step?.token !== last?.step?.token && named.set([]));

/** @param {ConsoleView} view @returns {Task} */
function meeting(view) {
  const awake = view.console.circles[0]?.filter((seat) => living(view).includes(seat)) ?? [];
  const next = gettext("End the meeting");
  // With eyes open nobody can wake unseen, so a team meets on its phones.
  if (!view.words.table.masks && !isCalledAloud(view)) {
    return {
      next,
      content: html`<${Say}>${gettext("Nobody acts tonight. Hold your card to see who is with you.")}<//>`,
    };
  }
  return {
    next,
    seats: { awake },
    content: html`
      <${Say}>${gettext("Mafia, wake up and meet each other. Agree on your plan without a sound.")}<//>
      <p class="small muted">${format(gettext("Awake: %(players)s"), { players: whoAll(view, awake) })}</p>
      <${Then} words=${gettext("Mafia, go to sleep.")} />
    `,
  };
}

/** @param {ConsoleView} view @returns {Task} */
function bestMove(view) {
  const seat = view.step.seat ?? 0;
  const action = actionFor(view, "best_move", seat);
  const count = action?.several?.[0] ?? 0;
  const targets = named.value.filter((target) => action?.targets?.includes(target));
  const tap = (/** @type {number} */ target) => {
    if (targets.includes(target)) named.set(targets.filter((other) => other !== target));
    else if (action?.targets?.includes(target)) named.set([...targets, target].slice(-count));
  };
  const record = () =>
    targets.length === count
      ? act(view, "best_move", { seat, targets })
      : toast(gettext("A best move names three players. Tap three, or none."), "warning");
  return {
    next: targets.length ? gettext("Record the best move") : gettext("No best move"),
    onNext: targets.length ? record : undefined,
    seats: { open: action?.targets ?? [], chosen: targets, onTap: tap },
    content: html`
      <${Say}>${format(gettext("%(player)s, make your best move: name three players."), { player: who(view, seat) })}<//>
      <p class="small muted" role="status">${targets.length ? whoAll(view, targets) : gettext("Tap the three players who are named.")}</p>
    `,
  };
}

/** The news that led to this turn, in the first of the turns that it led to. @param {ConsoleView} view @param {string} kind */
function cause(view, kind) {
  const event = lastEvent(view, kind);
  const first = event?.round === view.step.round && event.seats[0] === view.step.seat;
  const revenge = lastEvent(view, "revenge");
  return (
    first && html`<${Say}>${eventSentences(revenge && revenge.at >= event.at ? revenge : event, view).join(" ")}<//>`
  );
}

/** @param {ConsoleView} view @returns {Task} */
function tieSpeech(view) {
  const { candidates, vote } = view.step;
  const seat = view.step.seat ?? 0;
  const following = candidates[candidates.indexOf(seat) + 1];
  const next = following
    ? format(gettext("Next: %(player)s"), { player: who(view, following) })
    : gettext("Start the revote");
  return {
    next: vote === "coming" ? next : gettext("End the day with no vote"),
    content: html`${cause(view, "tie")}<${Say}>${format(gettext("%(player)s, you have the floor."), { player: who(view, seat) })}<//>`,
  };
}

/** @param {ConsoleView} view @returns {Task} */
const lastWord = (view) => ({
  next: gettext("End the last word"),
  content: html`${cause(view, "verdict")}<${Say}>${format(gettext("%(player)s, your last word."), { player: who(view, view.step.seat ?? 0) })}<//>`,
});

export const FLOOR_TASKS = { meeting, best_move: bestMove, tie_speech: tieSpeech, last_word: lastWord };
