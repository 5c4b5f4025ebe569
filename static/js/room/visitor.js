// The way in for someone who is looking at a room and has no place in it.
import { gettext } from "../i18n.js";
import { tableCommand } from "../table/commands.js";
import { Button, Dialog } from "../table/controls.js";
import { page } from "../table/page.js";
import { can, isRunning, useView } from "../table/store.js";
import { html } from "../ui.js";
import { mayAskFor, seated } from "./roster.js";
import { closeSheet, openLastingSheet } from "./sheets.js";

function WhoAreYou() {
  const view = useView();
  const ask = (/** @type {number} */ member) => (closeSheet(), tableCommand("request", { member }));
  return html`
    <${Dialog} title=${gettext("Which one is you?")} onClose=${closeSheet}>
      <p>${gettext("The place moves to this device once its holder or the moderator agrees. If they are gone, the host or the room decides.")}</p>
      <div class="room-options">
        ${seated(view)
          .filter((member) => mayAskFor(view, member))
          .map((member) => html`<${Button} onClick=${() => ask(member.id)}><bdi>${member.name}</bdi><//>`)}
      </div>
    <//>
  `;
}

export function WayIn() {
  const view = useView();
  if (view.you.asked !== null) return null;
  const words = isRunning(view) ? gettext("Join the next game") : gettext("Take a seat");
  if (view.you.name === null) return html`<a class="button button-primary button-large" href=${page.join}>${words}</a>`;
  return html`
    <div class="room-options">
      ${can(view, "request") && html`<${Button} onClick=${() => openLastingSheet(WhoAreYou)}>${gettext("I am on the list")}<//>`}
      <${Button} kind="primary" onClick=${() => tableCommand("sit")}>${words}<//>
    </div>
  `;
}
