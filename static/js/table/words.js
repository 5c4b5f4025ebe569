// What people read in place of the permanent keys.
import { format, gettext, pgettext } from "../i18n.js";
import { memberAt } from "./store.js";

/** @import {View} from "./types.js" */

/** @type {Record<string, string>} */
export const VARIANTS = {
  classic: pgettext("variant", "Classic"),
  city: pgettext("variant", "City"),
  club: pgettext("variant", "Club"),
  party: pgettext("variant", "Party"),
};

/** @type {Record<string, [name: string, side: string, description: string]>} */
const ROLES = {
  civilian: [pgettext("role", "Civilian"), "town", gettext("Sleeps at night. By day, listens, argues and votes.")],
  citizen: [pgettext("role", "Citizen"), "town", gettext("Sleeps at night. By day, listens, argues and votes.")],
  sheriff: [pgettext("role", "Sheriff"), "town", gettext("Checks one player a night and learns whether they are black.")],
  commissioner: [
    pgettext("role", "Commissioner"),
    "town",
    gettext("Checks one player a night. Only a plain Mafia card shows up as Mafia."),
  ],
  police: [pgettext("role", "Police"), "town", gettext("Checks one player a night and learns whether they are Mafia.")],
  doctor: [pgettext("role", "Doctor"), "town", gettext("Protects one player a night from being shot.")],
  seductress: [pgettext("role", "Seductress"), "town", gettext("Blocks one player a night, so that their action fails.")],
  lover: [pgettext("role", "Lover"), "town", gettext("Visits one player a night and cancels their action.")],
  terrorist: [
    pgettext("role", "Terrorist"),
    "town",
    gettext("Plays for the town, and may blow up one player at the cost of dying too."),
  ],
  mafia: [
    pgettext("role", "Mafia"),
    "mafia",
    gettext("Knows the team, shoots at night and passes for an honest player by day."),
  ],
  don: [
    pgettext("role", "Don"),
    "mafia",
    gettext("Leads the Mafia and spends the nights looking for the town's investigator."),
  ],
  maniac: [pgettext("role", "Maniac"), "maniac", gettext("Shoots one player a night, and wins alone.")],
};

/** @param {string} role @param {string} [variant] */
export const roleName = (role, variant) =>
  role === "don" && variant === "club" ? pgettext("role", "Mafia Don") : ROLES[role][0];

/** @param {string} role */
export const sideOf = (role) => ROLES[role][1];

/** @param {string} role */
export const roleDescription = (role) => ROLES[role][2];

/** @type {Record<string, {name: string, icon: string, aim: string}>} */
export const SIDES = {
  town: { name: pgettext("side", "Town"), icon: "heart", aim: gettext("You win when every killer is out of the game.") },
  mafia: { name: pgettext("side", "Mafia"), icon: "spade", aim: gettext("You win by killing until your team controls the vote.") },
  maniac: { name: pgettext("side", "Maniac"), icon: "bolt", aim: gettext("You win by being one of the last to live.") },
};

/** @type {Record<string, string>} */
export const RESULTS = {
  town: gettext("The town wins"),
  mafia: gettext("The Mafia win"),
  maniac: gettext("The Maniac wins"),
  draw: gettext("A draw"),
  void: gettext("The game does not count"),
};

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

const lists = new Intl.ListFormat(document.documentElement.lang);

/** @param {View} view @param {number[]} seats */
export const whoAll = (view, seats) => lists.format(seats.map((seat) => who(view, seat)));

/** @param {{phase: string, round: number}} moment A step or an event. */
export function phaseName({ phase, round }) {
  if (phase === "deal") return gettext("The deal");
  return format(phase === "night" ? gettext("Night %(round)s") : gettext("Day %(round)s"), { round });
}

/** @type {Record<string, string>} */
const NIGHT_STEPS = {
  shot: gettext("The Mafia shoot"),
  checks: gettext("The Sheriff and the Don check"),
  everyone: gettext("Everyone makes a choice"),
  mafia: gettext("The Mafia wake"),
  seductress: gettext("The Seductress wakes"),
  lover: gettext("The Lover wakes"),
  maniac: gettext("The Maniac wakes"),
  doctor: gettext("The Doctor wakes"),
  commissioner: gettext("The Commissioner wakes"),
  sheriff: gettext("The Sheriff wakes"),
  don: gettext("The Don wakes"),
};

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
  if (game.result) return RESULTS[game.result];
  if (step.kind === "night" || step.kind === "signal") return NIGHT_STEPS[step.key] ?? phaseName(step);
  const title = step.silent ? gettext("Silent turn: %(player)s") : (STEPS[step.kind] ?? phaseName(step));
  return step.seat ? format(title, { player: who(view, step.seat) }) : title;
}
