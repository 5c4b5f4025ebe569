// A line of help for each kind of step, the first time that a new player meets it.
import { gettext } from "../../i18n.js";
import { html, Icon, useEffect, useRef } from "../../ui.js";
import { storedCell, useCell } from "../cell.js";
import { Button } from "../controls.js";
import { announce } from "../notices.js";
import { isRunning, store, useView } from "../store.js";

/** @import {GameView} from "../types.js" */

export const hintsOn = storedCell("hints", true);

// They are for a first game.
store.subscribe((view, last) => {
  if (view?.mine && view.game?.result && view.game.result !== "void" && last && isRunning(last)) hintsOn.set(false);
});

/** Everyone gets the same hint, so that none gives a card away. @type {Record<string, string>} */
const HINTS = {
  deal: gettext("Your card is your secret role. Red cards are the town. Black cards are the Mafia, who hide among them."),
  meeting: gettext("The Mafia are meeting in secret to plan their shots. Nobody dies tonight."),
  morning: gettext("The morning tells who died. The answer to a check is on your card: hold it to read it."),
  best_move: gettext("The first victim may name three suspects before the last word."),
  last_word: gettext("Whoever is out has a last word. After it the living cannot hear them."),
  speech: gettext("Players speak one at a time. Listen for who accuses and defends whom. Interrupting costs a foul."),
  own_speech: gettext("Say whom you suspect and why. Nominate them if you want the table to vote on them today."),
  ballot: gettext("The nominee with most votes leaves. If you do not vote, your vote goes to the last one nominated."),
  discussion: gettext("Everyone talks at once. The vote starts early when more than half of you are ready."),
  open_ballot: gettext("Most votes is out, unless “No one” has as many. A vote that is not cast counts for nothing."),
  tie_speech: gettext("The tied players each defend themselves, and then the table votes again."),
  lift: gettext("The same players tied again. They all leave if more than half of the table says so."),
};

/** @param {GameView} view */
function topicOf({ step, mine, game }) {
  if (step.kind === "ballot" && game.setup.vote.for_no_one) return "open_ballot";
  return step.kind === "speech" && step.seat === mine?.seat ? "own_speech" : step.key || step.kind;
}

export function Hint() {
  const view = useView();
  const on = useCell(hintsOn);
  const firstMet = useRef(/** @type {Record<string, number>} */ ({})).current;
  let text = "";
  if (on && isRunning(view) && view.mine) {
    const topic = topicOf(view);
    if ((firstMet[topic] ??= view.step.round) === view.step.round) text = view.words.steps[topic]?.hint ?? HINTS[topic] ?? "";
  }
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
  if (!text) return null;
  return html`
    <aside class="hint" aria-label=${gettext("Hint")}>
      <${Icon} name="info" />
      <p>${text}</p>
      <${Button} kind="quiet small" icon="close" label=${gettext("Turn hints off")} onClick=${() => hintsOn.set(false)} />
    </aside>
  `;
}
