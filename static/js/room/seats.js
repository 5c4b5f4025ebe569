// The seats as a grid of tiles: to look at, or to choose from.
import { format, gettext, ngettext } from "../i18n.js";
import { Name } from "../table/name.js";
import { memberAt, useGame } from "../table/store.js";
import { roleName, sideOf, WAYS_OUT } from "../table/words.js";
import { html, Icon } from "../ui.js";

/** @import {GameView, Seat} from "../table/types.js" */
/** @import {Children} from "../ui.js" */

const ROOMY_SEATS = 12;

/** @param {GameView} view */
export const living = (view) => view.seats.filter(({ out }) => !out).map(({ seat }) => seat);

/** @param {{view: GameView, seat: Seat}} props */
function Marks({ view, seat: { seat, out, fouls, immunity, silenced, votes } }) {
  if (out) return html`<${Icon} name=${out === "killed" ? "skull" : "ban"} label=${WAYS_OUT[out]} />`;
  const nominated = view.step.vote === "coming" && view.step.nominations.some(([, target]) => target === seat);
  const spent = view.console?.immunity[seat - 1] === "spent";
  return [
    immunity &&
      html`<${Icon} name="shield" class=${spent ? "is-spent" : "is-held"} label=${spent ? gettext("Immunity spent") : gettext("Immunity card")} />`,
    silenced && html`<${Icon} name="mic-off" class="is-nominated" label=${gettext("Silenced today")} />`,
    votes > 1 && html`<b role="img" aria-label="${gettext("Votes")}: ${votes}">×${votes}</b>`,
    view.step.asked.includes(seat) && html`<${Icon} name="check" class="is-done" label=${gettext("Ready to vote")} />`,
    nominated && html`<${Icon} name="vote" class="is-nominated" label=${gettext("Nominated")} />`,
    fouls > 0 &&
      html`<span class="room-fouls" role="img" aria-label=${format(ngettext("%(count)s foul", "%(count)s fouls", fouls), { count: fouls })}>
        ${Array.from({ length: fouls }, () => html`<i></i>`)}
      </span>`,
  ];
}

/**
 * Only the console knows more roles than the room does.
 * @param {{view: GameView, seat: Seat}} props
 */
function Caption({ view, seat }) {
  const role = view.console?.roles[seat.seat - 1] ?? seat.role;
  if (!role) return seat.out ? WAYS_OUT[seat.out] : seat.seat === view.mine?.seat ? gettext("You") : null;
  const side = sideOf(view, role);
  const tone = view.words.cards[role].plain ? "" : `room-role side-${side.colour}`;
  return html`<span class=${tone}><${Icon} name=${side.icon} /> ${roleName(view, role)}</span>`;
}

/**
 * @typedef {object} Props
 * @property {number[]} [only] The seats to draw, in this order.
 * @property {(seat: number) => unknown} [onTap]
 * @property {number[]} [open] The seats that can be chosen. The others are dimmed, and a tap on one can say why.
 * @property {(number | null | undefined)[]} [chosen]
 * @property {number[]} [awake]
 * @property {(seat: number) => Children} [note]
 * @param {Props} props
 */
export function Seats({ only, onTap, open, chosen, awake = [], note }) {
  const view = useGame();
  const seats = only ? only.map((seat) => view.seats[seat - 1]) : view.seats;
  return html`
    <ul class="plain-list room-seats" data-crowded=${seats.length > ROOMY_SEATS} aria-label=${gettext("Players")}>
      ${seats.map((seat) => {
        const number = seat.seat;
        const states = {
          "is-gone": seat.out,
          "is-bare": !view.console && !seat.role && !seat.out && number !== view.mine?.seat,
          "is-up": view.step.seat === number || awake.includes(number),
          "is-closed": open && !open.includes(number),
          "is-black": view.console && sideOf(view, view.console.roles[number - 1]).colour === "black",
        };
        const classes = ["room-seat", ...Object.entries(states).flatMap(([name, on]) => (on ? [name] : []))].join(" ");
        const control = onTap && { type: "button", "aria-pressed": chosen?.includes(number), onClick: () => onTap(number) };
        return html`
          <li key=${number}>
            <${onTap ? "button" : "div"} class=${classes} data-seat=${number} ...${control}>
              <span class="pip">${number}</span>${" "}
              <${Name} class="room-seat-name" name=${memberAt(view, number)?.name} among=${view.roster} />${" "}
              <span class="room-seat-caption"><${Caption} view=${view} seat=${seat} /></span>
              <span class="room-seat-marks">${note?.(number)}<${Marks} view=${view} seat=${seat} /></span>
            <//>
          </li>
        `;
      })}
    </ul>
  `;
}
