// The console during a vote: phones' votes as they come, a count of hands, and the verdict before it is announced.
import { format, gettext, ngettext } from "../../i18n.js";
import { Cell, storedCell, useCell } from "../../table/cell.js";
import { act } from "../../table/commands.js";
import { Button } from "../../table/controls.js";
import { Ballot } from "../../table/log.js";
import { page } from "../../table/page.js";
import { tallyLines } from "../../table/sentences.js";
import { store, useConsole } from "../../table/store.js";
import { candidateName, who, whoAll } from "../../table/words.js";
import { html } from "../../ui.js";
import { living } from "../seats.js";
import { openSheet } from "../sheets.js";
import { actionFor, voteOf } from "./actions.js";
import { isCalledAloud } from "./aloud.js";
import { ChoiceRow, Preview, Say, TargetSheet } from "./parts.js";
import { isRollCall, lift, rollCall, rollCallReview } from "./roll_call.js";

/** @import {BallotPreview, ConsoleView, Tally, View} from "../../table/types.js" */
/** @import {Task} from "./parts.js" */

const MOST_HANDS_TYPED = 99;

/** The hands being counted, until the server has them. */
export const unsavedHands = new Cell(/** @type {Map<number, number> | null} */ (null));

/** The same count, kept on this device with the step that it belongs to, so that a reload finds it. */
const keptHands = storedCell(`hands.${page.code}`, /** @type {{step: string, counts: [number, number][]} | null} */ (null));

/** @param {View | null} view */
const stepOf = (view) => `${view?.table.game}:${view?.step?.token}`;

unsavedHands.subscribe((hands) => keptHands.set(hands && { step: stepOf(store.value), counts: [...hands] }));

function findKeptHands() {
  const kept = keptHands.value;
  unsavedHands.set(kept?.step === stepOf(store.value) ? new Map(kept.counts) : null);
}

findKeptHands();
store.subscribe((view, last) => stepOf(view) !== stepOf(last) && findKeptHands());

/** Where no one can be voted for, it stands last, as seat 0. @param {ConsoleView} view */
const standing = ({ step, game }) => (game.setup.vote.for_no_one ? [...step.candidates, 0] : step.candidates);

/** Whether the count, if there is one, is now with the server. @param {ConsoleView} view */
async function saveHands(view) {
  const hands = unsavedHands.value;
  if (!hands) return true;
  const counts = standing(view).map((seat) => [seat, hands.get(seat) ?? 0]);
  // A count of nothing would hide the phones' votes.
  const { ok } = await act(view, "hands", { counts: counts.some(([, count]) => count) ? counts : [] });
  if (ok && unsavedHands.value === hands) unsavedHands.set(null);
  return ok;
}

function Hands() {
  const view = useConsole();
  /** @type {Map<number, number>} */
  const hands = useCell(unsavedHands) ?? new Map(view.console.hands);
  const set = (/** @type {number} */ seat, /** @type {number} */ count) =>
    unsavedHands.set(new Map(hands).set(seat, Math.min(MOST_HANDS_TYPED, Math.max(0, count))));
  const total = standing(view).reduce((sum, seat) => sum + (hands.get(seat) ?? 0), 0);
  const alive = living(view).reduce((sum, seat) => sum + view.seats[seat - 1].votes, 0);
  const weighty = view.seats.filter(({ votes }) => votes > 1);
  const byPhone = view.console.votes.length;
  return html`
    <ul class="plain-list room-choices" aria-label=${gettext("Count of hands")}>
      ${standing(view).map((seat) => {
        const count = hands.get(seat) ?? 0;
        const player = candidateName(view, seat);
        const votes = view.console.votes.filter(([, target]) => target === seat).length;
        return html`
          <li class="room-choice room-hands" key=${seat}>
            <span class="room-choice-words">
              <b>${player}</b>
              ${votes > 0 && html`<span class="muted">${format(ngettext("%(count)s vote by phone", "%(count)s votes by phone", votes), { count: votes })}</span>`}
            </span>
            <${Button} icon="minus" label=${format(gettext("One hand fewer for %(player)s"), { player })} onClick=${() => set(seat, count - 1)} />
            <input
              inputmode="numeric"
              autocomplete="off"
              aria-label=${format(gettext("Hands for %(player)s"), { player })}
              value=${count}
              onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select()}
              onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => set(seat, Number(event.currentTarget.value.replace(/\D/g, "")))}
            />
            <${Button} icon="plus" label=${format(gettext("One hand more for %(player)s"), { player })} onClick=${() => set(seat, count + 1)} />
          </li>
        `;
      })}
    </ul>
    <p class="small ${total > alive ? "errorlist" : "muted"}" role="status">
      ${format(gettext("Hands: %(count)s of %(living)s."), { count: total, living: alive })}${" "}
      ${weighty.map(({ seat, votes }) => format(gettext("Count the hand of %(player)s as %(count)s."), { player: who(view, seat), count: votes }))}${" "}
      ${byPhone > 0 && gettext("A count of hands replaces the votes by phone.")}
    </p>
  `;
}

/** @param {ConsoleView} view */
const previewOf = (view) => /** @type {BallotPreview} */ (view.console.preview);

/** @param {ConsoleView} view @returns {Tally[]} */
const counted = (view) => tallyLines(previewOf(view)).filter((line) => line.count).sort((a, b) => b.count - a.count);

/** @param {ConsoleView} view @param {number} seat */
export const openVote = (view, seat) =>
  openSheet(TargetSheet, { title: format(gettext("%(player)s votes for"), { player: who(view, seat) }), verb: "vote", seat });

/** @param {ConsoleView} view @param {number | undefined} target */
const voteWords = (view, target) => (target ? format(gettext("Votes for %(player)s"), { player: who(view, target) }) : gettext("Votes for no one"));

/** Where anyone can be voted for, the list of hands is long, so it waits behind the phones' votes. */
function OpenCount() {
  const view = useConsole();
  const byHand = useCell(unsavedHands) !== null || view.console.hands.length > 0;
  return html`
    ${counted(view).length > 0 && html`<${Ballot} event=${{ tally: counted(view) }} view=${view} />`}
    ${actionFor(view, "hands") && html`<details class="room-by-hand" open=${byHand || undefined}><summary>${gettext("Count hands instead")}</summary><${Hands} /></details>`}
  `;
}

/** @param {ConsoleView} view */
const isByHands = (view) => actionFor(view, "hands") && (!view.game.setup.vote.for_no_one || isCalledAloud(view));

/** @param {ConsoleView} view @returns {Task["seats"]} */
const voters = (view) => ({
  note: (seat) => {
    const target = voteOf(view, seat);
    return target !== undefined && html`<b role="img" aria-label=${voteWords(view, target)}>→${target || "–"}</b>`;
  },
});

/** @param {ConsoleView} view @returns {Task} */
function ballot(view) {
  const count = format(gettext("Votes cast: %(count)s of %(living)s"), { count: view.console.votes.length, living: living(view).length });
  const call = view.game.setup.vote.for_no_one
    ? gettext("We vote. Raise your hand for one player, or for no one.")
    : gettext("We vote. Raise your hand for one nominee, or vote on your phone.");
  return {
    next: gettext("Close the vote"),
    onNext: async () => (await saveHands(view)) && act(view, "next"),
    seats: voters(view),
    content: isByHands(view)
      ? html`<${Say}>${call}<//><${Hands} />`
      : html`
          <${Say}>${gettext("Time to vote. Choose on your phone who should go.")}<//>
          <p class="eyebrow">${count}</p>
          <${OpenCount} />
        `,
  };
}

/** @param {ConsoleView} view @returns {Task} */
function review(view) {
  const { out } = previewOf(view);
  const tally = counted(view);
  let verdict = tally.length ? gettext("A tie: nobody leaves.") : gettext("No votes: nobody leaves.");
  if (tally.some(({ candidate, count }) => !candidate && count === tally[0].count)) verdict = gettext("No player got more votes than “No one”, so nobody leaves.");
  if (out.length) verdict = format(out.length > 1 ? gettext("A tie: %(players)s all leave.") : gettext("%(players)s leaves."), { players: whoAll(view, out) });
  const unsaved = unsavedHands.value !== null;
  const votes = view.console.hands.length ? [] : living(view).filter((seat) => voteOf(view, seat) !== undefined);
  return {
    next: unsaved ? gettext("Save the count") : gettext("Announce the verdict"),
    onNext: unsaved ? () => saveHands(view) : undefined,
    seats: voters(view),
    content: html`
      <${Preview} lines=${[verdict]} />
      <${isByHands(view) ? Hands : OpenCount} />
      ${votes.length > 0 &&
      html`<ul class="plain-list room-choices" aria-label=${gettext("Votes")}>
        ${votes.map(
          (seat) => html`<${ChoiceRow}
            key=${seat}
            actor=${who(view, seat)}
            choice=${voteWords(view, voteOf(view, seat))}
            made
            onChange=${() => openVote(view, seat)}
            onStrike=${() => act(view, "strike", { seat, option: "vote" })}
          />`,
        )}
      </ul>`}
    `,
  };
}

/** @type {Record<string, (view: ConsoleView) => Task>} */
export const VOTE_TASKS = {
  ballot: (view) => (isRollCall(view) ? { ...rollCall(view), seats: voters(view) } : ballot(view)),
  vote_review: (view) => (isRollCall(view) ? { ...rollCallReview(view), seats: voters(view) } : review(view)),
  lift,
};
