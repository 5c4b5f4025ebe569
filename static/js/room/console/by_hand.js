// Entering real cards that the moderator has dealt, in place of the site's deal.
import { format, gettext } from "../../i18n.js";
import { tableCommand } from "../../table/commands.js";
import { Button, Dialog } from "../../table/controls.js";
import { isRunning, myMember, useView } from "../../table/store.js";
import { html, useState } from "../../ui.js";
import { players } from "../roster.js";
import { closeSheet, openSheet } from "../sheets.js";

/** @param {{deck: string[]}} props */
function Entry({ deck }) {
  const view = useView();
  const countOf = (/** @type {string} */ card) => deck.filter((other) => other === card).length;
  const kinds = Object.keys(view.words.next).filter(countOf);
  // The commonest card is not entered: it goes to whoever is left.
  const usual = kinds.reduce((most, card) => (countOf(card) > countOf(most) ? card : most));
  const [given, setGiven] = useState(/** @type {Record<number, string | undefined>} */ ({}));
  const [picked, pick] = useState("");
  const chairs = players(view);
  const cards = chairs.map(({ id }) => given[id] ?? usual);
  const left = (/** @type {string} */ card) => countOf(card) - cards.filter((other) => other === card).length;
  const entered = kinds.filter((card) => card !== usual);
  const current = [picked, ...entered].find((card) => entered.includes(card) && left(card) > 0);
  const name = (/** @type {string} */ card) => view.words.next[card].name;
  const start = () => tableCommand(isRunning(view) ? "redeal" : "start", { cards });
  return html`
    <div class="tabs" role="group" aria-label=${gettext("The card to give")}>
      ${entered.map(
        (
          card,
        ) => html`<button type="button" class="tab" data-card=${card} aria-pressed=${card === current} aria-disabled=${!left(card)} onClick=${() => pick(card)}>
          ${name(card)} ${countOf(card) - left(card)}/${countOf(card)}
        </button>`,
      )}
    </div>
    <p role="status">${current ? format(gettext("Tap who has this card: %(card)s."), { card: name(current) }) : gettext("Every card is placed. Tap one to take it back.")}</p>
    <ul class="plain-list room-seats">
      ${chairs.map(
        ({ id, name: player }, index) => html`<li key=${id}>
          <button type="button" class="room-seat" data-seat=${index + 1} aria-pressed=${Boolean(given[id])} onClick=${() => setGiven({ ...given, [id]: given[id] ? undefined : current })}>
            <span class="pip">${index + 1}</span> <bdi class="room-seat-name">${player}</bdi> <span class="room-seat-caption">${name(cards[index])}</span>
          </button>
        </li>`,
      )}
    </ul>
    <${Button} kind=${current ? "large" : "primary large"} data-do="start-by-hand" aria-disabled=${Boolean(current)} onClick=${() => current || start()}>
      ${gettext("Start with these cards")}
    <//>
  `;
}

function ByHandSheet() {
  const { table, you } = useView();
  return html`
    <${Dialog} title=${gettext("Cards dealt by hand")} onClose=${closeSheet}>
      ${table.cards ? html`<${Entry} key=${table.cards.join()} deck=${table.cards} />` : html`<p>${you.cannot_start}</p>`}
    <//>
  `;
}

/** @param {{children: string}} props */
export function ByHandButton({ children }) {
  const view = useView();
  if (view.table.moderator !== "creator" || !myMember(view)?.creator || !view.table.cards) return null;
  return html`<${Button} icon="hand" data-do="by-hand" onClick=${() => openSheet(ByHandSheet)}>${children}<//>`;
}
