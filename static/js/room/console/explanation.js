// What Club's game master reads out to a room that has never played.
import { cardUrl } from "../../art.js";
import { gettext } from "../../i18n.js";
import { CardName } from "../../table/card.js";
import { tableCommand } from "../../table/commands.js";
import { Button, Dialog } from "../../table/controls.js";
import { can, isRunning, useView } from "../../table/store.js";
import { html } from "../../ui.js";
import { closeSheet } from "../sheets.js";

/** @type {Record<string, string>} */
const CARDS = {
  citizen: gettext("Citizens sleep all night. Their weapons are their wits and their vote."),
  mafia: gettext("The Mafia know each other. Each night they must agree on one victim."),
  don: gettext("The Don is one of the Mafia, and also wakes alone to look for the Sheriff."),
  sheriff: gettext("The Sheriff points at one player a night, and learns from me whether that player is in the Mafia."),
  doctor: gettext("The Doctor protects one player a night, but never the same one two nights running."),
  lover: gettext("The Lover visits one player, whose action that night is cancelled. Never the same one two nights running."),
  maniac: gettext("The Maniac is on nobody's side, kills one player a night, and wins by being left with one townsperson or none."),
};

const OPENING = gettext(
  "You are the people of one town, and a few of you are secretly the Mafia. Each of you gets a card. Look at it, and show it to nobody.",
);

const RULES = [
  gettext("At night everyone wears a mask and keeps silent. I call the cards one by one. When I call yours, lift your mask and point."),
  gettext("To a check I nod for yes, shake my head for no, and cross my arms if there is no result."),
  gettext("In the morning I say who died. Then each of you speaks for a minute, in turn, and may nominate one player."),
  gettext("We vote on the nominees. Whoever gets most votes is out, and that card is shown. With a tie, nobody is out."),
  gettext(
    "I give a foul for interrupting, speaking at night, showing a card, calling a player by the wrong name, or saying “a hundred percent”. Three fouls cost your next speech, and four put you out.",
  ),
  gettext("The town wins when every killer is out. The Mafia win once they are as many as everyone else."),
];

export function Explanation() {
  const view = useView();
  const deck = isRunning(view) ? view.game.cards : view.table.cards;
  const cards = Object.keys(CARDS).filter((role) => deck?.includes(role) ?? true);
  return html`
    <${Dialog} title=${gettext("Read this out")} onClose=${closeSheet}>
      <div class="stack room-explanation" tabindex="0" role="region" aria-label=${gettext("The game in two minutes")}>
        <p>${OPENING}</p>
        <ul class="plain-list stack stack-sm">
          ${cards.map((role) => html`
            <li>
              <img class="card-art" src=${cardUrl(role)} alt="" />
              <p><b><${CardName} role=${role} variant=${view.table.variant} /></b><br />${CARDS[role]}</p>
            </li>
          `)}
        </ul>
        ${RULES.map((text) => html`<p>${text}</p>`)}
      </div>
      ${can(view, "start") && html`<${Button} kind="primary large" icon="cards" onClick=${() => tableCommand("start")}>${gettext("Deal the cards")}<//>`}
    <//>
  `;
}
