// What was just said, at the speaker's seat.
import { html, useLayoutEffect, useMemo, useRef } from "../../ui.js";
import { useCell } from "../cell.js";
import { claimText, silenced } from "../chat.js";
import { serverNow, useTicking } from "../clock.js";
import { isRunning, isTeamChannel, memberAt, useView } from "../store.js";

/** @import {View} from "../types.js" */
/** @import {Box, Plan} from "./scene.js" */
/** @typedef {{member: number, said: number, at: number, text: string, aside: boolean}} Line `at` is when it shows. */

const LEAST_MS = 4000;
const MOST_MS = 10000;
/** A bot says its lines at one moment. Their bubbles follow one another, so that each can be read. */
const MS_A_LINE = 1900;
const MS_A_LETTER = 45;
const MOST_LETTERS = { ring: 120, grid: 70 };
const MOST_BUBBLES = { ring: 3, grid: 1 };
/** These have the table's eyes, and clear what was said before them. */
const CLEARS = new Set(["start", "phase", "ballot", "verdict", "result"]);
const GAP = 9;
const TAIL_FROM_CORNER = 16;
/** As shares of the stage: the rows of seats are further than this from its middle, and each end takes this much. */
const TO_A_ROW = 0.3;
const AN_END = 0.135;

/**
 * The latest lines, oldest first. A team's show only while it is awake together, since they would give the reader away.
 * @param {View} view @returns {Line[]}
 */
function linesOf(view) {
  const since = Math.max(serverNow() - MOST_MS, view.log.findLast(({ kind }) => CLEARS.has(kind))?.at ?? 0);
  const own = isRunning(view) ? view.mine?.chat : null;
  const written = view.chat
    .filter(
      ({ at, notice, removed, channel }) =>
        at > since && !notice && !removed && (channel === "table" || channel === own),
    )
    .map(({ member, at, text, channel }) => ({ member: member ?? 0, said: at, at, text, aside: channel !== "table" }));
  // A claim that was heard in a typed line has that line for its bubble.
  const tapped = (isRunning(view) ? view.log : [])
    .filter(
      ({ kind, at, typed, phase }) =>
        kind === "claim" && at > since && !typed && (phase !== "night" || isTeamChannel(own)),
    )
    .map((claim, index, claims) => ({
      member: memberAt(view, claim.seat)?.id ?? 0,
      said: claim.at,
      at:
        claim.at +
        MS_A_LINE *
          claims.slice(0, index).filter(({ seat, at, lines }) => lines && seat === claim.seat && at === claim.at)
            .length,
      text: claimText(claim, view),
      aside: claim.phase === "night",
    }));
  // A bot's lines that are still to show do not take the place of whoever has spoken since.
  return [...written, ...tapped].filter(({ text }) => text).sort((one, other) => one.said - other.said);
}

/** @param {Line} line */
const isFresh = ({ at, text }) => serverNow() < at + Math.min(MOST_MS, LEAST_MS + MS_A_LETTER * text.length);

/** One for each speaker, the latest first, with as many of their last lines as fit. @param {Line[]} lines @param {number} letters */
function bubblesOf(lines, letters) {
  /** @type {Map<number, Line & {full?: boolean}>} */
  const bubbles = new Map();
  for (const line of [...lines].reverse()) {
    const later = bubbles.get(line.member);
    if (!later) bubbles.set(line.member, { ...line });
    else if (later.full || later.aside !== line.aside || line.text.length + later.text.length > letters)
      later.full = true;
    else later.text = `${line.text}\n${later.text}`;
  }
  return [...bubbles.values()];
}

/** @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) => Math.max(least, Math.min(most, value));

/** Earlier lines give way until the latest is whole. @param {HTMLElement} words @param {string} text */
function fill(words, text) {
  const lines = text.split("\n");
  for (const first of lines.keys()) {
    words.dataset.text = lines.slice(first).join("\n");
    if (words.scrollHeight <= words.clientHeight + 1) return;
  }
}

/** Beside its seat, towards the middle of the table. @param {HTMLElement} bubble @param {Box} seat @param {Plan} plan @returns {Box} */
function put(bubble, seat, plan) {
  const sideways = plan.ring && Math.abs(seat.y - plan.all.y) < TO_A_ROW * plan.all.height;
  const way = Math.sign(sideways ? plan.all.x - seat.x : plan.all.y - seat.y) || -1;
  bubble.dataset.tail = (sideways ? ["right", "left"] : ["down", "up"])[Number(way > 0)];
  fill(/** @type {HTMLElement} */ (bubble.firstElementChild), bubble.dataset.said ?? "");
  const [width, height] = [bubble.offsetWidth, bubble.offsetHeight];
  const margin = width / 2 + (plan.ring ? AN_END * plan.width : 4);
  const x = sideways ? seat.x + way * (seat.width / 2 + GAP + width / 2) : within(seat.x, margin, plan.width - margin);
  const y = sideways ? seat.y : seat.y + way * (seat.height / 2 + GAP + height / 2);
  bubble.style.left = `${x - width / 2}px`;
  bubble.style.top = `${y - height / 2}px`;
  bubble.style.setProperty("--tail", `${within(seat.x - x + width / 2, TAIL_FROM_CORNER, width - TAIL_FROM_CORNER)}px`);
  return { x, y, width, height };
}

/** @param {Box} one @param {Box} other */
const overlap = (one, other) =>
  Math.abs(one.x - other.x) < (one.width + other.width) / 2 + 2 &&
  Math.abs(one.y - other.y) < (one.height + other.height) / 2 + 2;

/** @param {{plan: Plan}} props */
export function Bubbles({ plan }) {
  const view = useView();
  const hidden = useCell(silenced);
  const said = useMemo(() => linesOf(view), [view]).filter(
    ({ member }) => plan.seats.has(member) && !hidden.has(member),
  );
  const begun = () => said.filter(({ at }) => at <= serverNow());
  useTicking(() => `${begun().length} ${said.filter(isFresh).length}`);
  const lines = begun();
  // Once a speaker's later line has gone, an earlier and longer one does not come back.
  const fresh = lines.filter((line, index) =>
    lines.slice(index).every((later) => later.member !== line.member || isFresh(later)),
  );
  const layout = plan.ring ? "ring" : "grid";
  const bubbles = bubblesOf(fresh, MOST_LETTERS[layout]).slice(0, MOST_BUBBLES[layout]);

  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    /** @type {Box[]} */
    const shown = [];
    for (const bubble of list.current?.querySelectorAll("p") ?? []) {
      const box = put(bubble, /** @type {Box} */ (plan.seats.get(Number(bubble.dataset.of))), plan);
      const covered = shown.some((newer) => overlap(box, newer));
      bubble.style.visibility = covered ? "hidden" : "";
      if (!covered) shown.push(box);
    }
  });
  // The words are drawn by CSS, so that the page's text has each line once.
  return html`
    <div ref=${list}>
      ${bubbles.map(
        ({ member, text, aside }) =>
          html`<p key=${member} class="bubble ${aside ? "is-aside" : ""}" data-of=${member} data-said=${text}><span dir="auto"></span></p>`,
      )}
    </div>
  `;
}
