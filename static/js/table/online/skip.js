// Alone with bots, nobody has to sit through a wait that is not theirs.
import { gettext } from "../../i18n.js";
import { html, useEffect } from "../../ui.js";
import { Cell, useCell } from "../cell.js";
import { skip } from "../commands.js";
import { Button } from "../controls.js";
import { isMyTurn } from "../signals.js";
import { amOut, can, isRunning, store, useGame } from "../store.js";

const PACE_MS = 300;
const NEWS_PACE_MS = 2000;

const hurrying = new Cell(false);

store.subscribe((view) => {
  if (view && (!isRunning(view) || isMyTurn(view))) hurrying.set(false);
});

export function Skip() {
  const view = useGame();
  const hurry = useCell(hurrying);
  const allowed = can(view, "skip");
  useEffect(() => {
    if (!hurry || !allowed) return;
    const timer = setTimeout(() => skip(view), view.step.kind === "morning" ? NEWS_PACE_MS : PACE_MS);
    return () => clearTimeout(timer);
  }, [hurry, allowed, view.step.token]);
  if (!allowed) return null;
  const words = amOut(view) ? gettext("Skip to the end") : gettext("Skip to my turn");
  return html`
    ${!isMyTurn(view) &&
    html`<${Button} data-do="hurry" aria-pressed=${hurry} onClick=${() => hurrying.set(!hurry)}>${words}<//>`}
    <${Button} icon="next" data-do="skip" data-repeats onClick=${() => skip(view)}>${gettext("Skip")}<//>
  `;
}
