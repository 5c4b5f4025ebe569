// A room between games: the last result, the roster, and the next deal.
import { cardUrl } from "../art.js";
import { format, gettext } from "../i18n.js";
import { tableCommand } from "../table/commands.js";
import { Button } from "../table/controls.js";
import { Invite } from "../table/invite.js";
import { page } from "../table/page.js";
import { ResultExtras, ResultHeadline, ResultRoles } from "../table/result.js";
import { can, myMember, useView } from "../table/store.js";
import { html, Icon } from "../ui.js";
import { ByHandButton } from "./console/by_hand.js";
import { Explanation } from "./console/explanation.js";
import { Frame, Link, Records, tableUrl } from "./frame.js";
import { NarrateButton } from "./narration.js";
import { ending } from "./news.js";
import { ProjectorButton } from "./projector_sheet.js";
import { headCount, Roster } from "./roster.js";
import { openSheet } from "./sheets.js";
import { WayIn } from "./visitor.js";

/** @param {{cards: string[]}} props */
function Deck({ cards }) {
  const view = useView();
  return html`
    <ul class="plain-list room-deck" aria-label=${gettext("The cards of the next game")}>
      ${[...new Set(cards)].map((role) => {
        const count = cards.filter((card) => card === role).length;
        return html`<li><img class="card-art" src=${cardUrl(role)} alt="" /><span>${view.words.next[role].name}</span> <b>×${count}</b></li>`;
      })}
    </ul>
  `;
}

function NextGame() {
  const view = useView();
  const { cards, own_deck, variant, games_played } = view.table;
  return html`
    <section class="panel stack">
      <h2>${format(gettext("Game %(number)s"), { number: games_played + 1 })}</h2>
      ${cards && html`<${Deck} cards=${cards} />`}
      <p class="muted">${view.words.table.run_by}</p>
      <div class="room-options">
        ${myMember(view)?.creator && [
          own_deck && html`<${Link} href=${tableUrl("deck/")} icon="cards">${gettext("Edit the deck")}<//>`,
          html`<${Link} href=${page.settings} icon="settings">${gettext("Settings")}<//>`,
        ]}
        ${!view.game && games_played > 0 && html`<${Link} href=${tableUrl("standings/")} icon="trophy">${gettext("Standings")}<//>`}
        <${Link} href="/rules/${variant}/" icon="book" tab>${gettext("How to play")}<//>
        ${view.you.host && html`<${ProjectorButton} />`}
        <${NarrateButton} />
      </div>
    </section>
  `;
}

/** Points and corrections are kept by a club: the room's own, or one that its moderator chooses now. */
function InTheClub() {
  const view = useView();
  const { home, game, moderator } = view.table;
  const me = myMember(view);
  if (view.game?.result === "void" || view.roster.some(({ kind, seat }) => kind === "bot" && seat)) return null;
  const href = `/clubs/judged/${game}/`;
  if (!me?.moderates || moderator !== "creator") return home && me?.seat && html`<${Link} href=${href} icon="star">${gettext("This game in the club")}<//>`;
  return html`<a class="button ${home ? "button-primary button-large" : ""}" data-do="points" href=${href}>
    <${Icon} name="star" />${home ? gettext("Extra points and corrections") : gettext("Give extra points, in a club")}
  </a>`;
}

function LastGame() {
  const view = useView();
  return html`
    <section class="panel stack room-result">
      <${ResultHeadline} />
      <p class="center muted">${ending(view).join(" ")}</p>
      <${InTheClub} />
      <${ResultRoles} />
      <${ResultExtras} />
      ${view.table.games_played > 0 && html`<${Link} href=${tableUrl("standings/")} icon="trophy">${gettext("Standings")}<//>`}
    </section>
  `;
}

function Deal() {
  const view = useView();
  if (view.you.member === null) return html`<${WayIn} />`;
  if (!view.you.host) {
    const gone = !view.table.home && view.roster.some((member) => member.creator && !member.present);
    return html`<p class="center">
      ${gone ? gettext("The host is not connected. After five minutes away, someone who is here takes over.") : gettext("You are in. Wait for the host to deal.")}
    </p>`;
  }
  // A game that the club has struck out is played again here, so dealing stays within reach.
  const played = Boolean(view.table.round_page) && view.table.games_played > 0;
  const spent = played && gettext("This table's game has been played. Another will not count in the tournament.");
  const explain = view.words.table.explanation && !view.game && can(view, "start");
  return html`
    ${played && html`<a class="button button-primary button-large" data-do="round" href=${view.table.round_page}><${Icon} name="left" />${gettext("Back to the round")}</a>`}
    <p class="center small muted" id="room-cannot-start" role="status">${view.you.cannot_start || spent}</p>
    <${Button}
      kind=${played ? "" : can(view, "start") ? "primary large" : "large"}
      icon="cards"
      data-do="start"
      aria-describedby="room-cannot-start"
      onClick=${() => (explain ? openSheet(Explanation) : tableCommand("start"))}
    >
      ${explain ? gettext("Explain the game and deal") : view.game ? gettext("Deal the next game") : gettext("Deal the cards")}
    <//>
    <${ByHandButton}>${gettext("Enter cards dealt by hand")}<//>
  `;
}

export function Gathering() {
  const view = useView();
  const invite = html`<section class="felt room-invite" aria-label=${gettext("Invite people")}><${Invite} /></section>`;
  return html`
    <${Frame} screen="gathering" dock=${html`<${Deal} />`}>
      <div class="room-column">${view.game ? html`<${LastGame} />` : invite}</div>
      <section class="panel stack room-roster ${view.table.home && !view.game ? "is-first" : ""}">
        <h2>${headCount(view)}</h2>
        ${view.table.home && view.you.host && html`<${Link} href=${view.table.home} icon="users">${gettext("The club's players and games")}<//>`}
        <${Roster} />
      </section>
      <div class="room-column"><${NextGame} />${view.game && html`<${Records} />`}</div>
    <//>
  `;
}
