// The question to an idle player, and the word to someone who has lost their seat by not answering.
import { gettext } from "../../i18n.js";
import { html } from "../../ui.js";
import { tableCommand } from "../commands.js";
import { Button } from "../controls.js";
import { toast } from "../notices.js";
import { playSound } from "../sounds.js";
import { amOut, store, useView } from "../store.js";

/** @type {Record<string, string>} */
const SEAT_LOST = {
  idle: gettext("You did not answer for a whole round, so you have left the game."),
  stood_up: gettext("The others waited two minutes for you, so your seat was freed."),
};

/** @param {import("../types.js").View} view */
const isAwaited = ({ you, table }) => you.idle || table.waits_for?.[0] === you.member;

store.subscribe((view, last) => {
  if (!view || !last) return;
  if (isAwaited(view) && !isAwaited(last)) playSound("turn");
  if (last.you.member === null || view.you.member !== null) return;
  const why = view.chat.slice(last.chat.length).find(({ member, notice }) => notice && member === last.you.member);
  if (why?.notice && SEAT_LOST[why.notice]) toast(SEAT_LOST[why.notice], "warning");
});

/** Not a dialog: it comes at dusk, and must not stand between a player and their night's move. */
export function StillThere() {
  const view = useView();
  if (!view.you.idle || amOut(view)) return null;
  return html`
    <div class="still-there" role="alert">
      <p><strong>${gettext("Are you still there?")}</strong> ${gettext("Answer before the next night, or you leave the game.")}</p>
      <${Button} kind="primary" data-do="here" onClick=${() => tableCommand("here")}>${gettext("I am here")}<//>
    </div>
  `;
}
