// A vote in which everyone must take part: the judge calls the nominees in turn and counts the hands for each.
import { format, gettext } from "../../i18n.js";
import { Cell } from "../../table/cell.js";
import { act } from "../../table/commands.js";
import { Button } from "../../table/controls.js";
import { memberAt, store } from "../../table/store.js";
import { who, whoAll } from "../../table/words.js";
import { html } from "../../ui.js";
import { living } from "../seats.js";
import { actionFor } from "./actions.js";
import { Preview, Say } from "./parts.js";

/** @import {BallotPreview, ConsoleView} from "../../table/types.js" */
/** @import {Task} from "./parts.js" */

const FOR_LIFT = 0;

/** The nominee whose count the judge has gone back to. */
export const recounting = new Cell(/** @type {number | null} */ (null));

store.subscribe((view, last) => view?.step?.token !== last?.step?.token && recounting.set(null));

/** @param {ConsoleView} view */
export const isRollCall = (view) => Boolean(view.game.setup.vote.compulsory && actionFor(view, "hands"));

/** @param {ConsoleView} view */
const previewOf = (view) => /** @type {BallotPreview} */ (view.console.preview);

/** @param {{label: string, most: number, count: number | undefined, onCount: (count: number) => unknown}} props */
const Keypad = ({ label, most, count, onCount }) => html`
  <div class="room-keypad" role="group" aria-label=${label}>
    ${Array.from({ length: most + 1 }, (_, hands) => html`<${Button} data-hands=${hands} aria-pressed=${hands === count} onClick=${() => onCount(hands)}>${hands}<//>`)}
  </div>
`;

/** The last nominee is never called: every vote that is left is theirs. @param {ConsoleView} view */
function counting(view) {
  const called = view.step.candidates.slice(0, -1);
  const hands = new Map(view.console.hands);
  const spare = (/** @type {number | undefined} */ except) =>
    called.reduce((left, seat) => left - (seat === except ? 0 : (hands.get(seat) ?? 0)), living(view).length);
  const waiting =
    view.step.kind === "ballot" && spare(undefined) > 0 ? called.find((seat) => !hands.has(seat)) : undefined;
  const current = recounting.value ?? waiting;
  return { called, hands, current, most: spare(current) };
}

/** @param {ConsoleView} view */
function counts(view) {
  const { called, hands, current, most } = counting(view);
  const save = async (/** @type {number} */ count) => {
    const { ok } = await act(view, "hands", { counts: [...new Map(hands).set(current ?? 0, count)] });
    if (ok) recounting.set(null);
  };
  const known = (/** @type {number} */ seat) =>
    hands.has(seat) || !current || (!hands.size && view.console.votes.length > 0);
  return html`
    ${current && html`<${Keypad} label=${format(gettext("Hands for %(player)s"), { player: who(view, current) })} most=${most} count=${hands.get(current)} onCount=${save} />`}
    <ul class="plain-list room-roll" aria-label=${gettext("Count of hands")}>
      ${previewOf(view).tally.map(({ candidate, count }) => {
        const name = html`<span class="pip">${candidate}</span> <bdi>${memberAt(view, candidate)?.name}</bdi>`;
        return html`<li key=${candidate}>
          ${
            called.includes(candidate)
              ? html`<${Button} aria-pressed=${candidate === current} onClick=${() => recounting.set(candidate)}>${name} <b>${known(candidate) ? count : "–"}</b><//>`
              : html`<p>${name} <b>${count}</b></p>`
          }
        </li>`;
      })}
    </ul>
    <p class="small muted">
      ${gettext("Votes that are left go to the last nominee.")}${" "}
      ${view.console.votes.length > 0 && gettext("A count of hands replaces the votes by phone.")}
    </p>
  `;
}

/** @param {ConsoleView} view @returns {Task} */
export function rollCall(view) {
  const { current, hands } = counting(view);
  const opening = hands.size
    ? ""
    : format(gettext("We vote on %(seats)s, in this order."), { seats: view.step.candidates.join(", ") });
  const call = current
    ? format(gettext("Who votes for %(player)s?"), { player: who(view, current) })
    : gettext("Thank you. The vote is over.");
  return { next: gettext("Close the vote"), content: html`<${Say}>${`${opening} ${call}`.trim()}<//>${counts(view)}` };
}

/** @param {ConsoleView} view */
function verdictOf(view) {
  const { out, tally, then } = previewOf(view);
  const most = Math.max(...tally.map(({ count }) => count));
  const top = tally.filter(({ count }) => count === most).map(({ candidate }) => candidate);
  const players = whoAll(view, top);
  if (then === "revote")
    return format(gettext("A tie between %(players)s. They speak, and the table votes again."), { players });
  if (then === "lift")
    return format(gettext("%(players)s are tied again. The table decides whether all of them leave."), { players });
  if (out.length) return format(gettext("%(players)s leaves."), { players });
  return top.length > 1
    ? gettext("A tie: nobody leaves.")
    : gettext("The first day protects the nominee, so nobody leaves.");
}

/** @param {ConsoleView} view @returns {Task} */
export const rollCallReview = (view) => ({
  next: previewOf(view).then ? gettext("Announce the tie") : gettext("Announce the verdict"),
  content: html`<${Preview} lines=${[verdictOf(view)]} />${counts(view)}`,
});

/** @param {ConsoleView} view @returns {Task} */
export function lift(view) {
  const { out, tally } = previewOf(view);
  const players = whoAll(view, view.step.candidates);
  const counted = view.console.hands.length > 0 || view.console.votes.length > 0;
  const save = (/** @type {number} */ count) => act(view, "hands", { counts: [[FOR_LIFT, count]] });
  return {
    next: gettext("Announce the verdict"),
    content: html`
      <${Say}>${format(gettext("Who is for %(players)s all leaving the table?"), { players })}<//>
      <${Keypad} label=${gettext("Hands for all leaving")} most=${living(view).length} count=${counted ? tally[0].count : undefined} onCount=${save} />
      <${Preview} lines=${[out.length ? format(gettext("A tie: %(players)s all leave."), { players }) : gettext("The tied players all stay.")]} />
    `,
  };
}
