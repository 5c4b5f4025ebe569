// What can be done about one person at the table.
import { format, gettext } from "../../i18n.js";
import { html, Icon } from "../../ui.js";
import { Cell, useCell } from "../cell.js";
import { tableCommand } from "../commands.js";
import { Button, confirmed, Dialog } from "../controls.js";
import { media, social } from "../extensions.js";
import { MakeHost } from "../hosting.js";
import { PortraitPicker } from "../portrait.js";
import { can, isRunning, useView } from "../store.js";
import { MarkButtons } from "./notes.js";

export const openMember = new Cell(/** @type {number | null} */ (null));

const close = () => openMember.set(null);

export function MemberDialog() {
  const view = useView();
  const id = useCell(openMember);
  const member = view.roster.find((other) => other.id === id);
  if (!member) return null;
  const other = member.id !== view.you.member;
  const bot = member.kind === "bot";
  const running = isRunning(view);

  const remove = async () => {
    close();
    const title = format(gettext("Remove %(name)s?"), { name: member.name });
    if (bot || (await confirmed(title, gettext("They will not be able to come back to this table."), gettext("Remove")))) {
      tableCommand("remove", { member: member.id });
    }
  };
  /** @type {[unknown, string, string][]} */
  const facts = [
    [!other, "user", gettext("This is you")],
    [bot, "bot", gettext("Bot")],
    [member.kind === "guest", "user", gettext("Guest")],
    [member.creator, "crown", gettext("Host")],
    [!bot && !member.present, "offline", gettext("Not connected")],
  ];
  return html`
    <${Dialog} title=${member.name} onClose=${close}>
      ${facts.some(([holds]) => holds) &&
      html`<p class="cluster">${facts.map(([holds, icon, text]) => holds && html`<span class="badge"><${Icon} name=${icon} />${text}</span>`)}</p>`}
      ${!other && html`<${PortraitPicker} />`}
      ${running && other && member.seat && html`<${MarkButtons} seat=${member.seat} onDone=${close} />`}
      <${media.Part} part="MemberVolume" member=${member} />
      ${member.user && html`<a class="button" href="/players/${member.user}/" target="_blank"><${Icon} name="trophy" />${gettext("Profile")}</a>`}
      <${social.Part} part="MemberMenu" member=${member} close=${close} />
      <${MakeHost} member=${member} close=${close} />
      ${other && !running && !member.left && can(view, "remove") &&
      html`<${Button} kind="danger" icon="ban" onClick=${remove}>${gettext("Remove from the table")}<//>`}
    <//>
  `;
}
