// A value that components and plain code can both follow.
import { useLayoutEffect, useReducer } from "../ui.js";

/** @template T */
export class Cell {
  /** @type {Set<(value: T, last: T) => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    const last = this.value;
    if (value === last) return;
    this.value = value;
    for (const listener of [...this.#listeners]) listener(value, last);
  }

  /**
   * @param {(value: T, last: T) => void} listener
   * @returns {() => void} Ends the subscription.
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/**
 * The cell's value, with a new render whenever it changes.
 * @template T
 * @param {Cell<T>} cell
 */
export function useCell(cell) {
  const [, redraw] = useReducer((count, /** @type {unknown} */ _) => count + 1, 0);
  const seen = cell.value;
  useLayoutEffect(() => {
    if (cell.value !== seen) redraw(null);
    return cell.subscribe(redraw);
  }, [cell]);
  return seen;
}

/**
 * A cell that this browser remembers. Where storage is off or full, it lasts as long as the page.
 * @template T
 * @param {string} name
 * @param {T} initial
 * @param {"localStorage" | "sessionStorage"} [where]
 */
export function storedCell(name, initial, where = "localStorage") {
  const key = `mafia.${name}`;
  const cell = new Cell(initial);
  try {
    const stored = JSON.parse(window[where].getItem(key) ?? "null");
    if (stored !== null && typeof stored === typeof initial) cell.value = stored;
  } catch {}
  cell.subscribe((value) => {
    try {
      window[where].setItem(key, JSON.stringify(value));
    } catch {}
  });
  return cell;
}
