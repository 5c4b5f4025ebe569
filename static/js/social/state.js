// What the site knows of this person at this table: whom they have muted or blocked, and what they must be told.
import { gettext } from "../i18n.js";
import { Cell } from "../table/cell.js";
import { silenced, silencedAccounts } from "../table/chat.js";
import { page } from "../table/page.js";
import { connection } from "../table/socket.js";
import { store } from "../table/store.js";

/** @typedef {"none" | "muted" | "blocked"} Level */
/** @typedef {{id: number, text: string}} Notice */
/**
 * `levels` is keyed by member. `any` says whether the person has muted anyone, here or elsewhere.
 * @typedef {{levels: Record<number, Level>, any: boolean, accounts: number[], notices: Notice[], categories: [string, string][], csrf: string}} State
 */
/** @typedef {{ok: boolean, text: string, reason: string} & Partial<State>} Answer */

const RETRY_MS = 5000;
const HERE = `t/${encodeURIComponent(page.code)}/`;

/** Null for someone who watches with no name. */
export const state = new Cell(/** @type {State | null} */ (null));

/** @param {string} path @param {Record<string, string | number>} [fields] Makes it a POST. @returns {Promise<Answer>} */
async function ask(path, fields) {
  const body = fields && new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  const options = body && { method: "POST", body, headers: { "X-CSRFToken": state.value?.csrf ?? "" } };
  try {
    return await (await fetch(`/social/${path}`, options)).json();
  } catch {
    return { ok: false, reason: "unreachable", text: gettext("That did not reach the site. Check your connection and try again.") };
  }
}

/** Counts what this page has asked and changed, so that a slow answer cannot undo a later one. */
let edition = 0;

async function refresh() {
  if (!store.value?.you.name || connection.value.state !== "open") return;
  const mine = ++edition;
  const answer = await ask(HERE);
  if (mine !== edition) return;
  if (answer.ok) state.set(/** @type {State} */ (answer));
  else if (answer.reason === "unreachable") setTimeout(refresh, RETRY_MS);
}

/** @param {Partial<State>} parts */
function update(parts) {
  edition += 1;
  if (state.value) state.set({ ...state.value, ...parts });
}

/** @param {{member: number} | {message: string}} who A spectator is known by a message. @param {Level} level */
export async function setLevel(who, level) {
  const answer = await ask(`${HERE}block/`, { ...who, level });
  if (answer.ok) update({ levels: answer.levels, any: answer.any, accounts: answer.accounts });
  return answer;
}

/** @param {Record<string, string | number>} fields */
export const sendReport = (fields) => ask(`${HERE}report/`, fields);

/** @param {Notice} notice */
export async function markRead(notice) {
  const answer = await ask(`notices/${notice.id}/read/`, {});
  if (answer.ok) update({ notices: state.value?.notices.filter(({ id }) => id !== notice.id) });
  return answer;
}

state.subscribe((now) => silenced.set(new Set(Object.keys(now?.levels ?? {}).map(Number))));
state.subscribe((now) => silencedAccounts.set(new Set(now?.accounts)));

// A moderator's warning makes the socket reconnect, which is the sign to ask again.
connection.subscribe(refresh);
store.subscribe((view, last) => {
  if (!view || !last || view.roster === last.roster) return;
  const newcomer = view.roster.some(({ id, kind }) => kind !== "bot" && !last.roster.some((member) => member.id === id));
  if (newcomer && state.value?.any !== false) refresh();
});
refresh();
