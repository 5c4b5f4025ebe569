// Which of the table's three faces shows.
import { Cell, useCell } from "../cell.js";
import { isRunning, myMember, useView } from "../store.js";

/** @typedef {"waiting" | "game" | "result"} Mode */

/** The game whose result this person has put away. */
export const dismissed = new Cell(/** @type {number | null} */ (null));

/** @returns {Mode} */
export function useMode() {
  const view = useView();
  const putAway = useCell(dismissed) === view.table.game;
  if (isRunning(view)) return "game";
  const me = myMember(view);
  const movedOn = me && (me.ready || me.seat === null);
  return view.game && !putAway && !movedOn ? "result" : "waiting";
}
