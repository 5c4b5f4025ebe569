// What the moderator can do about one player.
import { format, gettext } from "../../i18n.js";
import { RoleBadge } from "../../table/card.js";
import { act } from "../../table/commands.js";
import { Button, Dialog } from "../../table/controls.js";
import { useConsole } from "../../table/store.js";
import { actOf, powerOf, WAYS_OUT, who } from "../../table/words.js";
import { html, useState } from "../../ui.js";
import { living, Seats } from "../seats.js";
import { closeSheet, openSheet } from "../sheets.js";
import { actionFor, giveFoul, removePlayer, roleAt } from "./actions.js";
import { showCards } from "./cover.js";
import { actorName, nightActions } from "./night.js";
import { TargetSheet } from "./parts.js";
import { openVote } from "./vote.js";

/** @type {Record<string, string>} */
const REASONS = {
  interruption: gettext("Interrupted"),
  night_speech: gettext("Spoke at night"),
  shown_card: gettext("Showed a card"),
  wrong_name: gettext("Wrong name"),
  hundred_percent: gettext("“A hundred percent”"),
};

/** @param {{seat: number}} props */
export function SeatSheet({ seat }) {
  const view = useConsole();
  const { out, fouls } = view.seats[seat - 1];
  const speaker = view.step.seat;
  const reasons = out ? [] : (actionFor(view, "foul")?.options ?? []);
  const entry = (/** @type {string} */ verb) => powerOf(view, verb, roleAt(view, seat))?.entry ?? gettext("Enter their choice");
  const nominate = () => (closeSheet(), act(view, "nominate", { seat: speaker, target: seat }));
  return html`
    <${Dialog} title=${who(view, seat)} onClose=${closeSheet}>
      <p class="cluster"><${RoleBadge} role=${roleAt(view, seat)} />${out && html`<span class="badge">${WAYS_OUT[out]}</span>`}</p>
      <div class="room-options">
        <${Button} icon="cards" onClick=${() => showCards([seat])}>${gettext("Show their card")}<//>
        ${!out && html`<${Button} icon="ban" onClick=${() => removePlayer(view, seat)}>${gettext("Remove")}<//>`}
      </div>
      ${reasons.length > 0 &&
      html`<div class="stack stack-sm" role="group" aria-labelledby="room-foul-count">
        <p class="eyebrow" id="room-foul-count">${format(gettext("Give foul %(count)s"), { count: fouls + 1 })}</p>
        <div class="room-options">
          ${reasons.map((reason) => html`<${Button} onClick=${() => giveFoul(view, seat, reason)}>${REASONS[reason]}<//>`)}
        </div>
      </div>`}
      ${!out &&
      !reasons.length &&
      actionFor(view, "foul") &&
      html`<${Button} icon="flag" data-do="foul" onClick=${() => giveFoul(view, seat)}>${format(gettext("Give foul %(count)s"), { count: fouls + 1 })}<//>`}
      ${speaker &&
      actionFor(view, "nominate", speaker)?.targets?.includes(seat) &&
      html`<${Button} kind="primary large" icon="vote" onClick=${nominate}>${gettext("Nominate this player")}<//>`}
      ${actionFor(view, "vote", seat) && html`<${Button} kind="primary large" icon="vote" onClick=${() => openVote(view, seat)}>${gettext("Enter their vote")}<//>`}
      ${actionFor(view, "reveal", seat) &&
      html`<${Button} kind="primary large" icon=${actOf(view, "reveal")?.icon} data-do="reveal" onClick=${() => (closeSheet(), act(view, "reveal", { seat }))}>
        ${actOf(view, "reveal")?.entry}
      <//>`}
      ${nightActions(view, seat).map(
        ({ verb }) => html`<${Button} icon="moon" onClick=${() => openSheet(TargetSheet, { title: actorName(view, seat), verb, seat })}>${entry(verb)}<//>`,
      )}
    <//>
  `;
}

/** At night a tap on a seat makes a choice, so a foul starts here, with the likeliest reason already set. */
export function FoulSheet() {
  const view = useConsole();
  const [reason, setReason] = useState(view.step.phase === "night" ? "night_speech" : "interruption");
  const reasons = actionFor(view, "foul")?.options;
  return html`
    <${Dialog} title=${gettext("Who gets the foul?")} onClose=${closeSheet}>
      ${reasons &&
      html`<div class="tabs" role="group" aria-label=${gettext("Reason")}>
        ${reasons.map(
          (key) => html`<button type="button" class="tab" aria-pressed=${key === reason} onClick=${() => setReason(key)}>${REASONS[key]}</button>`,
        )}
      </div>`}
      <${Seats} only=${living(view)} onTap=${(/** @type {number} */ seat) => giveFoul(view, seat, reasons && reason)} />
    <//>
  `;
}

export const PlayersSheet = () => html`
  <${Dialog} title=${gettext("Choose a player")} onClose=${closeSheet}>
    <${Seats} onTap=${(/** @type {number} */ seat) => openSheet(SeatSheet, { seat })} />
  <//>
`;
