// The moderator's commands, with a question before those that a slip of the thumb would make costly.
import { format, gettext } from "../../i18n.js";
import { act } from "../../table/commands.js";
import { confirmed } from "../../table/controls.js";
import { toast } from "../../table/notices.js";
import { who } from "../../table/words.js";
import { living } from "../seats.js";
import { closeSheet } from "../sheets.js";

/** @import {Action, Command, ConsoleView, Move} from "../../table/types.js" */

/** @param {ConsoleView} view @returns {Action[]} */
export const actionsOf = (view) => view.console.actions;

/** @param {ConsoleView} view @param {string} verb @param {number | null} [seat] The seat to act for. */
export const actionFor = (view, verb, seat = null) =>
  actionsOf(view).find((action) => action.verb === verb && (action.seat ?? null) === seat);

/** @param {ConsoleView} view @returns {Move[]} */
export const movesOf = (view) => view.console.moves;

/** @param {ConsoleView} view @param {number} seat @returns {string} */
export const roleAt = (view, seat) => view.console.roles[seat - 1];

/** @param {ConsoleView} view @param {number} seat @returns {number | undefined} */
export const voteOf = (view, seat) => new Map(view.console.votes).get(seat);

/** @param {ConsoleView} view @param {number} target @param {string} [reason] */
export async function giveFoul(view, target, reason) {
  closeSheet();
  const penalty = view.seats[target - 1].next_foul;
  if (penalty === "removes") {
    const warning = format(gettext("It puts %(player)s out of the game."), { player: who(view, target) });
    if (!(await confirmed(gettext("Give a fourth foul?"), warning, gettext("Give the foul")))) return;
  }
  const { ok } = await act(view, "foul", { target, option: reason });
  if (ok && penalty === "silences") {
    const cut = living(view).length <= (view.game.setup.day.short_speech_from ?? 0);
    const words = cut ? gettext("Third foul: the next speech of %(player)s is cut to 30 seconds.") : gettext("Third foul: %(player)s loses the next speech.");
    toast(format(words, { player: who(view, target) }));
  }
}

/** @param {ConsoleView} view @param {number} target */
export async function removePlayer(view, target) {
  closeSheet();
  const title = format(gettext("Remove %(player)s?"), { player: who(view, target) });
  const warning = gettext("They are out of this game at once, and stay on the list for the next.");
  if (await confirmed(title, warning, gettext("Remove"))) act(view, "remove", { target });
}

/** @type {Record<string, string>} */
const UNDONE = {
  next: gettext("Back one step."),
  foul: gettext("The foul of %(player)s is taken back."),
  remove: gettext("%(player)s is back in the game."),
  nominate: gettext("The nomination of %(player)s is taken back."),
  best_move: gettext("The best move is taken back."),
  revenge: gettext("The choice of whom to take along is taken back."),
  reveal: gettext("The card is turned down again."),
  hands: gettext("The count of hands is taken back."),
};

/** @type {Record<string, string>} */
const ERASED = {
  pass: gettext("the speech of %(player)s"),
  nominate: gettext("the nomination of %(target)s by %(player)s"),
  vote: gettext("the vote of %(player)s"),
  ask_vote: gettext("the request of %(player)s for the vote"),
  reveal: gettext("the turned card of %(player)s"),
  revenge: gettext("the choice of %(player)s"),
};

/** What an undo takes with it. It says nothing of a night's choice but who made it. @param {ConsoleView} view @param {Command[]} commands */
function erasedWords(view, commands) {
  const other = view.step.phase === "night" ? gettext("the choice of %(player)s") : gettext("the phrases of %(player)s");
  const named = commands.map(({ actor, verb, target }) =>
    format(ERASED[verb] ?? other, { player: who(view, Number(actor)), target: target ? who(view, target) : "" }),
  );
  return format(gettext("This also erases what was done by phone since: %(things)s."), { things: [...new Set(named)].join("; ") });
}

/** @param {ConsoleView} view */
export async function undo(view) {
  const last = view.console.undo;
  if (last?.shown) {
    const warning = last.erases.length
      ? erasedWords(view, last.erases)
      : gettext("The players have already been shown what this did, and cannot unsee it.");
    if (!(await confirmed(gettext("Undo it anyway?"), warning, gettext("Undo")))) return;
  }
  const { ok } = await act(view, "undo", last?.shown ? { option: "confirmed" } : {});
  if (!ok || !last) return;
  const { verb, target } = last.command;
  toast(format(UNDONE[verb] ?? gettext("Your last entry is taken back."), { player: target ? who(view, target) : "" }));
}
