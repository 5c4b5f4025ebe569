// Choosing seats, by a tap on the table or on a number below it.
import { format, gettext } from "../../i18n.js";
import { html } from "../../ui.js";
import { Cell, useCell } from "../cell.js";
import { act, sending } from "../commands.js";
import { Name } from "../name.js";
import { isRunning, memberAt, useView } from "../store.js";
import { actOf, ownPower, who } from "../words.js";

/** @import {Action, View} from "../types.js" */

/** Verbs against the clock go at the first tap. The others gather a selection that a button sends. @param {View} view @param {string} verb */
export const goesAtOnce = (view, verb) => verb === "vote" || verb === "revenge" || Boolean(ownPower(view, verb));

/** @type {Record<string, string>} */
const LABELS = {
  vote: gettext("Vote for %(player)s to leave"),
  nominate: gettext("Select %(player)s"),
  best_move: gettext("Select %(player)s"),
  plan: gettext("Select %(player)s"),
};

const selection = new Cell({ moment: "", seats: /** @type {number[]} */ ([]) });

/** @param {View} view */
const momentOf = (view) => `${view.table.game}.${view.step?.token}`;

/** The ability that the player has turned to, of a card that has several. */
const turnedTo = new Cell({ moment: "", verb: "" });

/** @param {View} view @param {string | undefined} verb */
export const choiceOf = (view, verb) => view.mine?.choices.find((choice) => choice.verb === verb);

/** Unless the player turns to another, taps go to the first ability with no choice, and then stay with the latest. @param {View} view */
function useActions(view) {
  const turned = useCell(turnedTo);
  const all = (isRunning(view) && view.mine?.actions.filter(({ verb }) => verb in LABELS || goesAtOnce(view, verb))) || [];
  const actions = all.filter(({ verb }) => goesAtOnce(view, verb));
  const named = (/** @type {string | undefined} */ verb) => actions.find((action) => action.verb === verb);
  const action =
    (turned.moment === momentOf(view) ? named(turned.verb) : undefined) ??
    actions.find(({ verb }) => !choiceOf(view, verb)) ??
    named(view.mine?.choices.at(-1)?.verb) ??
    all.at(0);
  return { action, actions };
}

export function useChoosing() {
  const view = useView();
  const { moment, seats } = useCell(selection);
  const { action, actions } = useActions(view);
  const verb = action?.verb ?? "";
  const setup = view.game?.setup;
  const changeable = Boolean(verb === "vote" ? setup?.vote.changeable : ownPower(view, verb) && setup?.night.changeable);
  const targets = action?.targets ?? [];
  const selected = moment === momentOf(view) ? seats.filter((seat) => targets.includes(seat)) : [];
  /** @param {number[]} next */
  const select = (next) => selection.set({ moment: momentOf(view), seats: next });
  return {
    action,
    actions,
    changeable,
    turnTo: (/** @type {string} */ other) => turnedTo.set({ moment: momentOf(view), verb: other }),
    targets,
    selected,
    planned: (action && view.mine?.planned) ?? null,
    atOnce: goesAtOnce(view, verb),
    clear: () => select([]),
    label: (/** @type {number} */ seat) => format((ownPower(view, verb) ?? actOf(view, verb))?.button ?? LABELS[action?.verb ?? "plan"], { player: who(view, seat) }),
    /** @param {number | null} seat Null for no one. */
    choose(seat) {
      if (!action) return;
      if (changeable) act(view, verb, { target: seat ?? undefined }).then(({ ok }) => ok && turnedTo.value.verb === verb && turnedTo.set({ moment: "", verb: "" }));
      else if (goesAtOnce(view, action.verb) || seat === null) once(view, action, seat === null ? {} : { target: seat });
      else if (selected.includes(seat)) select(selected.filter((other) => other !== seat));
      else select([...selected, seat].slice(-(action.several?.[1] ?? 1)));
    },
  };
}

/**
 * For a choice that is final: while one tap is on its way, another is not sent.
 * @param {View} view @param {Action} action @param {Record<string, unknown>} details
 */
export function once(view, { verb }, details) {
  if (!sending.value.some((other) => other.verb === verb && other.step === view.step?.token)) act(view, verb, details);
}

export function Targets() {
  const view = useView();
  const { action, targets, selected, planned, atOnce, changeable, choose } = useChoosing();
  if (!action) return null;
  const choice = choiceOf(view, action.verb);
  return html`
    <div class="chips ${targets.length <= 4 ? "chips-named" : ""}" data-verb=${action.verb} role="group" aria-labelledby="prompt">
      ${targets.map(
        (seat) => html`
          <button
            key=${seat}
            type="button"
            class="button chip ${seat === planned ? "button-primary" : ""}"
            data-target=${seat}
            aria-pressed=${changeable ? choice?.target === seat : atOnce ? null : selected.includes(seat)}
            onClick=${() => choose(seat)}
          >
            <b>${seat}</b> <${Name} name=${memberAt(view, seat)?.name} among=${view.roster} />
          </button>
        `,
      )}
      ${action.no_one &&
      html`<button type="button" class="button chip-none" data-do="no-one" aria-pressed=${changeable ? Boolean(choice && !choice.target) : null} onClick=${() => choose(null)}>${gettext("No one")}</button>`}
    </div>
  `;
}
