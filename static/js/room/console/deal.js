// The console before the first night: showing cards, and immunity.
import { format, gettext } from "../../i18n.js";
import { act } from "../../table/commands.js";
import { Button, Dialog } from "../../table/controls.js";
import { CardsInPlay } from "../../table/deck_list.js";
import { lastEvent, memberAt, useConsole } from "../../table/store.js";
import { who, whoAll } from "../../table/words.js";
import { html } from "../../ui.js";
import { redeal } from "../frame.js";
import { living, Seats } from "../seats.js";
import { closeSheet, openSheet } from "../sheets.js";
import { actionFor } from "./actions.js";
import { ByHandButton } from "./by_hand.js";
import { showCards } from "./cover.js";
import { Explanation } from "./explanation.js";
import { Say } from "./parts.js";

/** @import {ConsoleView} from "../../table/types.js" */

/** @param {ConsoleView} view */
const holders = (view) => living(view).filter((seat) => view.seats[seat - 1].immunity);

function ImmunitySheet() {
  const view = useConsole();
  const action = actionFor(view, "immunity");
  return html`
    <${Dialog} title=${gettext("Immunity cards")} onClose=${closeSheet}>
      <p>${gettext("From the evening's second game on, one or two players may get a card that saves them from one night's kill. Tap to give one or take it back.")}</p>
      <${Seats} only=${living(view)} open=${action?.targets ?? []} chosen=${holders(view)} onTap=${(/** @type {number} */ target) => act(view, "immunity", { target })} />
      <${Button} onClick=${closeSheet}>${gettext("Done")}<//>
    <//>
  `;
}

function ImmunitySuggestion() {
  const view = useConsole();
  const open = actionFor(view, "immunity")?.targets ?? [];
  const suggested = open.filter((seat) => view.table.first_out.includes(memberAt(view, seat)?.id ?? 0) && !view.seats[seat - 1].immunity);
  return suggested.map(
    (target) => html`
      <div class="room-choice" key=${target}>
        <span class="room-choice-words"><span class="muted">${gettext("Died first last game")}</span> <b>${who(view, target)}</b></span>
        <${Button} icon="shield" onClick=${() => act(view, "immunity", { target })}>${gettext("Give immunity")}<//>
      </div>
    `,
  );
}

/** @param {ConsoleView} view @returns {import("./parts.js").Task} */
export function deal(view) {
  const phoneless = living(view).filter((seat) => memberAt(view, seat)?.kind === "no_device");
  const immune = holders(view);
  const byHand = lastEvent(view, "start")?.by_hand;
  return {
    next: gettext("Everyone has seen their card"),
    content: html`
      ${byHand
        ? html`<p class="small muted">${gettext("Check the cards below against the table.")}</p>`
        : phoneless.length > 0
        ? html`<${Button} kind="large" icon="cards" onClick=${() => showCards(phoneless)}>${gettext("Show the cards one by one")}<//>`
        : html`<${Say}>${gettext("Hold the card on your phone to see it, and let nobody else look.")}<//>`}
      ${view.table.own_deck && !view.words.table.explanation && html`<${CardsInPlay} />`}
      <${ImmunitySuggestion} />
      ${immune.length > 0 && html`<${Say}>${format(gettext("Immunity for this game: %(players)s."), { players: whoAll(view, immune) })}<//>`}
      <div class="room-tools">
        ${view.words.table.explanation && html`<${Button} icon="book" onClick=${() => openSheet(Explanation)}>${gettext("Explain")}<//>`}
        ${view.game.setup.night.immunity_cards && html`<${Button} icon="shield" onClick=${() => openSheet(ImmunitySheet)}>${gettext("Immunity")}<//>`}
        <${Button} icon="refresh" onClick=${() => redeal(view)}>${byHand ? gettext("Let the site deal") : gettext("Deal again")}<//>
        <${ByHandButton}>${byHand ? gettext("Enter again") : gettext("By hand")}<//>
      </div>
    `,
  };
}
