// The one dialog that is open over a room's screen.
import { Cell, useCell } from "../table/cell.js";
import { isRunning, store } from "../table/store.js";
import { html } from "../ui.js";

/** @typedef {{component: Function, props: object, lasting: boolean}} Sheet */
const sheet = new Cell(/** @type {Sheet | null} */ (null));

export const closeSheet = () => sheet.set(null);

/** Opens a dialog about this step of the game. @param {Function} component @param {object} [props] */
export const openSheet = (component, props = {}) => sheet.set({ component, props, lasting: false });

/** Opens one that stays while the game moves on. @param {Function} component @param {object} [props] */
export const openLastingSheet = (component, props = {}) => sheet.set({ component, props, lasting: true });

store.subscribe((view, last) => {
  if (!view || !last) return;
  const sameScreen =
    view.table.game === last.table.game && view.you.member === last.you.member && isRunning(view) === isRunning(last);
  const sameStep = view.step?.token === last.step?.token && Boolean(view.console) === Boolean(last.console);
  if (!sameScreen || !(sameStep || sheet.value?.lasting)) closeSheet();
});

export function Sheets() {
  const open = useCell(sheet);
  return open && html`<${open.component} ...${open.props} />`;
}
