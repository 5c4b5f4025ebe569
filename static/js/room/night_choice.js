// A night in which every phone taps. Until the card is held, nothing drawn here may depend on it.
import { format, gettext } from "../i18n.js";
import { holding } from "../table/card.js";
import { useCell } from "../table/cell.js";
import { Button } from "../table/controls.js";
import { send } from "../table/socket.js";
import { nightStep } from "../table/store.js";
import { ownPower, who } from "../table/words.js";
import { html, useEffect, useState } from "../ui.js";
import { living } from "./seats.js";

/** @import {Action, GameView} from "../table/types.js" */

// A mark that stayed would show a neighbour the Doctor's own seat, or the morning's victim.
const MARK_STAYS_MS = 1500;

/** Taps go round a card's abilities: first those not yet used, then the one chosen longest ago. @param {GameView} view */
function actionsInTurn(view) {
  const { actions = [], choices = [] } = view.mine ?? {};
  const chosenAt = (/** @type {Action} */ action) => choices.findIndex(({ verb }) => verb === action.verb);
  return actions.filter(({ verb }) => verb === "hunch" || ownPower(view, verb)).sort((one, other) => chosenAt(one) - chosenAt(other));
}

/** @param {GameView} view @param {Action[]} actions */
function secretsOf(view, [{ verb }, ...later]) {
  const { choices = [], picks = [], seat: own } = view.mine ?? {};
  const name = (/** @type {number | null | undefined} */ target) => (target ? who(view, target) : gettext("No one"));
  return [
    ownPower(view, verb)?.tap ?? gettext("Your tap does nothing. Tap another player all the same, so that nobody can tell."),
    ...later.map((action) => format(gettext("The tap after that: %(question)s"), { question: ownPower(view, action.verb)?.ask ?? "" })),
    ...choices.map(({ verb, target }) =>
      later.length ? `${ownPower(view, verb)?.ask} ${name(target)}` : format(gettext("Your choice: %(target)s"), { target: name(target) }),
    ),
    ...(choices.length ? [] : [gettext("You have not chosen yet.")]),
    ...picks.filter(([seat]) => seat !== own).map(([seat, target]) => `${who(view, seat)} → ${name(target)}`),
  ];
}

/** @param {GameView} view @returns {import("./phone.js").Turn | null} */
export function useNightChoice(view) {
  const held = useCell(holding);
  const [tap, setTap] = useState(/** @type {{token: number, taken: boolean, fresh: boolean} | null} */ (null));
  useEffect(() => {
    const timer = tap?.fresh ? setTimeout(() => setTap({ ...tap, fresh: false }), MARK_STAYS_MS) : 0;
    return () => clearTimeout(timer);
  }, [tap]);

  const { step, mine } = view;
  const actions = nightStep(view)?.decoy ? actionsInTurn(view) : [];
  const [action] = actions;
  if (!action || !mine) return null;

  // The server's reason for a refusal would name the card, so it is never shown.
  const choose = async (/** @type {number | undefined} */ target) => {
    const { ok } = await send({ type: "act", game: view.table.game, step: step.token, verb: action.verb, target });
    setTap({ token: step.token, taken: ok, fresh: true });
  };
  const last = tap?.token === step.token ? tap : null;
  const latest = mine.choices.at(-1);
  const marked = latest && (held || (last?.fresh && last.taken));
  let [title, text] = [gettext("Tap a player, or “No one”"), gettext("First hold your card to see what your tap does.")];
  if (last && !last.taken && mine.choice) [title, text] = [gettext("Your earlier choice stands"), gettext("That tap was not taken. Hold your card to see your choice, and whom you can choose.")];
  else if (last && !last.taken) [title, text] = [gettext("Tap someone else"), gettext("Hold your card to see whom you can choose.")];
  else if (mine.choice) [title, text] = [gettext("Your choice is in"), gettext("Hold your card to see it, or tap to change it.")];
  return {
    title,
    text,
    seats: { only: living(view), chosen: marked ? [latest.target] : [], onTap: choose },
    button: html`<${Button} kind="large" data-do="no-one" aria-pressed=${Boolean(marked && !latest.target)} onClick=${() => choose(undefined)}>
      ${gettext("No one")}
    <//>`,
    secrets: secretsOf(view, actions),
  };
}
