// A night in which every phone taps. Until the card is held, nothing drawn here may depend on it.
import { format, gettext } from "../i18n.js";
import { holding } from "../table/card.js";
import { useCell } from "../table/cell.js";
import { Button } from "../table/controls.js";
import { teamShotSentence } from "../table/sentences.js";
import { send } from "../table/socket.js";
import { nightStep } from "../table/store.js";
import { candidateName, ownPower, powerOf, who } from "../table/words.js";
import { html, useEffect, useState } from "../ui.js";
import { living } from "./seats.js";

/** @import {Action, GameView} from "../table/types.js" */

// A mark that stayed would show a neighbour the Doctor's own seat, or the morning's victim.
const MARK_STAYS_MS = 1500;

const DECOYS = new Set(["hunch", "second_hunch"]);

/** @param {GameView} view */
const tapsOf = (view) => view.mine?.actions.filter(({ verb }) => DECOYS.has(verb) || ownPower(view, verb)) ?? [];

/** Taps go round a card's abilities: first those not yet used, then the one chosen longest ago. @param {GameView} view */
function actionsInTurn(view) {
  const chosenAt = (/** @type {Action} */ action) => view.mine?.choices.findIndex(({ verb }) => verb === action.verb) ?? -1;
  return tapsOf(view).sort((one, other) => chosenAt(one) - chosenAt(other));
}

/** What each of the team has chosen, a line each. @param {GameView} view */
function teamLines(view) {
  const { team = [], team_moves = [], picks = [], seat: own } = view.mine ?? {};
  if (!team_moves.length) return picks.filter(([seat]) => seat !== own).map(([seat, target]) => `${who(view, seat)} → ${candidateName(view, target)}`);
  const lines = team.map(([seat, role]) => {
    const moves = team_moves.filter((move) => move.seat === seat && seat !== own && move.target);
    const deeds = moves.map(({ verb, target }) => format(powerOf(view, verb, role)?.deed ?? "", { target: candidateName(view, target) }));
    return deeds.length ? `${who(view, seat)}: ${deeds.join(" · ")}` : "";
  });
  return [...lines, teamShotSentence(view) ?? ""].filter(Boolean);
}

/** @param {GameView} view @param {Action[]} actions */
function secretsOf(view, actions) {
  const [{ verb }, ...later] = actions;
  const { choices = [], role } = view.mine ?? {};
  const real = actions.filter((action) => !DECOYS.has(action.verb));
  const usedUp = Object.keys(view.words.cards[role ?? ""].powers).length > real.length;
  const shown = real.length ? choices.filter((choice) => !DECOYS.has(choice.verb)) : choices.slice(-1);
  return [
    ...(usedUp ? [gettext("Your ability is used up.")] : []),
    ownPower(view, verb)?.tap ?? gettext("Your tap does nothing. Tap another player all the same, so that nobody can tell."),
    ...later.filter((action) => real.includes(action)).map((action) => format(gettext("The tap after that: %(question)s"), { question: ownPower(view, action.verb)?.ask ?? "" })),
    ...shown.map(({ verb, target }) =>
      real.length > 1
        ? `${ownPower(view, verb)?.ask.replace(/(\?).*/, "$1")} ${candidateName(view, target)}`
        : format(gettext("Your choice: %(target)s"), { target: candidateName(view, target) }),
    ),
    ...(choices.length ? [] : [gettext("You have not chosen yet.")]),
    ...teamLines(view),
  ];
}

/** The same on every phone that has made as many taps. @param {GameView} view @param {Action} next */
function progress(view, next) {
  const count = view.step.taps;
  const made = view.mine?.choices.length ?? 0;
  const help = gettext("First hold your card to see what your tap does.");
  if (count < 2) {
    return made ? [gettext("Your choice is in"), gettext("Hold your card to see it, or tap to change it.")] : [gettext("Tap a player, or “No one”"), help];
  }
  const number = tapsOf(view).indexOf(next) + 1;
  if (made < count) return [format(gettext("Tap %(number)s of %(count)s: a player, or “No one”"), { number, count }), help];
  return [gettext("Your choices are in"), format(gettext("Hold your card to see them. Another tap changes choice %(number)s."), { number })];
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
  let [title, text] = progress(view, action);
  if (last && !last.taken && mine.choices.some(({ verb }) => verb === action.verb)) [title, text] = [gettext("Your earlier choice stands"), gettext("That tap was not taken. Hold your card to see your choice, and whom you can choose.")];
  else if (last && !last.taken) [title, text] = [gettext("Tap someone else"), gettext("Hold your card to see whom you can choose.")];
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
