// A guest's seat that moves to another browser, and the way there for a guest who arrives as a stranger.
import { gettext } from "../../i18n.js";
import { html } from "../../ui.js";
import { page } from "../page.js";
import { PlaceRequests } from "../places.js";
import { useView } from "../store.js";

/** @param {{text: string, children?: import("../../ui.js").Children}} props */
const Banner = ({ text, children }) => html`<div class="still-there" role="alert"><p>${text}</p>${children}</div>`;

export function MovingSeats() {
  const { you, roster } = useView();
  const lost =
    !you.account &&
    you.member === null &&
    you.asked === null &&
    roster.some(({ kind, present, left }) => kind === "guest" && !present && !left);
  return html`
    <${PlaceRequests} Banner=${Banner} />
    ${
      lost &&
      html`<${Banner} text=${gettext("A guest has lost their connection. Is it you?")}>
      <a class="button button-small" data-do="reclaim" href="${page.join}?back">${gettext("Get my seat back")}</a>
    <//>`
    }
  `;
}
