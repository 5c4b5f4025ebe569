// What people read in place of the permanent keys. Those of cards, sides and variants come from the server.
import { format, gettext, pgettext } from "../i18n.js";
import { memberAt } from "./store.js";

/** @import {Power, View, Worded} from "./types.js" */

/** @param {Worded} view @param {string} role */
export const roleName = ({ words }, role) => words.cards[role]?.name ?? "";

/** @param {Worded} view @param {string} role */
export const sideOf = ({ words }, role) => words.sides[words.cards[role].side];

/** Every power of the cards in play. @param {Worded} view */
export const powers = ({ words }) => Object.values(words.cards).flatMap((card) => Object.values(card.powers));

/**
 * A card's power, or where the card is not known, the first that has this verb.
 * @param {Worded} view @param {string} verb @param {string | null} [role]
 * @returns {Power | undefined}
 */
export const powerOf = ({ words }, verb, role) =>
  [words.cards[role ?? ""], ...Object.values(words.cards)].find((card) => card?.powers[verb])?.powers[verb];

/** @param {View} view @param {string} verb */
export const ownPower = (view, verb) => view.words.cards[view.mine?.role ?? ""]?.powers[verb];

/** Something that a card in play does by day, in the open. @param {Worded} view @param {string} verb */
export const actOf = ({ words }, verb) => Object.values(words.cards).find((card) => card.acts?.[verb])?.acts?.[verb];

/** @type {Record<string, string>} */
export const WAYS_OUT = {
  killed: pgettext("seat", "Killed"),
  voted: pgettext("seat", "Voted out"),
  left: pgettext("seat", "Left"),
  fouls: pgettext("seat", "Four fouls"),
  removed: pgettext("seat", "Removed"),
};

/** @type {Record<string, string>} */
export const FOULS = {
  shout: pgettext("foul", "a shout"),
  interruption: pgettext("foul", "an interruption"),
  night_speech: pgettext("foul", "speaking at night"),
  shown_card: pgettext("foul", "showing a card"),
  wrong_name: pgettext("foul", "a wrong name for a player"),
  hundred_percent: pgettext("foul", "saying “a hundred percent”"),
};

/** A player in a sentence: "Ann (4)". @param {View} view @param {number} seat */
export function who(view, seat) {
  const name = memberAt(view, seat)?.name;
  return name ? `${name}\u00a0(${seat})` : format(gettext("Seat %(seat)s"), { seat });
}

/** A player, or for a choice of none of them, "No one". @param {View} view @param {number | null | undefined} seat */
export const candidateName = (view, seat) => (seat ? who(view, seat) : gettext("No one"));

/** @param {View} view */
export const revengeNotice = (view) => format(actOf(view, "revenge")?.notice ?? "", { player: who(view, view.step?.seat ?? 0) });

const lists = new Intl.ListFormat(document.documentElement.lang);

/** @param {View} view @param {number[]} seats */
export const whoAll = (view, seats) => lists.format(seats.map((seat) => who(view, seat)));

/** @param {{phase: string, round: number}} moment A step or an event. */
export function phaseName({ phase, round }) {
  if (phase === "deal") return gettext("The deal");
  return format(phase === "night" ? gettext("Night %(round)s") : gettext("Day %(round)s"), { round });
}

/** @type {Record<string, string>} */
const STEPS = {
  deal: gettext("The cards are on the table"),
  dusk: gettext("The town falls asleep"),
  meeting: gettext("The Mafia meet"),
  night_review: gettext("The night is ending"),
  morning: gettext("The town wakes up"),
  best_move: gettext("Best move: %(player)s"),
  last_word: gettext("Last word: %(player)s"),
  speech: gettext("%(player)s speaks"),
  tie_speech: gettext("Tie speech: %(player)s"),
  discussion: gettext("Open discussion"),
  ballot: gettext("The table votes"),
  vote_review: gettext("The votes are being counted"),
  lift: gettext("Do all the tied players leave?"),
};

/** What is going on, in words that anyone may see. @param {View} view */
export function stepTitle(view) {
  const { step, game } = view;
  if (!step || !game) return "";
  if (game.result) return view.words.results[game.result];
  if (step.kind === "revenge" || step.key === "revenge") return actOf(view, "revenge")?.title ?? phaseName(step);
  if (step.kind === "night" || step.kind === "signal") return view.words.steps[step.key]?.title ?? phaseName(step);
  const title = step.silent ? gettext("Silent turn: %(player)s") : (STEPS[step.kind] ?? phaseName(step));
  return step.seat ? format(title, { player: who(view, step.seat) }) : title;
}
