// A night in which everyone acts at once, for a room with few phones: the moderator calls each card in turn. An answer can
// depend on any other choice, so whoever asked is woken a second time, when all have chosen.
import { format, gettext } from "../../i18n.js";
import { storedCell } from "../../table/cell.js";
import { Button } from "../../table/controls.js";
import { page } from "../../table/page.js";
import { memberAt } from "../../table/store.js";
import { powerOf, roleName } from "../../table/words.js";
import { html } from "../../ui.js";
import { living } from "../seats.js";
import { roleAt } from "./actions.js";
import { answerBox, askFor, NIGHT_TASKS } from "./night.js";
import { Say, Then } from "./parts.js";

/** @import {Call, ConsoleView, NightPreview} from "../../table/types.js" */
/** @import {Task} from "./parts.js" */

/** Stored, so that a reload keeps the moderator's place. `wanted` is null until they choose a way themselves. */
export const script = storedCell(
  `script.${page.code}`,
  { wanted: /** @type {boolean | null} */ (null), step: "", place: 0 },
  "sessionStorage",
);

/** @param {ConsoleView} view */
const canBeCalled = ({ words, roster }) =>
  Boolean(words.calls) && roster.some(({ seat, kind }) => seat && kind === "no_device");

/** Unless the moderator says otherwise, it is when most of the people have no phone. @param {ConsoleView} view */
export function isCalledAloud(view) {
  const kinds = view.seats.map(({ seat }) => memberAt(view, seat)?.kind).filter((kind) => kind !== "bot");
  const phoneless = kinds.filter((kind) => kind === "no_device");
  return canBeCalled(view) && (script.value.wanted ?? phoneless.length * 2 > kinds.length);
}

/** A card is passed over only if the whole room has seen it go out. @param {ConsoleView} view @param {string[]} cards */
const mayBeInPlay = (view, cards) =>
  view.seats.some(({ seat, out, role }) => cards.includes(roleAt(view, seat)) && !(out && role));

/** @param {ConsoleView} view */
const stepOf = ({ table, step }) => `${table.game}.${step.token}`;

/**
 * The page of the script that the moderator is at. The last one's button is the step's own.
 * @param {ConsoleView} view @param {Task[]} pages @returns {Task}
 */
function pageOf(view, pages) {
  const step = stepOf(view);
  const place = script.value.step === step ? Math.min(script.value.place, pages.length - 1) : 0;
  const turnTo = (/** @type {number} */ other) => script.set({ ...script.value, step, place: other });
  const { content, ...task } = pages[place];
  return {
    ...task,
    ...(place < pages.length - 1 && { next: gettext("Next"), onNext: () => turnTo(place + 1) }),
    content: html`
      ${content}
      ${place > 0 && html`<${Button} kind="quiet small" data-do="previous-call" onClick=${() => turnTo(place - 1)}>${gettext("Back to the last call")}<//>`}
    `,
  };
}

/** @param {ConsoleView} view @param {Call} call @returns {Task} */
function choicePage(view, call) {
  const { wake, sleep } = view.words.calls?.[call.team ?? call.cards[0]] ?? {};
  const { seats, content } = askFor(view, [call]);
  const ask = wake ?? `${roleName(view, call.cards[0])}. ${powerOf(view, call.verb, call.cards[0])?.ask}`;
  return {
    next: gettext("End the night"),
    seats,
    content: html`<${Say}>${ask}<//>${content}${sleep && html`<${Then} words=${sleep} />`}`,
  };
}

/** @param {ConsoleView} view @param {string} card @returns {Task} */
function answerPage(view, card) {
  const awake = living(view).filter((seat) => roleAt(view, seat) === card);
  const { answers } = /** @type {NightPreview} */ (view.console.preview);
  const answer = answers.find(({ seat, verb }) => awake.includes(seat) && powerOf(view, verb, card)?.asks);
  const sleep = view.words.calls?.[card]?.sleep;
  return {
    next: gettext("Next"),
    seats: { awake },
    content: html`
      <${Say}>${format(gettext("%(card)s, wake up for your answer."), { card: roleName(view, card) })}<//>
      ${answerBox(view, answer, false)}${sleep && html`<${Then} words=${sleep} />`}
    `,
  };
}

/** @param {ConsoleView} view @returns {Task} */
function night(view) {
  const aloud = isCalledAloud(view);
  const calls = aloud ? view.console.calls.filter(({ cards }) => mayBeInPlay(view, cards)) : [];
  const task = calls.length
    ? pageOf(
        view,
        calls.map((call) => choicePage(view, call)),
      )
    : NIGHT_TASKS.night(view);
  if (!canBeCalled(view)) return task;
  const change = () => script.set({ ...script.value, wanted: !aloud });
  const label = aloud ? gettext("Choose on phones instead") : gettext("Call the cards aloud instead");
  return {
    ...task,
    content: html`${task.content}<${Button} kind="quiet small" data-do="aloud" onClick=${change}>${label}<//>`,
  };
}

/** @param {ConsoleView} view @returns {Task} */
function review(view) {
  const preview = NIGHT_TASKS.night_review(view);
  if (!isCalledAloud(view)) return preview;
  const asking = Object.entries(view.words.cards).filter(
    ([card, { powers }]) => Object.values(powers).some(({ asks }) => asks) && mayBeInPlay(view, [card]),
  );
  return pageOf(view, [...asking.map(([card]) => answerPage(view, card)), preview]);
}

/** @type {Record<string, (view: ConsoleView) => Task>} */
export const ALOUD_TASKS = { night, night_review: review };
