// The console of a game master or God: this step's task above, and the controls under the thumb.
import { gettext } from "../../i18n.js";
import { useCell } from "../../table/cell.js";
import { act } from "../../table/commands.js";
import { Button } from "../../table/controls.js";
import { useConsole } from "../../table/store.js";
import { html } from "../../ui.js";
import { Frame, Records } from "../frame.js";
import { Hint } from "../hints.js";
import { Said, Status } from "../news.js";
import { Seats } from "../seats.js";
import { openSheet } from "../sheets.js";
import { actionFor, undo } from "./actions.js";
import { ALOUD_TASKS, script } from "./aloud.js";
import { Cover, cover, hideConsole } from "./cover.js";
import { DAY_TASKS, useTimeUp } from "./day.js";
import { deal } from "./deal.js";
import { FLOOR_TASKS, named } from "./floor.js";
import { isScripted, NIGHT_TASKS, NightChoices } from "./night.js";
import { revenge } from "./revenge.js";
import { recounting } from "./roll_call.js";
import { FoulSheet, PlayersSheet, SeatSheet } from "./seat.js";
import { unsavedHands, VOTE_TASKS } from "./vote.js";

/** @import {ConsoleView} from "../../table/types.js" */
/** @import {Task} from "./parts.js" */

/** @type {Record<string, (view: ConsoleView) => Task>} */
const TASKS = { deal, revenge, ...NIGHT_TASKS, ...ALOUD_TASKS, ...DAY_TASKS, ...FLOOR_TASKS, ...VOTE_TASKS };

/** @param {{task: Task}} props */
function Controls({ task }) {
  const view = useConsole();
  const paused = view.step.paused_at !== null;
  // Each keeps its place from step to step, so that the thumb learns it.
  return html`
    <div class="room-tools">
      <${Button} icon="eye-off" onClick=${hideConsole}>${gettext("Hide")}<//>
      <${Button} icon="undo" aria-disabled=${!view.console.undo} onClick=${() => undo(view)}>${gettext("Undo")}<//>
      <${Button} icon=${paused ? "play" : "pause"} onClick=${() => act(view, paused ? "resume" : "pause")}>
        ${paused ? gettext("Resume") : gettext("Pause")}
      <//>
      ${task.seats?.onTap
        ? html`<${Button} icon="user" onClick=${() => openSheet(PlayersSheet)}>${gettext("Player")}<//>`
        : html`<${Button} icon="clock" aria-disabled=${!actionFor(view, "add_time")} onClick=${() => act(view, "add_time")}>${gettext("+30 s")}<//>`}
      ${actionFor(view, "foul") && html`<${Button} icon="flag" onClick=${() => openSheet(FoulSheet)}>${gettext("Foul")}<//>`}
    </div>
    <${Button} kind="primary large" data-do="next" onClick=${task.onNext ?? (() => act(view, "next"))}><span>${task.next}</span><//>
  `;
}

export function Console() {
  const view = useConsole();
  const { on, showing } = useCell(cover);
  useCell(unsavedHands);
  useCell(named);
  useCell(script);
  useCell(recounting);
  useTimeUp(view);
  if (on) return html`<${Cover} showing=${showing} />`;

  const { kind } = view.step;
  const task = TASKS[kind]?.(view) ?? { content: null, next: gettext("Next") };
  const scripted = isScripted(view);
  const openSeat = (/** @type {number} */ seat) => openSheet(SeatSheet, { seat });
  return html`
    <${Frame} screen="console" dock=${html`<${Controls} task=${task} />`}>
      <div class="room-column">
        <${Status} />
        <div class="room-task">${task.content}</div>
        <${Seats} onTap=${openSeat} ...${task.seats} />
        <${Said} />
        <${Hint} />
      </div>
      <div class="room-column room-aside">${scripted && html`<${NightChoices} />`}<${Records} /></div>
    <//>
  `;
}
