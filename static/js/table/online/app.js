// An online table. One layout serves the waiting room, the game and the result, so that no camera tile is rebuilt.
import { html, useState } from "../../ui.js";
import { useView } from "../store.js";
import { Bar } from "./bar.js";
import { Centre } from "./centre.js";
import { Dock } from "./dock.js";
import { Hint } from "./hints.js";
import { StillThere } from "./idle.js";
import { MemberDialog } from "./member.js";
import { useMode } from "./mode.js";
import { MovingSeats } from "./moving.js";
import { Night } from "./night.js";
import { Scene } from "./scene.js";
import { Seats } from "./seats.js";
import { Side } from "./side.js";

export function OnlineTable() {
  const { step } = useView();
  const mode = useMode();
  const [reading, setReading] = useState(false);
  return html`
    <div
      class="live ${reading ? "is-reading" : ""}"
      data-mode=${mode}
      data-step=${mode === "game" ? step?.kind : null}
      data-token=${mode === "game" ? step?.token : null}
    >
      <${Bar} />
      <div class="stage">
        <div class="felt"></div>
        <${Night} />
        <${Centre} mode=${mode} />
        <${Seats} mode=${mode} />
        <${Scene} mode=${mode} />
      </div>
      <${Side} mode=${mode} reading=${reading} setReading=${setReading} />
      <${Hint} />
      <${Dock} mode=${mode} />
      <${StillThere} />
      <${MovingSeats} />
      <${MemberDialog} />
    </div>
  `;
}
