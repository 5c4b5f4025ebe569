// What a game master reads out to a room that has never played.
import { cardUrl } from "../../art.js";
import { gettext } from "../../i18n.js";
import { CardName } from "../../table/card.js";
import { tableCommand } from "../../table/commands.js";
import { Button, Dialog } from "../../table/controls.js";
import { can, isRunning, useView } from "../../table/store.js";
import { html } from "../../ui.js";
import { closeSheet } from "../sheets.js";

export function Explanation() {
  const view = useView();
  const { table, next, cards: dealt } = view.words;
  const faces = isRunning(view) ? dealt : next;
  const cards = [...new Set([...Object.keys(next), ...Object.keys(faces)])].filter((role) => role in faces);
  return html`
    <${Dialog} title=${gettext("Read this out")} onClose=${closeSheet}>
      <div class="stack room-explanation" tabindex="0" role="region" aria-label=${gettext("The game in two minutes")}>
        <p>${table.explanation?.opening}</p>
        <ul class="plain-list stack stack-sm">
          ${cards.map((role) => html`
            <li>
              <img class="card-art" src=${cardUrl(role)} alt="" />
              <p><b><${CardName} face=${faces[role]} /></b><br />${faces[role].introduction}</p>
            </li>
          `)}
        </ul>
        ${table.explanation?.rules.map((text) => html`<p>${text}</p>`)}
      </div>
      ${can(view, "start") && html`<${Button} kind="primary large" icon="cards" onClick=${() => tableCommand("start")}>${gettext("Deal the cards")}<//>`}
    <//>
  `;
}
