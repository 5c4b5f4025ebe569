// The console while a team shoots blindfold: the shot hits only if every one of them picks the same seat.
import { format, gettext } from "../../i18n.js";
import { act } from "../../table/commands.js";
import { Button } from "../../table/controls.js";
import { who, whoAll } from "../../table/words.js";
import { html } from "../../ui.js";
import { actionFor, movesOf } from "./actions.js";
import { Say, Then } from "./parts.js";

/** @import {ConsoleView, NightPreview} from "../../table/types.js" */

/** @param {ConsoleView} view */
export const isBlindfoldShot = ({ game, console }) =>
  game.setup.night.pick_rule === "unanimous" && Boolean(console.calls[0]?.team);

/** @param {ConsoleView} view @returns {import("./parts.js").Task} */
export function blindfoldShot(view) {
  const { wake, sleep } = view.words.steps[view.step.key];
  const { verb, awake } = view.console.calls[0];
  const entered = movesOf(view).some((move) => move.verb === verb);
  const hit = /** @type {NightPreview} */ (view.console.preview).shots[0]?.target;
  const shoot = (/** @type {number | undefined} */ target) => act(view, verb, { target });
  const missed = entered ? gettext("A miss") : gettext("Tap the player, if all shoot at the same one");
  return {
    next: entered ? gettext("Next") : gettext("Next, with a miss"),
    seats: { awake, chosen: [hit], open: actionFor(view, verb)?.targets ?? [], onTap: shoot },
    content: html`
      <${Say}>${wake}<//>
      <div class="room-choice">
        <span class="room-choice-words" role="status">
          <span class="muted">${format(gettext("Shooting: %(players)s"), { players: whoAll(view, awake) })}</span>${" "}
          <b>${hit ? format(gettext("A hit: %(player)s"), { player: who(view, hit) }) : missed}</b>
        </span>
        <${Button} data-do="miss" aria-pressed=${entered && !hit} onClick=${() => shoot(undefined)}>${gettext("Miss")}<//>
      </div>
      <${Then} words=${sleep} />
    `,
  };
}
