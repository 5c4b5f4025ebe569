// The deck, which everyone may see: the running game's, or else the next one's.
import { cardUrl } from "../art.js";
import { gettext } from "../i18n.js";
import { html } from "../ui.js";
import { isRunning, useView } from "./store.js";

export function useDeck() {
  const view = useView();
  const { cards: dealt, next } = view.words;
  const deck = (isRunning(view) ? view.game.cards : view.table.cards) ?? [];
  return Object.entries(isRunning(view) ? dealt : next)
    .map(([role, { name }]) => ({ role, name, count: deck.filter((card) => card === role).length }))
    .filter(({ count }) => count);
}

export function DeckList() {
  const { cards } = useView().words;
  return html`
    <ul class="plain-list deck-list">
      ${useDeck().map(
        ({ role, name, count }) => html`
          <li key=${role}>
            <img class="card-art" src=${cardUrl(role)} alt="" />
            <p><b>${name}${count > 1 && ` ×${count}`}</b> <span class="small muted">${cards[role]?.description}</span></p>
          </li>
        `,
      )}
    </ul>
  `;
}

/** For a menu, during a game. */
export const CardsInPlay = () =>
  isRunning(useView()) &&
  html`<details class="cards-in-play"><summary>${gettext("The cards in this game")}</summary><${DeckList} /></details>`;
