// A line of help for each thing that happens in a game, the first time that it happens to this player in each variant.
import { gettext } from "../../i18n.js";
import { html, Icon, useEffect } from "../../ui.js";
import { storedCell, useCell } from "../cell.js";
import { Button } from "../controls.js";
import { forgetHintsWhen, useNewTopic } from "../first_time.js";
import { withBots } from "../heard.js";
import { announce } from "../notices.js";
import { amOut, isRunning, lastEvent, useView } from "../store.js";

/** @import {GameView} from "../types.js" */

export const hintsOn = storedCell("hints", true);
hintsOn.subscribe(forgetHintsWhen);

/** A hint follows from what the whole table knows, so that none gives a card away. @type {Record<string, string>} */
const HINTS = {
  deal: gettext("Your card is your secret role. Red cards are the town. Black cards are the Mafia, who hide among them."),
  meeting: gettext("The Mafia are meeting in secret to plan their shots. Nobody dies tonight."),
  morning: gettext("The morning tells who died. The answer to a check is on your card: hold it to read it."),
  quiet_morning: gettext("Nobody died: the shots missed, or were stopped. The answer to a check is on your card: hold it to read it."),
  best_move: gettext("The first victim may name three suspects before the last word."),
  last_word: gettext("Whoever is out has a last word. After it the living cannot hear them."),
  own_last_word: gettext("You are out, but you still win if your side does. Tell the table what you know."),
  speech: gettext("Players speak one at a time. Listen for who accuses and defends whom. Interrupting costs a foul."),
  own_speech: gettext("Say whom you suspect and why. Nominate them if you want the table to vote on them today."),
  own_speech_to_bots: gettext("Bots read what you type. Try “I suspect 5” or “9, whom do you trust?”. Nominate a seat to put it to the vote."),
  nominated: gettext("You are nominated, so the table may vote you out today. Defend yourself when you next speak."),
  foul: gettext("You were given a foul. The third costs you a speech, and the fourth puts you out."),
  ballot: gettext("The nominee with most votes leaves. If you do not vote, your vote goes to the last one nominated."),
  discussion: gettext("Everyone talks at once. The vote starts early when more than half of you are ready."),
  open_ballot: gettext("Most votes is out, unless “No one” has as many. A vote that is not cast counts for nothing."),
  tie_speech: gettext("The tied players each defend themselves, and then the table votes again."),
  lift: gettext("The same players tied again. They all leave if more than half of the table says so."),
};

/** @param {GameView} view */
function stepTopic(view) {
  const { step, mine, game } = view;
  if (step.kind === "ballot" && game.setup.vote.for_no_one) return "open_ballot";
  if (step.kind === "morning" && !step.key) {
    // A night that was only a meeting has no news.
    if (lastEvent(view, "morning")?.round !== step.round) return "";
    return view.log.some(({ kind, round, how }) => kind === "out" && how === "killed" && round === step.round) ? "morning" : "quiet_morning";
  }
  if (step.seat === mine?.seat && step.kind === "speech") return withBots(view) ? "own_speech_to_bots" : "own_speech";
  return step.seat === mine?.seat && step.kind === "last_word" ? "own_last_word" : step.key || step.kind;
}

/** What there is to explain now, the most personal first. @param {GameView} view */
function topicsOf(view) {
  const { step, mine } = view;
  const listening = step.kind === "speech" && step.seat !== mine?.seat && !amOut(view);
  const fouled = view.log.some(({ kind, seat, at }) => kind === "foul" && seat === mine?.seat && at >= step.started);
  const nominated = listening && step.nominations.some(([, target]) => target === mine?.seat);
  return [fouled ? "foul" : "", nominated ? "nominated" : "", stepTopic(view)];
}

export function Hint() {
  const view = useView();
  const on = useCell(hintsOn);
  const textOf = (/** @type {string} */ topic) => view.words.steps[topic]?.hint ?? HINTS[topic] ?? "";
  const topics = on && isRunning(view) && view.mine ? topicsOf(view).filter(textOf) : [];
  const [topic, close] = useNewTopic(view.table.variant, view.step?.round ?? 0, topics);
  const text = topic ? textOf(topic) : "";
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
  if (!text) return null;
  return html`
    <aside class="hint" aria-label=${gettext("Hint")}>
      <${Icon} name="info" />
      <p>${text}</p>
      <${Button} kind="quiet small" icon="close" label=${gettext("Close this hint")} onClick=${close} />
    </aside>
  `;
}
