// How to put the room on a big screen, from this device or from another.
import { gettext } from "../i18n.js";
import { Button, Dialog } from "../table/controls.js";
import { page } from "../table/page.js";
import { useView } from "../table/store.js";
import { html, Icon } from "../ui.js";
import { closeSheet, openLastingSheet } from "./sheets.js";

function ProjectorSheet() {
  const { table, you } = useView();
  const path = `/t/${page.code}/screen/`;
  const elsewhere = table.spectators || you.screen_key;
  return html`
    <${Dialog} title=${gettext("Projector")} onClose=${closeSheet}>
      <p class="muted">${gettext("The projector shows only what the whole room knows.")}</p>
      <a class="button button-primary" href=${path} target="_blank"><${Icon} name="screen" />${gettext("Open it on this device")}</a>
      ${elsewhere && html`<p>${gettext("On another device, open this address:")}<br /><b class="room-address">${new URL(page.invitation).host}<wbr />${path}</b></p>`}
      ${you.screen_key && html`<p><span class="eyebrow">${gettext("Projector key")}</span> <span class="room-code" data-screen-key>${you.screen_key}</span></p>`}
      ${!elsewhere && html`<p>${gettext("To open it on another device, ask the host for the projector key.")}</p>`}
    <//>
  `;
}

export const ProjectorButton = () => html`
  <${Button} icon="screen" data-do="projector" onClick=${() => openLastingSheet(ProjectorSheet)}>${gettext("Projector")}<//>
`;
