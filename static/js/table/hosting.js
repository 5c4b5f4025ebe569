// Handing the table to someone else, at an online table or in a room.
import { format, gettext } from "../i18n.js";
import { html } from "../ui.js";
import { tableCommand } from "./commands.js";
import { Button, confirmed } from "./controls.js";
import { can, useView } from "./store.js";

/** @param {{member: import("./types.js").Member, close: () => void}} props */
export function MakeHost({ member, close }) {
  const view = useView();
  const person = member.kind === "account" || member.kind === "guest";
  if (!can(view, "make_host") || !person || !member.present || member.creator) return null;
  const handOver = async () => {
    close();
    const title = format(gettext("Hand the table to %(name)s?"), { name: member.name });
    const warning = gettext("They will set the rules and deal. Only they can hand it back.");
    if (await confirmed(title, warning, gettext("Make host"))) tableCommand("make_host", { member: member.id });
  };
  return html`<${Button} icon="crown" data-do="make_host" onClick=${handOver}>${gettext("Make host")}<//>`;
}
