// The latest view from the server, and ways to look things up in it. Nothing else changes it.
import { Cell, useCell } from "./cell.js";

/** @import {ConsoleView, GameView, View} from "./types.js" */

export const store = new Cell(/** @type {View | null} */ (null));

/** @param {Record<string, any>} frame */
export function receiveView({ type, now, full, protocol, ...parts }) {
  const last = full ? null : store.value;
  const next = { ...last, ...parts };
  for (const name of /** @type {const} */ (["log", "chat"])) {
    const kept = last?.[name] ?? [];
    next[name] = parts[name] ? [...kept.slice(0, parts[name].from), ...parts[name].items] : kept;
  }
  store.set(/** @type {View} */ (next));
}

/** The shell draws nothing else until the first view has come, so its components always have one. */
export const useView = () => /** @type {View} */ (useCell(store));

/** For components that are drawn only while there is a game. */
export const useGame = () => /** @type {GameView} */ (useCell(store));

/** For components that are drawn only for the moderator. */
export const useConsole = () => /** @type {ConsoleView} */ (useCell(store));

/**
 * @param {View} view
 * @returns {view is GameView & {game: {result: null}}}
 */
export const isRunning = (view) => Boolean(view.game && !view.game.result);

/** Every channel but these two is a team's. @param {string | null | undefined} channel */
export const isTeamChannel = (channel) => Boolean(channel) && channel !== "table" && channel !== "out";

/** @param {View} view */
export const myMember = (view) => view.roster.find((member) => member.id === view.you.member);

/** @param {View} view @param {number} seat */
export const memberAt = (view, seat) => view.roster.find((member) => member.seat === seat);

/** @param {View} view @param {string} verb */
export const offered = (view, verb) => view.mine?.actions.find((action) => action.verb === verb);

/** @param {View} view @param {string} verb A table verb. */
export const can = (view, verb) => view.you.can.includes(verb);

/** @param {View} view @param {string} kind */
export const lastEvent = (view, kind) => view.log.findLast((event) => event.kind === kind);

/** Whether your seat is out of the game. @param {View} view */
export const amOut = ({ mine, seats }) => Boolean(mine && seats?.[mine.seat - 1].out);

/** @param {View} view */
export const amSilenced = ({ mine, seats }) => Boolean(mine && seats?.[mine.seat - 1].silenced);

/** Whether a day is speeches with nominations, and not an open discussion. @param {View} view */
export const hasSpeeches = ({ game }) => game?.setup.day.speeches !== false;

/** This night step as the game's setup has it. @param {GameView} view */
export const nightStep = ({ game, step }) => game.setup.night.steps.find(({ key }) => key === step.key);
