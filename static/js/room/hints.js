// A line of help for each kind of step, the first time that a device meets it in each variant.
import { gettext } from "../i18n.js";
import { storedCell, useCell } from "../table/cell.js";
import { Button } from "../table/controls.js";
import { forgetHintsWhen, useNewTopic } from "../table/first_time.js";
import { useGame } from "../table/store.js";
import { html } from "../ui.js";

export const hintsOn = storedCell("room.hints", true);
hintsOn.subscribe(forgetHintsWhen);

/** The players' hints come from the server. Each gets the same, so that none gives a card away. @type {Record<string, string>} */
const CONSOLE_HINTS = {
  deal: gettext("Only you see the cards. Hide covers this screen at once, and Undo takes back your last tap."),
  night_review: gettext("Nothing is announced until you move on."),
  speech: gettext("Tap a player to nominate them or give a foul. The clock never moves the game on: you do."),
  discussion: gettext("The clock never moves the game on: you do."),
  ballot: gettext("Tap a player to enter a vote for them."),
};

export function Hint() {
  const { game, step, words, mine, console: moderating } = useGame();
  const text = useCell(hintsOn) && (mine || moderating) && (moderating ? CONSOLE_HINTS : words.table.hints)[step.kind];
  const [topic, close] = useNewTopic(`${game.variant}.${moderating ? "console" : "room"}`, step.round, text ? [step.kind] : []);
  if (!topic) return null;
  return html`
    <aside class="room-hint" aria-label=${gettext("Hint")}>
      <p>${text}</p>
      <${Button} kind="quiet small" icon="close" label=${gettext("Close this hint")} onClick=${close} />
    </aside>
  `;
}
