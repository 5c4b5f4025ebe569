// What a person has typed and not yet sent. Each channel has its own text, so none can be sent to another's readers.
import { storedCell } from "./cell.js";
import { page } from "./page.js";

/** @import {Cell} from "./cell.js" */

/** @type {Map<string, Cell<string>>} */
const drafts = new Map();

/**
 * A secret channel is a new one in each game, with other readers.
 * @param {string} channel
 * @param {number | null} game
 */
export const draftKey = (channel, game) => (channel === "table" ? channel : `${channel}.${game}`);

/** @param {string} key */
export function draftFor(key) {
  const draft = drafts.get(key) ?? storedCell(`draft.${page.code}.${key}`, "", "sessionStorage");
  drafts.set(key, draft);
  return draft;
}
