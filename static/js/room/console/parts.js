// Pieces that several of the console's steps use.
import { format, gettext } from "../../i18n.js";
import { act } from "../../table/commands.js";
import { Button, Dialog } from "../../table/controls.js";
import { announce } from "../../table/notices.js";
import { useConsole } from "../../table/store.js";
import { actOf, who } from "../../table/words.js";
import { html, Icon, useEffect } from "../../ui.js";
import { living, Seats } from "../seats.js";
import { closeSheet } from "../sheets.js";
import { actionFor, movesOf, voteOf } from "./actions.js";

/** @import {Children} from "../../ui.js" */

/**
 * What the console shows in one step.
 * @typedef {object} Task
 * @property {Children} content
 * @property {string} next The words on the button that moves on.
 * @property {() => unknown} [onNext]
 * @property {import("../seats.js").Props} [seats] Without `onTap`, a tap opens the seat's dialog.
 */

/** Words to say aloud. Nothing secret ever goes in one. @param {{children: string}} props */
export function Say({ children }) {
  useEffect(() => announce(`${gettext("Say:")} ${children}`), [children]);
  return html`<p class="room-say"><${Icon} name="shout" label=${gettext("Say:")} /><span>${children}</span></p>`;
}

/** @param {{words: string}} props */
export const Then = ({ words }) => html`<p class="small muted">${format(gettext("Then say: “%(words)s”"), { words })}</p>`;

/** A result that the room has not heard yet. @param {{lines: string[], details?: string[]}} props */
export function Preview({ lines, details = [] }) {
  const view = useConsole();
  const result = view.console.preview?.result;
  return html`
    <section class="room-preview" aria-label=${gettext("Not announced yet")}>
      <p class="eyebrow"><${Icon} name="eye-off" /> ${gettext("Not announced yet")}</p>
      <p class="room-preview-result">${lines.join(" ")}</p>
      ${details.length > 0 && html`<ul class="plain-list small muted">${details.filter(Boolean).map((line) => html`<li>${line}</li>`)}</ul>`}
      ${view.console.preview?.avengers.map((seat) => html`<p class="small">${format(actOf(view, "revenge")?.notice ?? "", { player: who(view, seat) })}</p>`)}
      ${result && html`<p class="badge tone-brass"><${Icon} name="flag" />${gettext("This ends the game.")} ${view.words.results[result]}</p>`}
    </section>
  `;
}

/** Choosing a target for a seat, or with no seat for the black team. @param {{title: string, verb: string, seat?: number}} props */
export function TargetSheet({ title, verb, seat }) {
  const view = useConsole();
  const action = actionFor(view, verb, seat);
  const choose = async (/** @type {number | undefined} */ target) => {
    if ((await act(view, verb, { seat, target })).ok) closeSheet();
  };
  const move = movesOf(view).find((other) => other.seat === seat && other.verb === verb);
  const chosen = verb === "vote" && seat ? voteOf(view, seat) : move?.target;
  return html`
    <${Dialog} title=${title} onClose=${closeSheet}>
      <${Seats} only=${verb === "vote" ? view.step.candidates : living(view)} open=${action?.targets ?? []} chosen=${[chosen]} onTap=${choose} />
      ${action?.no_one && html`<${Button} data-do="no-one" onClick=${() => choose(undefined)}>${gettext("No one")}<//>`}
    <//>
  `;
}

/**
 * One choice, with the buttons that change it and strike it out.
 * @param {{actor: string, choice: string, made: boolean, onChange?: () => unknown, onStrike?: () => unknown}} props
 */
export const ChoiceRow = ({ actor, choice, made, onChange, onStrike }) => html`
  <li class="room-choice">
    <span class="room-choice-words"><span class="muted">${actor}</span> <b class=${made ? "" : "muted"}>${choice}</b></span>
    ${onChange
      ? html`<${Button} kind="small" onClick=${onChange}>
          ${made ? gettext("Change") : gettext("Choose")}<span class="visually-hidden"> ${actor}</span>
        <//>`
      : html`<span class="badge"><${Icon} name="lock" />${gettext("Only by undo")}</span>`}
    ${onStrike && html`<${Button} kind="small" icon="close" label=${`${gettext("Strike out")}: ${actor}`} onClick=${onStrike} />`}
  </li>
`;
