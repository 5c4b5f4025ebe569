// The end of a game: who won, everyone's card, and the proof that the deal was fair.
import { cardUrl } from "../art.js";
import { format, gettext } from "../i18n.js";
import { html, Icon, useEffect, useState } from "../ui.js";
import { RoleBadge } from "./card.js";
import { useCell } from "./cell.js";
import { Dialog } from "./controls.js";
import { lastBlow, ownStory, ownWins, turnOf } from "./ending.js";
import { page } from "./page.js";
import { Portrait } from "./portrait.js";
import { connection } from "./socket.js";
import { memberAt, useGame } from "./store.js";
import { WAYS_OUT, who } from "./words.js";

export function ResultHeadline() {
  const view = useGame();
  const { game, words } = view;
  const result = game.result ?? "void";
  const side = words.sides[result];
  const [ending, own] = [`${lastBlow(view)} ${ownWins(view)}`.trim(), ownStory(view)];
  return html`
    <div class="headline" data-result=${result}>
      <${Icon} name=${side?.icon ?? "flag"} class="headline-mark side-${side?.colour}" />
      <h2>${words.results[result]}</h2>
      ${own && html`<p><b>${own}</b></p>`}${ending && html`<p>${ending}</p>`}
    </div>
  `;
}

/** What the server adds to a result: the debrief, rewards, and the link to the replay. */
export function ResultExtras() {
  const { table, game } = useGame();
  const online = useCell(connection).state === "open";
  const [markup, setMarkup] = useState("");
  const [debrief, setDebrief] = useState("");
  useEffect(() => {
    if (!page.result || !online) return;
    fetch(page.result)
      .then((response) => (response.ok && !response.redirected ? response.text() : ""))
      .then(setMarkup, () => {});
  }, [table.game, game.result, online]);
  /** @param {{target: Element, currentTarget: Element}} event */
  const open = ({ target, currentTarget }) => {
    if (target.closest("[data-do=debrief]")) setDebrief(currentTarget.querySelector("#debrief-text")?.innerHTML ?? "");
  };
  return html`
    ${markup.trim() && html`<div class="result-extras" onClick=${open} dangerouslySetInnerHTML=${{ __html: markup }}></div>`}
    ${debrief &&
    html`<${Dialog} title=${gettext("The debrief")} onClose=${() => setDebrief("")}>
      <div dangerouslySetInnerHTML=${{ __html: debrief }}></div>
    <//>`}
  `;
}

export function ResultRoles() {
  const view = useGame();
  return html`
    <ul class="plain-list result-roles" aria-label=${gettext("Everyone's cards")}>
      ${view.seats.map(
        ({ seat, role, out }) =>
          role &&
          html`
            <li style=${turnOf(view, seat)}>
              <${Portrait} of=${memberAt(view, seat)} />
              <span><b>${who(view, seat)}</b>${out && html`<span class="muted small">${WAYS_OUT[out]}</span>`}</span>
              <${RoleBadge} role=${role} />
              <img class="card-art" src=${cardUrl(role)} alt="" />
            </li>
          `,
      )}
    </ul>
  `;
}

export function Fairness() {
  const { game, log } = useGame();
  if (log.some((event) => event.by_hand)) return null;
  return html`
    <details class="fairness small">
      <summary>${gettext("Was the deal fair?")}</summary>
      <p class="muted">
        ${gettext("The shuffle and every blind shot follow from a secret seed. Its SHA-256 is shown before the deal, and the seed itself at the end.")}
      </p>
      ${log[0]?.chosen && html`<p>${format(gettext("The card of seat %(seat)s was chosen, and not drawn by chance."), { seat: log[0].chosen.join(", ") })}</p>`}
      <dl>
        <dt>${gettext("SHA-256 of the seed")}</dt>
        <dd><code>${game.commitment}</code></dd>
        ${game.seed && html`<dt>${gettext("Seed")}</dt><dd><code>${game.seed}</code></dd>`}
      </dl>
    </details>
  `;
}
