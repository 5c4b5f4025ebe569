// Events as sentences.
import { format, gettext, ngettext } from "../i18n.js";
import { FOULS, RESULTS, roleName, who, whoAll } from "./words.js";

/** @import {Answer, GameEvent, Tally, View} from "./types.js" */

/** @type {Record<string, string>} */
const NEWS = {
  killed: gettext("%(player)s was killed in the night."),
  attempt: gettext("%(player)s was shot at, and saved by the Doctor."),
  crossfire: gettext("%(player)s was killed in a crossfire."),
};

/** @type {Record<string, string>} */
const DEPARTURES = {
  left: gettext("%(player)s left the game."),
  fouls: gettext("%(player)s is out with four fouls."),
  removed: gettext("%(player)s was removed from the game."),
};

/** @type {Record<string, [aimed: string, withheld: string]>} */
const MOVES = {
  shoot: [gettext("%(player)s aimed at %(target)s."), gettext("%(player)s aimed at no one.")],
  check: [gettext("%(player)s checked %(target)s."), gettext("%(player)s checked no one.")],
  heal: [gettext("%(player)s protected %(target)s."), gettext("%(player)s protected no one.")],
  block: [gettext("%(player)s blocked %(target)s."), gettext("%(player)s blocked no one.")],
  bomb: [gettext("%(player)s bombed %(target)s."), gettext("%(player)s kept the bomb.")],
};

/** @type {Record<string, string>} */
const NOBODY_LEAVES = {
  no_nominee: gettext("Nobody was nominated, so nobody leaves."),
  no_votes: gettext("Nobody voted, so nobody leaves."),
  tie: gettext("The vote is tied, so nobody leaves."),
  lift: gettext("The tied players all stay."),
  first_day: gettext("The first day protects the nominee, so nobody leaves."),
};

/** @type {Record<string, string>} */
const CORRECTIONS = {
  changed: gettext("The moderator changed a choice."),
  struck: gettext("The moderator struck out a choice."),
  undone: gettext("The moderator took back the last step."),
};

/**
 * What a check, or Party's heal, told its owner.
 * @param {Answer | GameEvent} answer @param {string | null} role The owner's card. @param {View} view
 */
export function answerSentence({ verb, target, result }, role, view) {
  let [yes, no] = [gettext("%(player)s is Mafia."), gettext("%(player)s is not Mafia.")];
  if (verb === "heal") {
    [yes, no] = [gettext("Protecting %(player)s saved a life."), gettext("Protecting %(player)s saved no life.")];
  } else if (role === "don" && view.game?.cards.includes("commissioner")) {
    [yes, no] = [gettext("%(player)s is the Commissioner."), gettext("%(player)s is not the Commissioner.")];
  } else if (role === "don") {
    [yes, no] = [gettext("%(player)s is the Sheriff."), gettext("%(player)s is not the Sheriff.")];
  }
  const sentence = result === null ? gettext("The check of %(player)s gave no result.") : result ? yes : no;
  return format(sentence, { player: who(view, target) });
}

/** @param {Tally} line @param {View} view */
function tallySentence({ candidate, count, voters }, view) {
  const values = { player: who(view, candidate), count, seats: voters.join(", ") };
  const sentence = voters.length
    ? ngettext("%(player)s: %(count)s vote, from seat %(seats)s.", "%(player)s: %(count)s votes, from seats %(seats)s.", count)
    : ngettext("%(player)s: %(count)s vote.", "%(player)s: %(count)s votes.", count);
  return format(sentence, values);
}

/** @param {View} view @param {number} seat @returns {string | null} */
const roleAt = (view, seat) =>
  view.seats?.[seat - 1].role ?? view.console?.roles[seat - 1] ?? (view.mine?.seat === seat ? view.mine.role : null);

/**
 * Each teller gets the event, a function that fills a sentence's usual placeholders, and the view.
 * @typedef {(text: string, values?: Record<string, string | number>) => string} Fill
 * @type {Record<string, (event: GameEvent, fill: Fill, view: View) => (string | false | undefined)[]>}
 */
const TELLERS = {
  start: () => [gettext("The cards are shuffled.")],
  card: (_, fill) => [fill(gettext("%(player)s drew a card: %(role)s."))],
  team: (event, fill, view) => [
    fill(gettext("The black team: %(team)s."), {
      team: whoAll(view, event.seats.map((/** @type {[number, string]} */ [seat]) => seat)),
    }),
  ],
  immunity: (_, fill) => [fill(gettext("Immunity for this game: %(players)s."))],
  move: (event, fill) => [MOVES[event.verb] && fill(MOVES[event.verb][event.target ? 0 : 1])],
  struck: (_, fill) => [fill(gettext("The choice of %(player)s was struck out."))],
  night: (event, _, view) =>
    event.shots.map((/** @type {{side: string, target: number | null, blind: boolean}} */ shot) => {
      const sentences =
        shot.side === "maniac"
          ? [gettext("The Maniac shot at %(target)s."), gettext("The Maniac shot blind, at %(target)s.")]
          : [gettext("The Mafia shot at %(target)s."), gettext("The Mafia shot blind, at %(target)s.")];
      return shot.target && format(sentences[Number(shot.blind)], { target: who(view, shot.target) });
    }),
  answer: (event, fill, view) => [
    fill(gettext("%(player)s learned: %(answer)s"), { answer: answerSentence(event, roleAt(view, event.seat), view) }),
  ],
  morning: ({ news, miss, blind }, _, view) => [
    ...news.map((/** @type {[number, string]} */ [seat, outcome]) => format(NEWS[outcome], { player: who(view, seat) })),
    miss ? gettext("The Mafia missed. Nobody died.") : !news.length && gettext("Nobody died in the night."),
    blind && gettext("A shot was fired blind."),
  ],
  out: (event, fill) => [DEPARTURES[event.how] && fill(DEPARTURES[event.how])],
  revealed: (_, fill) => [fill(gettext("The card of %(player)s: %(role)s."))],
  speech: (event, fill) => [!event.seconds && fill(gettext("%(player)s loses this speech for three fouls."))],
  foul: ({ count, reason }, fill) => [
    FOULS[reason]
      ? fill(gettext("Foul %(count)s for %(player)s: %(reason)s."), { count, reason: FOULS[reason] })
      : fill(gettext("Foul %(count)s for %(player)s."), { count }),
  ],
  nomination: (_, fill) => [fill(gettext("%(player)s nominated %(target)s."))],
  best_move: (_, fill) => [fill(gettext("Best move: %(player)s named %(players)s."))],
  no_vote: ({ why }) => [
    why === "removal" ? gettext("A player was removed, so there is no vote today.") : gettext("Day 1 has no vote."),
  ],
  ballot: ({ tally, not_cast }, fill, view) => [
    ...tally.map((/** @type {Tally} */ line) => tallySentence(line, view)),
    not_cast.length > 0 && fill(gettext("Cast no vote: %(seats)s."), { seats: not_cast.join(", ") }),
  ],
  tie: (_, fill) => [fill(gettext("A tie between %(players)s. They speak, and the table votes again."))],
  lift: ({ yes }, fill) => [
    yes.length
      ? fill(gettext("For all the tied players leaving: %(seats)s."), { seats: yes.join(", ") })
      : gettext("Nobody voted for all the tied players leaving."),
  ],
  verdict: ({ seats, why }, fill) => {
    if (!seats.length) return [NOBODY_LEAVES[why]];
    if (why === "lone_nominee") return [fill(gettext("%(players)s is the only nominee, and leaves without a vote."))];
    return [fill(seats.length > 1 ? gettext("%(players)s are voted out.") : gettext("%(players)s is voted out."))];
  },
  correction: ({ what }) => [CORRECTIONS[what]],
  automated: () => [gettext("The site now runs the game.")],
  result: ({ result }) => [RESULTS[result]],
};

/**
 * The sentences that tell an event: none for one that needs no telling, or that this page does not know.
 * @param {GameEvent} event @param {View} view
 * @returns {string[]}
 */
export function eventSentences(event, view) {
  /** @type {Fill} */
  const fill = (text, values) =>
    format(text, {
      player: event.seat ? who(view, event.seat) : "",
      target: event.target ? who(view, event.target) : "",
      players: text.includes("(players)") ? whoAll(view, event.targets ?? event.seats) : "",
      role: event.role ? roleName(event.role, view.game?.variant) : "",
      ...values,
    });
  return /** @type {string[]} */ ((TELLERS[event.kind]?.(event, fill, view) ?? []).filter(Boolean));
}

/**
 * The log in the order that it is told: the night's news belongs under the heading of the day.
 * @param {GameEvent[]} log
 */
export function inTellingOrder(log) {
  /** @type {GameEvent[]} */
  const told = [];
  for (const event of log) {
    const opensDay = event.kind === "phase" && event.phase === "day";
    const news = opensDay ? told.findLastIndex(({ kind, at }) => kind === "morning" && at === event.at) : -1;
    told.splice(news < 0 ? told.length : news, 0, event);
  }
  return told;
}

const SECRET = new Set(["card", "team", "deck", "move", "struck", "night", "answer"]);

/** Whether showing this event would tell an onlooker something about a card. @param {GameEvent} event */
export const isSecret = (event) => SECRET.has(event.kind) || (event.phase === "night" && event.kind === "claim");
