// The top of the page, and the table's menu.
import { gettext } from "../../i18n.js";
import { html, Icon, useState } from "../../ui.js";
import { useCell } from "../cell.js";
import { tableCommand } from "../commands.js";
import { Button, confirmed, Dialog } from "../controls.js";
import { CardsInPlay } from "../deck_list.js";
import { media } from "../extensions.js";
import { Invite } from "../invite.js";
import { LanguageSwitch } from "../language.js";
import { NotifyButton } from "../notifications.js";
import { page } from "../page.js";
import { Fairness } from "../result.js";
import { connection } from "../socket.js";
import { soundOn, SoundButton } from "../sounds.js";
import { amOut, can, isRunning, myMember, useView } from "../store.js";
import { hintsOn } from "./hints.js";
import { openMember } from "./member.js";
import { voicesOn } from "./voices.js";
import { RulesInBrief } from "./waiting.js";

/** @import {View} from "../types.js" */

/** @param {View} view */
async function leave(view) {
  const penalty = view.table.unrated === null ? gettext("You will have to wait before your next rated game.") : "";
  const warning = `${gettext("You will be out of this game for good, and your side plays on without you.")} ${penalty}`;
  const alive = isRunning(view) && view.mine && !amOut(view);
  if (alive && !(await confirmed(gettext("Leave the game?"), warning, gettext("Leave")))) return;
  const { ok } = await tableCommand("leave");
  // At a table with no spectators the goodbye comes before the answer.
  if (ok || connection.value.state === "ended") location.assign("/");
}

/** @param {{checked: boolean, onChange: (checked: boolean) => void, children?: string}} props */
const Switch = ({ checked, onChange, children }) => html`
  <label class="check"><input type="checkbox" checked=${checked} onChange=${() => onChange(!checked)} />${children}</label>
`;

/** @param {{onClose: () => void}} props */
function Menu({ onClose }) {
  const view = useView();
  const { table, words } = view;
  const host = myMember(view)?.creator;
  const voices = useCell(voicesOn);
  return html`
    <${Dialog} title=${table.name || words.table.name} onClose=${onClose}>
      <${RulesInBrief} /><${CardsInPlay} />
      <div class="stack stack-sm">
        <${Switch} checked=${useCell(soundOn)} onChange=${(/** @type {boolean} */ on) => soundOn.set(on)}>${gettext("Game sounds")}<//>
        ${view.roster.some(({ character }) => character) &&
        html`<${Switch} checked=${voices} onChange=${(/** @type {boolean} */ on) => voicesOn.set(on)}>${gettext("Bots speak aloud")}<//>`}
        <${Switch} checked=${useCell(hintsOn)} onChange=${(/** @type {boolean} */ on) => hintsOn.set(on)}>${gettext("Hints for new players")}<//>
        ${can(view, "spectators") &&
        html`<${Switch} checked=${table.spectators} onChange=${(/** @type {boolean} */ value) => tableCommand("spectators", { value })}>
          ${gettext("Let spectators watch")}
        <//>`}
      </div>
      <div class="cluster">
        <a class="button" href="/rules/${table.variant}/" target="_blank"><${Icon} name="book" />${gettext("How to play")}</a>
        ${myMember(view) && html`<${NotifyButton} />`}
        ${myMember(view) &&
        html`<${Button} icon="user" data-do="portrait" onClick=${() => (onClose(), openMember.set(view.you.member))}>${gettext("Your portrait")}<//>`}
        ${host && !isRunning(view) && html`<a class="button" href=${page.settings}><${Icon} name="settings" />${gettext("Settings")}</a>`}
        ${can(view, "leave") &&
        html`<${Button} kind="danger" icon="exit" data-do="leave" onClick=${() => (onClose(), leave(view))}>${gettext("Leave the table")}<//>`}
      </div>
      <${LanguageSwitch} />
      <${Invite} />
      ${view.game && html`<${Fairness} />`}
    <//>
  `;
}

export function Bar() {
  const { table, words } = useView();
  const [open, setOpen] = useState(false);
  return html`
    <header class="bar">
      <a class="button button-quiet button-icon" href="/" aria-label=${gettext("Lobby")} title=${gettext("Lobby")}><${Icon} name="left" /></a>
      <h1><bdi>${table.name || words.table.name}</bdi></h1>
      <p class="bar-facts muted small">${table.name && `${words.table.name} · `}<span class="room-code">${table.code}</span></p>
      <div class="bar-controls">
        <${media.Part} part="MediaBar" />
        <span class="bar-sound"><${SoundButton} /></span>
        <${Button} kind="quiet" icon="menu" label=${gettext("Table menu")} data-do="menu" aria-haspopup="dialog" onClick=${() => setOpen(true)} />
      </div>
      ${open && html`<${Menu} onClose=${() => setOpen(false)} />`}
    </header>
  `;
}
