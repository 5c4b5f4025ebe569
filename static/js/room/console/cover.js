// The console in other people's sight: covered, or showing one player their own card and nothing else.
import { backUrl, cardUrl } from "../../art.js";
import { format, gettext } from "../../i18n.js";
import { CardName } from "../../table/card.js";
import { storedCell } from "../../table/cell.js";
import { Button } from "../../table/controls.js";
import { page } from "../../table/page.js";
import { answerSentence } from "../../table/sentences.js";
import { isRunning, store, useConsole } from "../../table/store.js";
import { phaseName, roleName, sideOf, who } from "../../table/words.js";
import { html, Icon, useLayoutEffect, useRef, useState } from "../../ui.js";
import { Status } from "../news.js";
import { closeSheet } from "../sheets.js";
import { roleAt } from "./actions.js";

/** @import {ConsoleView} from "../../table/types.js" */

/** Stored, so that a reload in a player's hands does not uncover the console. `showing` are the seats still to see a card. */
export const cover = storedCell(`cover.${page.code}`, { on: false, showing: /** @type {number[]} */ ([]) }, "sessionStorage");

/** @param {number[]} showing */
export function showCards(showing) {
  closeSheet();
  cover.set({ on: true, showing });
}

export const hideConsole = () => showCards([]);
const uncover = () => cover.set({ on: false, showing: [] });

store.subscribe((view, last) => {
  if (view && (!isRunning(view) || (last && last.table.game !== view.table.game))) uncover();
});

/** Keeps the keyboard on the screen's one main button. @param {unknown} stage */
function useMainButton(stage) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => /** @type {HTMLElement | null | undefined} */ (element.current?.querySelector("[data-main]"))?.focus(), [stage]);
  return element;
}

/** What this seat would see on a phone of its own. @param {ConsoleView} view @param {number} seat */
function knownTo(view, seat) {
  const role = roleAt(view, seat);
  const team = view.console.circles.find((circle) => circle.includes(seat))?.filter((other) => other !== seat) ?? [];
  return [
    ...team.map((other) =>
      format(gettext("With you: %(player)s, %(role)s"), { player: who(view, other), role: roleName(view, roleAt(view, other)) }),
    ),
    ...view.console.answers
      .filter((answer) => answer.seat === seat)
      .map((answer) => `${phaseName({ phase: "night", round: answer.round })}: ${answerSentence(answer, role, view)}`),
  ];
}

/** @param {{seat: number, rest: number[]}} props */
function CardShow({ seat, rest }) {
  const view = useConsole();
  const [turned, setTurned] = useState(false);
  const element = useMainButton(turned);
  const role = roleAt(view, seat);
  const side = sideOf(view, role);
  // The two buttons are far apart, so that a double tap cannot turn up the next player's card.
  return html`
    <div class="room room-cover" ref=${element}>
      <h1>${who(view, seat)}</h1>
      ${turned
        ? html`
            <div class="room-shown" role="alert" data-role=${role}>
              <img class="card-art" src=${cardUrl(role)} alt="" />
              <p class="eyebrow side-${side.colour}"><${Icon} name=${side.icon} /> ${side.name}</p>
              <h2><${CardName} face=${view.words.cards[role]} /></h2>
              <p class="small">${view.words.cards[role].description}</p>
              <ul class="plain-list small">${knownTo(view, seat).map((line) => html`<li>${line}</li>`)}</ul>
            </div>
            <${Button} kind="primary large" icon="eye-off" data-main onClick=${() => showCards(rest)}>${gettext("Seen it: turn it back")}<//>
          `
        : html`
            <button type="button" class="room-face-down" data-main onClick=${() => setTurned(true)}>
              <img class="card-art" src=${backUrl("")} alt="" />${gettext("Tap to see your card")}
            </button>
            <p class="muted">${gettext("Make sure that nobody else can see the screen.")}</p>
          `}
      ${!turned && html`<${Button} kind="quiet" icon="close" label=${gettext("Stop showing cards")} onClick=${hideConsole} />`}
    </div>
  `;
}

function Covered() {
  const element = useMainButton(null);
  const { step } = useConsole();
  return html`
    <div class="room room-cover" ref=${element}>
      <h1>${gettext("The console is hidden")}</h1>
      <div class="stack">
        <${Status} clock=${step.phase === "day"} />
        <${Button} kind="large" icon="eye" data-main onClick=${uncover}>${gettext("Show the console")}<//>
      </div>
      <p class="muted">${gettext("For the moderator's eyes only.")}</p>
    </div>
  `;
}

/** @param {{showing: number[]}} props */
export function Cover({ showing: [seat, ...rest] }) {
  const { seats } = useConsole();
  return seats[seat - 1] ? html`<${CardShow} key=${seat} seat=${seat} rest=${rest} />` : html`<${Covered} />`;
}
