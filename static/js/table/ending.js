// How a game ended, and how it went for you, in words. And the order in which its cards are turned up.
import { format, gettext } from "../i18n.js";
import { roleName, sideOf, who, whoAll } from "./words.js";

/** @import {GameView} from "./types.js" */

const MOST_MS_A_CARD = 380;
const ALL_CARDS_MS = 4200;

/** The style that delays a seat's card: the town's plain ones go first, and its enemies' last. @param {GameView} view @param {number} seat */
export function turnOf(view, seat) {
  const cards = Object.values(view.words.cards);
  const plainSide = (cards.find(({ plain }) => plain) ?? cards[0])?.side;
  const suspense = (/** @type {string | null} */ role) => {
    const card = view.words.cards[role ?? ""];
    return card?.plain ? 0 : card?.side === plainSide ? 1 : 2;
  };
  const order = [...view.seats].sort((one, other) => suspense(one.role) - suspense(other.role));
  const each = Math.min(MOST_MS_A_CARD, ALL_CARDS_MS / order.length);
  return { "--turn": `${Math.round(each * (1 + order.findIndex((other) => other.seat === seat)))}ms` };
}

/** Whose going out decided it. @param {GameView} view */
export function lastBlow(view) {
  const outs = view.log.filter(({ kind }) => kind === "out");
  const last = outs[outs.length - 1];
  if (!last || !view.words.sides[view.game.result ?? ""]) return "";
  const seats = outs.filter(({ round, how }) => round === last.round && how === last.how).map(({ seat }) => seat);
  /** @type {Record<string, string>} */
  const sentences = {
    voted: gettext("It ended on day %(round)s, with the vote against %(players)s."),
    killed: gettext("It ended in round %(round)s, with the killing of %(players)s."),
  };
  const sentence = sentences[last.how] ?? gettext("It ended in round %(round)s, when the table lost %(players)s.");
  return format(sentence, { round: last.round, players: whoAll(view, seats) });
}

/** Those who won by a goal of their own. @param {GameView} view */
export function ownWins(view) {
  const { game, seats, words } = view;
  const others = seats.filter(
    ({ seat, role }) => role && game.winners.includes(seat) && sideOf(view, role) !== words.sides[game.result ?? ""],
  );
  const named = others.map(({ seat, role }) => `${who(view, seat)}, ${roleName(view, role ?? "")}`);
  return named.length ? format(gettext("A win of their own: %(players)s."), { players: named.join("; ") }) : "";
}

/** @param {GameView} view */
export function ownStory(view) {
  const { game, mine, words, log } = view;
  if (!mine?.role || game.result === "void") return "";
  const won = game.winners.includes(mine.seat);
  const lost = words.sides[game.result ?? ""] ? gettext("You lost as %(card)s.") : gettext("You drew as %(card)s.");
  const out = log.find(({ kind, seat }) => kind === "out" && seat === mine.seat);
  /** @type {Record<string, string>} */
  const fates = {
    voted: gettext("The table voted you out on day %(round)s."),
    killed: gettext("You were killed in round %(round)s."),
  };
  const fate = out
    ? (fates[out.how] ?? gettext("You were out from round %(round)s."))
    : gettext("You lasted to the end.");
  return format(`${won ? gettext("You won as %(card)s!") : lost} ${fate}`, {
    card: roleName(view, mine.role),
    round: out?.round ?? 0,
  });
}
