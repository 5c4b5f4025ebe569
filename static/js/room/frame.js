// What surrounds every screen but the projector's: the bar, the menu, the log, and the dock under the thumb.
import { format, gettext } from "../i18n.js";
import { useCell } from "../table/cell.js";
import { Chat } from "../table/chat.js";
import { act, tableCommand } from "../table/commands.js";
import { Button, confirmed, Dialog } from "../table/controls.js";
import { CardsInPlay } from "../table/deck_list.js";
import { Invite } from "../table/invite.js";
import { LanguageSwitch } from "../table/language.js";
import { Log, Votes } from "../table/log.js";
import { NotifyButton } from "../table/notifications.js";
import { page } from "../table/page.js";
import { Fairness } from "../table/result.js";
import { soundOn } from "../table/sounds.js";
import { amOut, can, isRunning, myMember, useView } from "../table/store.js";
import { html, Icon, useLayoutEffect, useRef, useState } from "../ui.js";
import { hintsOn } from "./hints.js";
import { NarrateButton } from "./narration.js";
import { Banners } from "./notices.js";
import { ProjectorButton } from "./projector_sheet.js";
import { RosterSheet } from "./roster.js";
import { closeSheet, openLastingSheet } from "./sheets.js";

/** @import {Cell} from "../table/cell.js" */
/** @import {View} from "../table/types.js" */
/** @import {Children} from "../ui.js" */

/** @param {string} [below] */
export const tableUrl = (below = "") => `/t/${page.code}/${below}`;

/** @param {{href: string, icon: string, tab?: boolean, children?: Children}} props */
export const Link = ({ href, icon, tab, children }) => html`
  <a class="button" href=${href} target=${tab ? "_blank" : undefined}><${Icon} name=${icon} />${children}</a>
`;

/** Before the first night nothing is lost, so it takes one tap. @param {View} view */
export async function redeal(view) {
  const warning = gettext("This game will not count, and everyone gets a new card.");
  if (view.step?.kind === "deal" || (await confirmed(gettext("Deal again?"), warning, gettext("Deal again")))) {
    tableCommand("redeal");
  }
}

/** @param {View} view */
async function endGame(view) {
  const warning = gettext("It will not count, and every card will be shown.");
  if (await confirmed(gettext("End the game?"), warning, gettext("End the game"))) act(view, "end");
}

/** @param {View} view */
async function leave(view) {
  let warning = gettext("You can come back with the room's code, and keep your place in the standings.");
  if (isRunning(view) && view.console) warning = gettext("The site will run the rest of this game on timers.");
  else if (isRunning(view) && view.mine && !amOut(view)) warning = gettext("You will be out of this game for good.");
  const others = view.roster.some(({ id, left, kind }) => id !== view.you.member && !left && ["account", "guest"].includes(kind));
  if (!others) {
    const kept = gettext("The room keeps its list, deck and standings for twelve hours. Come back with the code %(code)s.");
    warning = `${isRunning(view) ? gettext("This game will not count.") : ""} ${format(kept, { code: view.table.code })}`;
  } else if (myMember(view)?.creator && !view.table.home) {
    warning += ` ${gettext("Someone else becomes the host.")}`;
  }
  if (!(await confirmed(gettext("Leave the room?"), warning, gettext("Leave")))) return;
  if ((await tableCommand("leave")).ok) location.assign("/");
}

/** @param {{cell: Cell<boolean>, children?: Children}} props */
function Switch({ cell, children }) {
  const on = useCell(cell);
  return html`<label class="check"><input type="checkbox" checked=${on} onChange=${() => cell.set(!on)} />${children}</label>`;
}

function Menu() {
  const view = useView();
  const me = myMember(view);
  const then = (/** @type {(view: View) => unknown} */ action) => () => (closeSheet(), action(view));
  return html`
    <${Dialog} title=${view.table.name || view.words.table.name} onClose=${closeSheet}>
      <div class="room-options">
        <${Link} href=${tableUrl("standings/")} icon="trophy" tab=${isRunning(view)}>${gettext("Standings")}<//>
        <${ProjectorButton} /><${NarrateButton} />
        ${me && html`<${NotifyButton} />`}
        <${Link} href="/rules/${view.table.variant}/" icon="book" tab>${gettext("How to play")}<//>
        ${me?.kind === "guest" && html`<${Link} href="/accounts/signup/?next=${tableUrl()}" icon="user">${gettext("Sign up")}<//>`}
        ${can(view, "redeal") && html`<${Button} icon="refresh" onClick=${then(redeal)}>${gettext("Deal again")}<//>`}
        ${isRunning(view) && view.console && html`<${Button} icon="flag" onClick=${then(endGame)}>${gettext("End the game")}<//>`}
        ${can(view, "leave") && html`<${Button} icon="exit" onClick=${then(leave)}>${gettext("Leave the room")}<//>`}
        ${!me && html`<${Link} href="/" icon="exit">${gettext("Go to the lobby")}<//>`}
      </div>
      <${CardsInPlay} />
      <div class="stack stack-sm">
        <${Switch} cell=${soundOn}>${gettext("Game sounds")}<//>
        <${Switch} cell=${hintsOn}>${gettext("Hints for new players")}<//>
      </div>
      <${LanguageSwitch} />
      ${view.game && html`<${Fairness} />`}
    <//>
  `;
}

const InviteSheet = () => html`<${Dialog} title=${gettext("Invite people")} onClose=${closeSheet}><${Invite} /><//>`;

function Bar() {
  const view = useView();
  const { name, code } = view.table;
  return html`
    <header class="room-bar">
      <h1>${name || view.words.table.name}</h1>
      <${Button} kind="quiet" icon="qr" title=${gettext("Invite people")} onClick=${() => openLastingSheet(InviteSheet)}>
        <span class="visually-hidden">${gettext("Invite people")} </span><span class="room-code">${code}</span>
      <//>
      ${isRunning(view) &&
      html`<${Button} kind="quiet" icon="users" label=${gettext("People in the room")} onClick=${() => openLastingSheet(RosterSheet)} />`}
      <${Button} kind="quiet" icon="menu" label=${gettext("Menu")} onClick=${() => openLastingSheet(Menu)} />
    </header>
  `;
}

export function Records() {
  const view = useView();
  const tabs = { log: gettext("Log"), votes: gettext("Votes"), chat: gettext("Chat") };
  const [chosen, choose] = useState("");
  // Bots have no voices: what they say is in the chat.
  const withBots = isRunning(view) && !view.console && view.roster.some((member) => member.kind === "bot");
  const tab = chosen || (withBots ? "chat" : "log");
  return html`
    <section class="room-records" aria-label=${gettext("The game so far")}>
      <div class="tabs">
        ${Object.entries(tabs).map(
          ([key, name]) => html`<button type="button" class="tab" aria-pressed=${key === tab} onClick=${() => choose(key)}>${name}</button>`,
        )}
      </div>
      ${tab === "log" ? html`<${Log} secrets=${Boolean(view.console)} />` : html`<${tab === "votes" ? Votes : Chat} />`}
    </section>
  `;
}

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** @param {{screen: string, dock?: Children, children?: Children}} props */
export function Frame({ screen, dock, children }) {
  const view = useView();
  const body = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    body.current?.scrollTo(0, 0);
    // The control that had the focus may have gone with its step.
    if (byKeyboard && document.activeElement === document.body) body.current?.focus({ preventScroll: true });
  }, [view.step?.token]);
  return html`
    <div class="room room-${screen}" data-step=${view.step?.kind} data-key=${view.step?.key} data-token=${view.step?.token}>
      <${Bar} />
      <${Banners} />
      <div class="room-body" ref=${body} tabindex="0" role="region" aria-label=${gettext("The room")}>${children}</div>
      <div class="room-dock">${dock}</div>
    </div>
  `;
}
