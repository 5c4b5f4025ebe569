// What a player does by day outside a speech, online and in a room alike: asking for the vote, and turning a card up.
import { format, gettext } from "../i18n.js";
import { html } from "../ui.js";
import { act } from "./commands.js";
import { Button, confirmed } from "./controls.js";
import { toast } from "./notices.js";
import { amOut, offered, useGame } from "./store.js";
import { actOf } from "./words.js";

/** @import {GameView} from "./types.js" */

const BEFORE_THE_BALLOT = new Set(["morning", "revenge", "last_word", "speech", "discussion"]);

/** How near the discussion is to its end, where players can end it. @param {GameView} view */
export const readyCount = ({ step }) =>
  step.needed
    ? format(gettext("Ready to vote: %(count)s of %(needed)s needed"), {
        count: step.asked.length,
        needed: step.needed,
      })
    : "";

export function ReadyToVote() {
  const view = useGame();
  if (!view.mine || !offered(view, "ask_vote")) return null;
  const asked = view.step.asked.includes(view.mine.seat);
  return html`
    <${Button} kind=${asked ? "" : "primary"} data-do="ask_vote" onClick=${() => act(view, "ask_vote", { option: asked ? "no" : "yes" })}>
      ${asked ? gettext("Keep talking") : gettext("Ready to vote")}
    <//>
  `;
}

/** Whether the table, which does not know who holds it, could still see such a card turned up now. @param {GameView} view */
function couldBeTurnedUp({ step, seats, words }) {
  const shown = seats.some(({ role }) => role && words.cards[role].acts?.reveal);
  return !shown && step.phase === "day" && step.vote !== "decided" && BEFORE_THE_BALLOT.has(step.kind);
}

/** In a room every living phone has the button, since a neighbour would see it on one alone. */
export function TurnCardUp() {
  const view = useGame();
  const words = actOf(view, "reveal");
  const holds = offered(view, "reveal");
  if (!words || !view.mine || amOut(view) || !(view.game.online ? holds : couldBeTurnedUp(view))) return null;
  const press = async () => {
    const aside = view.game.online ? "" : gettext("Every phone has this button. It works for the card's holder alone.");
    if (!(await confirmed(words.title, `${words.ask} ${aside}`, gettext("Turn it up")))) return;
    if (holds) act(view, "reveal");
    else toast(gettext("Nothing was turned up."));
  };
  return html`<${Button} kind="quiet" icon=${words.icon} data-do="reveal" onClick=${press}>${words.button}<//>`;
}
