// Events as sentences.
import { format, gettext, ngettext } from "../i18n.js";
import { actOf, candidateName, FOULS, powerOf, powers, roleName, sideOf, who, whoAll } from "./words.js";

/** @import {Answer, GameEvent, Move, Shot, Tally, View} from "./types.js" */

/** @type {Record<string, string>} */
const NEWS = {
  killed: gettext("%(player)s was killed in the night."),
  attempt: gettext("%(player)s was shot at, and survived."),
  crossfire: gettext("%(player)s was killed in a crossfire."),
};

/** @type {Record<string, string>} */
const DEPARTURES = {
  left: gettext("%(player)s left the game."),
  fouls: gettext("%(player)s is out with four fouls."),
  removed: gettext("%(player)s was removed from the game."),
};

/** @type {Record<string, string>} */
const NOBODY_LEAVES = {
  no_nominee: gettext("Nobody was nominated, so nobody leaves."),
  no_votes: gettext("Nobody voted, so nobody leaves."),
  no_one: gettext("No player got more votes than “No one”, so nobody leaves."),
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
 * What a night's choice told its owner.
 * @param {Answer | GameEvent} answer @param {string | null} role The owner's card. @param {View} view
 */
export function answerSentence({ verb, target, result }, role, view) {
  const power = powerOf(view, verb, role);
  const player = who(view, target);
  if (result === null) return format(power?.no_result ?? gettext("The choice of %(player)s gave no result."), { player });
  if (typeof result === "boolean") return format((result ? power?.yes : power?.no) ?? "", { player });
  const found = typeof result === "string" ? { role: roleName(view, result) } : { players: whoAll(view, result) || gettext("No one") };
  return format(power?.answer ?? "", { player, role: found.role ?? "", players: found.players ?? "" });
}

/** @param {Shot} shot @param {View} view */
function shotSentence({ side, target, blind }, view) {
  const cards = Object.values(view.words.cards).filter((card) => card.side === side);
  const power = cards.flatMap((card) => Object.values(card.powers)).find((one) => one.shot);
  const sentence = (blind && power?.blind_shot) || power?.shot;
  return target && sentence ? format(sentence, { target: who(view, target) }) : undefined;
}

/** @param {Move | GameEvent} move @param {string | null | undefined} role Its owner's card. @param {View} view */
export function moveSentence({ seat, verb, target }, role, view) {
  const power = powerOf(view, verb, role);
  return power && format(target ? power.log : power.log_no_one, { player: seat ? who(view, seat) : "", target: target ? who(view, target) : "" });
}

/** Who would fire for the team, as its picks stand. @param {View} view */
export function teamShotSentence(view) {
  const shot = view.mine?.team_shot;
  return shot && format(gettext("%(player)s will shoot %(target)s."), { player: who(view, shot.shooter), target: who(view, shot.target) });
}

/** @param {number} seat @param {View} view */
export const silencedSentence = (seat, view) => format(powers(view).find((power) => power.silences)?.announced ?? "", { player: who(view, seat) });

/**
 * What came between a night's choices and their targets.
 * @param {{worked?: {source: number, verb: string, target: number}[], vested?: number[]} | GameEvent} night @param {View} view
 * @returns {string[]}
 */
export const hindrances = ({ worked = [], vested = [] }, view) => [
  ...worked.map((/** @type {{source: number, verb: string, target: number}} */ { source, verb, target }) =>
    format(powerOf(view, verb, roleAt(view, source))?.worked ?? "", { player: who(view, target) }),
  ),
  ...vested.map((/** @type {number} */ seat) => format(gettext("A vest saves %(player)s, and is spent."), { player: who(view, seat) })),
];

/**
 * A count's lines. Where anyone can be voted for, only those with a vote, and no one as candidate 0.
 * @param {{tally: Tally[], no_one?: Omit<Tally, "candidate">} | GameEvent} ballot
 * @returns {Tally[]}
 */
export const tallyLines = ({ tally, no_one }) => (no_one ? [...tally, { candidate: 0, ...no_one }].filter((line) => line.count) : tally);

/** Those who won by a goal of their own. @param {number[]} winners @param {(string | null)[]} roles By seat. @param {View} view */
export const ownWins = (winners, roles, view) =>
  winners.flatMap((seat) => {
    const won = view.words.cards[roles[seat - 1] ?? ""]?.won;
    return won ? [format(won, { player: who(view, seat) })] : [];
  });

/** @param {[number, string]} news @param {View} view */
function newsSentence([seat, outcome], view) {
  const rescue = outcome === "attempt" && powers(view).find((power) => power.announced && !power.silences)?.announced;
  return format(rescue || NEWS[outcome], { player: who(view, seat) });
}

/** @param {Tally} line @param {View} view */
function tallySentence({ candidate, count, voters }, view) {
  const values = { player: candidateName(view, candidate), count, seats: voters.join(", ") };
  const sentence = voters.length
    ? ngettext("%(player)s: %(count)s vote, from seat %(seats)s.", "%(player)s: %(count)s votes, from seats %(seats)s.", count)
    : ngettext("%(player)s: %(count)s vote.", "%(player)s: %(count)s votes.", count);
  return format(sentence, values);
}

/** @param {View} view @param {number} seat @returns {string | null} */
const roleAt = (view, seat) =>
  view.seats?.[seat - 1].role ?? view.console?.roles[seat - 1] ?? (view.mine?.seat === seat ? view.mine.role : (new Map(view.mine?.team).get(seat) ?? null));

/**
 * Each teller gets the event, a function that fills a sentence's usual placeholders, and the view.
 * @typedef {(text: string, values?: Record<string, string | number>) => string} Fill
 * @type {Record<string, (event: GameEvent, fill: Fill, view: View) => (string | false | undefined)[]>}
 */
const TELLERS = {
  start: ({ by_hand }) => [by_hand ? gettext("The cards were dealt by hand.") : gettext("The cards are shuffled.")],
  card: (_, fill) => [fill(gettext("%(player)s drew a card: %(role)s."))],
  team: (event, fill, view) => [
    fill(view.words.cards[event.of]?.members ?? sideOf(view, event.seats[0][1]).members ?? gettext("These know each other: %(team)s."), {
      team: whoAll(view, event.seats.map((/** @type {[number, string]} */ [seat]) => seat)),
    }),
  ],
  immunity: (_, fill) => [fill(gettext("Immunity for this game: %(players)s."))],
  move: (event, _, view) => [moveSentence(event, event.seat && roleAt(view, event.seat), view)],
  struck: (_, fill) => [fill(gettext("The choice of %(player)s was struck out."))],
  night: (event, _, view) => [...event.shots.map((/** @type {Shot} */ shot) => shotSentence(shot, view)), ...hindrances(event, view)],
  answer: (event, fill, view) => [
    fill(gettext("%(player)s learned: %(answer)s"), { answer: answerSentence(event, roleAt(view, event.seat), view) }),
  ],
  morning: ({ news, miss, blind, silenced = [] }, _, view) => [
    ...news.map((/** @type {[number, string]} */ item) => newsSentence(item, view)),
    miss ? gettext("The Mafia missed. Nobody died.") : !news.length && gettext("Nobody died in the night."),
    blind && gettext("A shot was fired blind."),
    ...silenced.map((/** @type {number} */ seat) => silencedSentence(seat, view)),
  ],
  out: (event, fill) => [DEPARTURES[event.how] && fill(DEPARTURES[event.how])],
  revealed: (_, fill) => [fill(gettext("The card of %(player)s: %(role)s."))],
  reveal: (_, fill, view) => [fill(actOf(view, "reveal")?.log ?? "")],
  revenge: ({ target }, fill, view) => [fill(actOf(view, "revenge")?.[target ? "log" : "log_no_one"] ?? "")],
  speech: ({ seat, round, seconds }, fill, view) => {
    if (seconds) return [];
    const silenced = view.log.some((event) => event.kind === "morning" && event.round === round && event.silenced?.includes(seat));
    return [fill(silenced ? gettext("%(player)s is silenced, and loses this speech.") : gettext("%(player)s loses this speech for three fouls."))];
  },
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
  ballot: ({ tally, no_one, not_cast }, fill, view) => [
    ...tallyLines({ tally, no_one }).map((line) => tallySentence(line, view)),
    not_cast.length > 0 && fill(gettext("Cast no vote: %(seats)s."), { seats: not_cast.join(", ") }),
  ],
  tie: (_, fill) => [fill(gettext("A tie between %(players)s. They speak, and the table votes again."))],
  lift: ({ yes, hands }, fill) => [
    hands
      ? fill(gettext("Hands for all the tied players leaving: %(count)s."), { count: hands })
      : yes.length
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
  result: ({ result, winners = [], roles }, _, view) => [view.words.results[result], ...ownWins(winners, roles, view)],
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
      role: event.role ? roleName(view, event.role) : "",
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
