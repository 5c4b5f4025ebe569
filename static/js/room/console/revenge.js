// The console while a player who has gone out takes another along.
import { format, gettext } from "../../i18n.js";
import { act } from "../../table/commands.js";
import { confirmed } from "../../table/controls.js";
import { actOf, revengeNotice, who } from "../../table/words.js";
import { html } from "../../ui.js";
import { latestNews } from "../news.js";
import { actionFor } from "./actions.js";
import { Say } from "./parts.js";

/** @import {ConsoleView} from "../../table/types.js" */

/** @param {ConsoleView} view @returns {import("./parts.js").Task} */
export function revenge(view) {
  const { seat, vote } = view.step;
  const words = actOf(view, "revenge");
  const open = actionFor(view, "revenge", seat)?.targets ?? [];
  const take = async (/** @type {number} */ target) => {
    const button = format(words?.button ?? "", { player: who(view, target) });
    const warning = gettext("Every phone shows it at once.");
    if (!open.includes(target) || (await confirmed(words?.title ?? "", warning, button))) {
      act(view, "revenge", { seat, target });
    }
  };
  return {
    next: gettext("No one is taken along"),
    seats: { open, onTap: take },
    content: html`
      ${vote === "decided" && html`<${Say}>${latestNews(view).join(" ")}<//>`}
      <${Say}>${revengeNotice(view)}<//>
      <p class="small muted">${gettext("They choose on their phone, or you tap the player they name.")}</p>
    `,
  };
}
