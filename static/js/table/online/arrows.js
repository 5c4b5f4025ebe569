// Accusations and votes, drawn from seat to seat.
import { html } from "../../ui.js";
import { serverNow, useTicking } from "../clock.js";
import { isTeamChannel, lastEvent, memberAt, useGame } from "../store.js";

/** @import {GameView, Tally} from "../types.js" */
/** @import {Box, Plan} from "./scene.js" */
/** @typedef {{from: number, to: number, kind: "suspicion" | "nomination" | "vote" | "aim", old?: boolean}} Arrow */
/** @typedef {{x: number, y: number}} Point */

const VOTES_MS = 6000;
const AFTER_A_BALLOT = new Set(["last_word", "tie_speech", "lift"]);
/** How many accusations are drawn in full. Round the felt the earlier ones stay, faintly. */
const NEWEST = 2;

/** Each seat's latest of today, oldest first. @param {GameView} view @returns {Arrow[]} */
function accusations({ log, step }) {
  /** @type {Map<number, Arrow>} */
  const latest = new Map();
  for (const { kind, round, phase, seat: from, verb, target, targets } of log) {
    if (round !== step.round || phase !== "day") continue;
    const to = target ?? targets?.[0];
    const earlier = latest.get(from)?.to === to ? latest.get(from) : null;
    if (kind === "nomination" || (kind === "claim" && (verb === "suspect" || verb === "claim_black"))) {
      latest.delete(from);
      latest.set(
        from,
        earlier?.kind === "nomination" ? earlier : { from, to, kind: kind === "claim" ? "suspicion" : "nomination" },
      );
    } else if (kind === "claim" && verb === "trust" && earlier?.kind === "suspicion") {
      latest.delete(from);
    }
  }
  return [...latest.values()].map((arrow, index) => ({ ...arrow, old: index < latest.size - NEWEST }));
}

/** @param {GameView} view @param {boolean} justVoted @returns {Arrow[]} */
function arrowsOf(view, justVoted) {
  const { step, mine } = view;
  const ballot = lastEvent(view, "ballot");
  if (step.kind === "ballot") {
    const to = mine?.choice?.verb === "vote" && mine.choice.target;
    return mine && to ? [{ from: mine.seat, to, kind: "vote" }] : [];
  }
  if (ballot && (justVoted || (ballot.round === step.round && AFTER_A_BALLOT.has(step.kind)))) {
    return ballot.tally.flatMap((/** @type {Tally} */ { candidate: to, voters }) =>
      voters.map((from) => ({ from, to, kind: "vote", old: ballot.not_cast.includes(from) })),
    );
  }
  if (step.phase === "day") return step.vote === "decided" ? [] : accusations(view);
  return mine && isTeamChannel(mine.chat) ? mine.picks.map(([from, to]) => ({ from, to: to ?? 0, kind: "aim" })) : [];
}

/** Where a line from a box's centre to a point leaves it, with the box at this scale. @param {Box} box @param {Point} to @param {number} scale */
function edge(box, to, scale) {
  const [dx, dy] = [to.x - box.x, to.y - box.y];
  const share = scale / Math.max(Math.abs(dx) / (box.width / 2), Math.abs(dy) / (box.height / 2));
  return { x: box.x + dx * share, y: box.y + dy * share };
}

/** Round the felt an arrow bends towards the middle. In a grid it bows to its left, clear of one that comes back. @param {Box} from @param {Box} to @param {Plan} plan */
function curve(from, to, { ring, all }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [pull, bow] = ring ? [0.55, 0.06] : [0, 0.2];
  const [x, y] = [from.x + dx / 2, from.y + dy / 2];
  const bend = { x: x + (all.x - x) * pull + dy * bow, y: y + (all.y - y) * pull - dx * bow };
  const [start, end] = [edge(from, bend, ring ? 1.04 : 0.35), edge(to, bend, ring ? 1.16 : 0.62)];
  return {
    start,
    line: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`,
    head: `translate(${end.x} ${end.y}) rotate(${(Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI})`,
  };
}

/** @param {{plan: Plan}} props */
export function Arrows({ plan }) {
  const view = useGame();
  const votedAt = lastEvent(view, "ballot")?.at ?? 0;
  const justVoted = useTicking(() => votedAt >= view.step.started && serverNow() - votedAt < VOTES_MS);
  const boxAt = (/** @type {number} */ seat) => plan.seats.get(memberAt(view, seat)?.id ?? 0);
  const drawn = arrowsOf(view, justVoted).map(({ from, to, kind, old }) => {
    const [one, other] = [boxAt(from), boxAt(to)];
    if (!one || !other || one === other || (old && kind !== "vote" && !plan.ring)) return null;
    const { start, line, head } = curve(one, other, plan);
    return html`
      <g key="${kind} ${from} ${to}" class="arrow arrow-${kind} ${old ? "is-old" : ""}" data-from=${from} data-to=${to}>
        <path class="arrow-shadow" d=${line} pathLength=${kind === "suspicion" ? null : 1} />
        <path class="arrow-line" d=${line} pathLength=${kind === "suspicion" ? null : 1} />
        <circle cx=${start.x} cy=${start.y} r="4" />
        <path class="arrow-head" d="M7 0-9-7-5 0-9 7z" transform=${head} />
      </g>
    `;
  });
  return html`<svg class="arrows">${drawn}</svg>`;
}
