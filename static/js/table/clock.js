// The server's time on this device, and the countdown drawn from it.
import { gettext } from "../i18n.js";
import { html, Icon, useEffect, useState } from "../ui.js";
import { arrivalTime } from "./link.js";

export { serverNow, setClock } from "./link.js";

/** @import {Step} from "./types.js" */

const TICK_MS = 200;
const URGENT_SECONDS = 5;

/**
 * Whole seconds in which a tap would still reach the server before a step's deadline, or null if it has none.
 * @param {Step} step
 */
export function secondsLeft({ deadline, paused_at }) {
  return deadline === null ? null : Math.max(0, Math.ceil((deadline - (paused_at ?? arrivalTime())) / 1000));
}

/**
 * A value that follows the clock, with a new render only when it changes.
 * @template T
 * @param {() => T} read
 */
export function useTicking(read) {
  const value = read();
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => read() !== value && redraw((count) => count + 1), TICK_MS);
    return () => clearInterval(timer);
  });
  return value;
}

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * A ring that empties, round the time left. Its size follows its font size.
 * @param {{step: Step}} props
 */
export function Countdown({ step }) {
  const seconds = useTicking(() => secondsLeft(step));
  if (seconds === null || step.deadline === null) return null;
  const whole = Math.max(1, Math.round((step.deadline - step.started) / 1000));
  const urgent = seconds <= URGENT_SECONDS && whole > URGENT_SECONDS;
  return html`
    <div
      class="countdown ${urgent ? "is-urgent" : ""}"
      style=${{ "--left": Math.min(1, seconds / whole) }}
      role="timer"
      data-seconds=${seconds}
    >
      <span class="visually-hidden">${gettext("Time left")} </span>
      ${step.paused_at !== null && html`<${Icon} name="pause" label=${gettext("Paused")} />`}
      ${minutesAndSeconds(seconds)}
    </div>
  `;
}
