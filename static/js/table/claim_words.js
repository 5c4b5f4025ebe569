// What a claim says in words, and which seat the black team's plan names.

import { format, gettext, pgettext } from "../i18n.js";
import { botLine } from "./bot_lines.js";

/**
 * @typedef {object} Claim
 * @property {number} seat
 * @property {string} verb
 * @property {number[]} targets
 * @property {string | null} option
 * @property {number} round
 * @property {string} phase
 * @property {number} at
 * @property {string[]} [lines] A bot's own sentences, which speak of the seats and the day below.
 * @property {number} [to]
 * @property {number} [subject]
 * @property {number} [about]
 * @property {number} [day]
 *
 * @typedef {object} Context
 * @property {(seat: number) => string} name
 * @property {(role: string) => string} role
 *
 * @typedef {Record<string, () => string[]>} Wordings
 */

/** @type {Wordings} */
const SUSPECT = {
  plain: () => [gettext("I suspect %(player)s."), gettext("I do not believe %(player)s.")],
  check: () => [
    gettext("A check points at %(player)s. That is enough for me."),
    gettext("I am going with the check: %(player)s has to go."),
    gettext("Remember the check on %(player)s."),
  ],
  claim: () => [
    gettext("The story from %(player)s does not add up."),
    gettext("I do not buy the claim from %(player)s."),
  ],
  counterclaim: () => [
    gettext("One card, more than one claim. I think %(player)s is lying."),
    gettext("Those claims cannot all be true, and I doubt %(player)s."),
  ],
  vote: () => [
    gettext("I do not like how %(player)s voted."),
    gettext("Look at the votes: %(player)s is helping the Mafia."),
    gettext("That vote from %(player)s was no vote for the town."),
  ],
  nomination: () => [
    gettext("%(player)s goes after the wrong people."),
    gettext("%(player)s pushed against someone I think is red."),
    gettext("Look at whom %(player)s wanted out. I do not like it."),
  ],
  death: () => [
    gettext("Someone accused %(player)s and did not live. I noticed."),
    gettext("The dead pointed at %(player)s. I am listening to them."),
  ],
  defence: () => [
    gettext("%(player)s is covering for a suspect."),
    gettext("%(player)s trusts the wrong people."),
  ],
  accused_me: () => [
    gettext("I am red, so why is %(player)s after me?"),
    gettext("%(player)s wants me out, and that only helps the Mafia."),
    gettext("%(player)s picked on me. I think that is a black move."),
  ],
  table: () => [
    gettext("I have the same doubts about %(player)s."),
    gettext("Let us not split the vote. I say %(player)s too."),
    gettext("%(player)s has been named already, and I agree."),
  ],
  quiet: () => [gettext("%(player)s is too quiet."), gettext("We have heard very little from %(player)s.")],
  hunch: () => [
    gettext("Only a hunch, but I am watching %(player)s."),
    gettext("Something feels off about %(player)s."),
    gettext("No proof yet. My guess is %(player)s."),
    gettext("If I had to name someone, it would be %(player)s."),
  ],
};

/** @type {Wordings} */
const TRUST = {
  plain: () => [gettext("I trust %(player)s."), gettext("I am with %(player)s.")],
  check: () => [
    gettext("A check speaks for %(player)s."),
    gettext("Leave %(player)s alone: the check was red."),
  ],
  claim: () => [gettext("I believe the claim from %(player)s."), gettext("The story from %(player)s holds up.")],
  vote: () => [gettext("%(player)s votes like the town."), gettext("The votes speak well of %(player)s.")],
  nomination: () => [
    gettext("%(player)s goes after the right people."),
    gettext("%(player)s and I doubt the same people."),
  ],
  defence: () => [
    gettext("%(player)s stands up for the right people."),
    gettext("%(player)s backs players I think are red."),
  ],
  hunch: () => [
    gettext("%(player)s feels red to me."),
    gettext("I have a good feeling about %(player)s."),
    gettext("For now I have nothing against %(player)s."),
  ],
};

/** @type {Wordings} */
const REMARKS = {
  greeting: () => [gettext("Good morning, town."), gettext("Hello, everyone."), gettext("Let us find the Mafia.")],
  unsure: () => [
    gettext("I have too little to go on. I am listening."),
    gettext("I will not point at anyone without a reason."),
    gettext("Nothing stands out to me yet."),
  ],
  innocent: () => [
    gettext("I am red. You have the wrong player."),
    gettext("I play for the town."),
    gettext("Losing me only helps the Mafia."),
  ],
  agree: () => [gettext("I agree."), gettext("That makes sense to me.")],
  farewell: () => [gettext("Good luck, town."), gettext("That is all from me. Vote with care.")],
  my_vote: () => [gettext("I stand by my vote."), gettext("I voted as I thought best.")],
};

/** @type {Wordings} */
const TEAM_REMARKS = {
  greeting: () => [gettext("Good evening, partners."), gettext("So it is us. Let us get to work.")],
  unsure: () => [gettext("Name a target and I will follow."), gettext("I have no favourite. You choose.")],
  agree: () => [
    gettext("Agreed. I will follow that plan."),
    gettext("Good plan. I am in."),
    gettext("That plan suits me."),
  ],
};

/** @type {Record<string, () => string>} */
const ASK_A_SEAT = {
  suspect: () => gettext("%(player)s, whom do you suspect?"),
  trust: () => gettext("%(player)s, whom do you trust?"),
  why: () => gettext("%(player)s, why do you think so?"),
  role: () => gettext("%(player)s, what is your card?"),
  vote: () => gettext("%(player)s, explain your vote."),
};

/** @type {Record<string, () => string>} */
const ASK_THE_TABLE = {
  suspect: () => gettext("Everyone: whom do you suspect?"),
  trust: () => gettext("Everyone: whom do you trust?"),
  why: () => gettext("Everyone: give your reasons."),
  role: () => gettext("Everyone: what are your cards?"),
  vote: () => gettext("Everyone: explain your votes."),
};

/**
 * @param {Claim} claim
 * @returns {string[]}
 */
function planWordings({ targets, option }) {
  if (option === "claimant_first") {
    return [
      gettext("Our targets, in order: %(players)s. But anyone who claims a check goes first."),
      gettext("If someone claims a check, we shoot them first. Otherwise, in order: %(players)s."),
    ];
  }
  return targets.length === 1
    ? [gettext("Let us shoot %(player)s."), gettext("I suggest %(player)s as our target.")]
    : [gettext("Our targets, in order: %(players)s."), gettext("One a night, in this order: %(players)s.")];
}

/**
 * @param {Claim} claim
 * @returns {string[] | undefined}
 */
function wordings(claim) {
  const option = claim.option ?? "plain";
  switch (claim.verb) {
    case "claim_role":
      return [gettext("My card is %(role)s."), gettext("I am opening my card: %(role)s.")];
    case "claim_black":
      return [gettext("I checked %(player)s: black."), gettext("My check says that %(player)s is Mafia.")];
    case "claim_red":
      return [gettext("I checked %(player)s: red."), gettext("My check on %(player)s came back clean.")];
    case "suspect":
      return (SUSPECT[option] ?? SUSPECT.plain)?.();
    case "trust":
      return (TRUST[option] ?? TRUST.plain)?.();
    case "remark":
      return ((claim.phase === "night" && TEAM_REMARKS[option]) || REMARKS[option])?.();
    case "ask":
      return [(claim.targets.length ? ASK_A_SEAT : ASK_THE_TABLE)[option]?.() ?? ""];
    case "plan":
      return planWordings(claim);
    default:
      return undefined;
  }
}

/**
 * A claim as its speaker would say it. The wording follows from the event alone, so every viewer reads the same line.
 * A claim from a later release, which has no words here, gives "".
 * @param {Claim} claim
 * @param {Context} context
 */
export function claimSentence(claim, context) {
  const lines = wordings(claim) ?? [];
  const line = botLine(claim.lines ?? []) ?? lines[(claim.at + claim.seat + claim.round) % lines.length] ?? "";
  const name = (/** @type {number | undefined} */ seat) => (seat ? context.name(seat) : "");
  const names = claim.targets.map((seat) => context.name(seat));
  return format(line, {
    player: names[0] ?? name(claim.subject),
    about: name(claim.about),
    to: name(claim.to),
    day: claim.day ?? "",
    players: names.join(", "),
    role: claim.verb === "claim_role" && claim.option ? context.role(claim.option) : "",
  });
}

/**
 * The label of a claim's button.
 * @param {string} verb
 */
export function claimLabel(verb) {
  /** @type {Record<string, string>} */
  const labels = {
    claim_role: gettext("My card is…"),
    claim_black: gettext("I checked: black"),
    claim_red: gettext("I checked: red"),
    suspect: gettext("I suspect…"),
    trust: gettext("I trust…"),
    remark: gettext("A quick word"),
    plan: gettext("Plan the shots"),
  };
  return labels[verb] ?? "";
}

/**
 * The label of a reason, a remark or a plan's rider.
 * @param {string} verb
 * @param {string} option
 */
export function claimOptionLabel(verb, option) {
  /** @type {Record<string, string>} */
  const labels = {
    check: pgettext("reason", "A check"),
    claim: pgettext("reason", "Their claim"),
    vote: pgettext("reason", "Their vote"),
    nomination: pgettext("reason", "Whom they accuse"),
    defence: pgettext("reason", "Whom they defend"),
    hunch: pgettext("reason", "A hunch"),
    counterclaim: pgettext("reason", "A rival claim"),
    death: pgettext("reason", "Who was killed"),
    accused_me: pgettext("reason", "They accused me"),
    table: pgettext("reason", "Others say so too"),
    quiet: pgettext("reason", "Too quiet"),
    greeting: pgettext("remark", "Hello"),
    unsure: pgettext("remark", "I am not sure"),
    innocent: pgettext("remark", "I am red"),
    agree: pgettext("remark", "I agree"),
    farewell: pgettext("remark", "Goodbye"),
    my_vote: pgettext("remark", "I stand by my vote"),
  };
  /** @type {Record<string, string>} */
  const topics = {
    suspect: gettext("Whom do you suspect?"),
    trust: gettext("Whom do you trust?"),
    why: gettext("Why?"),
    role: gettext("What is your card?"),
    vote: gettext("Why that vote?"),
  };
  if (verb === "ask") return topics[option] ?? "";
  return verb === "plan" ? gettext("Anyone who claims a check goes first") : (labels[option] ?? "");
}

/** @param {number} seat */
export function plannedShotSentence(seat) {
  return format(gettext("Your team's plan for tonight: shoot seat %(seat)s."), { seat });
}
