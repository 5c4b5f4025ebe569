// What is drawn over the seats: bubbles and arrows. Both only repeat the chat and the log, so screen readers skip them.
import { html, useLayoutEffect, useRef, useState } from "../../ui.js";
import { useView } from "../store.js";
import { Arrows } from "./arrows.js";
import { Bubbles } from "./bubbles.js";

/** @import {Mode} from "./mode.js" */

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box `x` and `y` are its centre.
 * @typedef {object} Plan Where things are, in pixels from the stage's top left.
 * @property {number} width
 * @property {Box} all The list of seats.
 * @property {Map<number, Box>} seats By member.
 * @property {boolean} ring Whether the seats stand round the felt, and not in a grid.
 */

/** @param {HTMLElement} layer @param {Element} list @returns {Plan} */
function measure(layer, list) {
  const origin = layer.getBoundingClientRect();
  const boxOf = (/** @type {Element} */ element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left - origin.left + width / 2, y: top - origin.top + height / 2, width, height };
  };
  const seats = [...list.querySelectorAll("[data-member]")];
  const ring = getComputedStyle(list).display !== "grid";
  return {
    width: origin.width,
    all: boxOf(ring ? layer : list),
    seats: new Map(seats.map((seat) => [Number(seat.getAttribute("data-member")), boxOf(seat)])),
    ring,
  };
}

/** @param {{mode: Mode}} props */
export function Scene({ mode }) {
  const { roster } = useView();
  const layer = useRef(/** @type {HTMLElement | null} */ (null));
  const [plan, setPlan] = useState(/** @type {Plan | null} */ (null));
  useLayoutEffect(() => {
    const element = layer.current;
    const stage = element?.parentElement;
    if (!element || !stage) return;
    const observer = new ResizeObserver(() => {
      const list = stage.querySelector(".seats");
      if (list) setPlan(measure(element, list));
    });
    for (const part of [stage, ...stage.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [roster, mode]);
  return html`
    <div ref=${layer} class="scene" aria-hidden="true">
      ${plan && html`${mode === "game" && html`<${Arrows} plan=${plan} />`}<${Bubbles} plan=${plan} />`}
    </div>
  `;
}
