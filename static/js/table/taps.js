// The second half of a double tap must not land on whatever the first half has just put under the finger.
import { store } from "./store.js";

const TOUCH_MS = 400;
const TOUCH_PX = 32;

let last = { at: -Infinity, x: 0, y: 0, words: "", step: 0, choices: 0, repeats: false };
let pointer = "";

/** @param {MouseEvent} event */
function guard(event) {
  const button = event.target instanceof Element && event.target.closest("button");
  // A click with no count came from the keyboard.
  if (!button || event.detail === 0) return;
  const tap = {
    at: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    words: button.textContent ?? "",
    step: store.value?.step?.token ?? 0,
    // A card's second ability is offered on the same buttons as its first.
    choices: store.value?.mine?.choices.length ?? 0,
    repeats: button.hasAttribute("data-repeats"),
  };
  // Browsers count a mouse's clicks, but not all of them count taps.
  const near = tap.at - last.at < TOUCH_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < TOUCH_PX;
  const second = pointer === "touch" ? near : event.detail > 1;
  const changed = tap.words !== last.words || tap.step !== last.step || tap.choices !== last.choices;
  if (second && changed && !(tap.repeats && last.repeats)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = tap;
  }
}

export function guardTaps() {
  addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);
  addEventListener("click", guard, true);
}
