// What the bots took from a typed line, shown to its writer, who can take it back.
import { format, gettext } from "../i18n.js";
import { html, Icon } from "../ui.js";
import { act } from "./commands.js";
import { Button } from "./controls.js";
import { isRunning, offered, useGame } from "./store.js";
import { roleName } from "./words.js";

/** @import {GameEvent, Message, View} from "./types.js" */

/** @type {Record<string, string>} */
const HEARD = {
  suspect: gettext("you suspect %(seats)s"),
  trust: gettext("you trust %(seats)s"),
  claim_black: gettext("you checked %(seats)s: black"),
  claim_red: gettext("you checked %(seats)s: red"),
  claim_role: gettext("your card is %(role)s"),
  "remark.innocent": gettext("you are red"),
  "remark.agree": gettext("you agree"),
  plan: gettext("shoot %(seats)s"),
  "plan.claimant_first": gettext("shoot whoever claims a check, then %(seats)s"),
  "ask.suspect": gettext("you ask %(seats)s whom they suspect"),
  "ask.trust": gettext("you ask %(seats)s whom they trust"),
  "ask.why": gettext("you ask %(seats)s for a reason"),
  "ask.role": gettext("you ask %(seats)s about their card"),
  "ask.vote": gettext("you ask %(seats)s about their vote"),
};

/** @param {View} view */
export const withBots = (view) => view.roster.some(({ kind, seat }) => kind === "bot" && seat);

/** The line of help for someone who has the floor. @param {View} view */
export const howToSpeak = (view) =>
  withBots(view)
    ? gettext("Write, or tap a phrase. Bots cannot hear voices.")
    : gettext("Speak, write, or tap a phrase.");

/** @param {View} view @param {GameEvent} claim */
function inWords(view, { verb, option, targets }) {
  const seats = targets.join(" → ") || gettext("everyone");
  return format(HEARD[`${verb}.${option}`] ?? HEARD[verb] ?? "", {
    seats,
    role: verb === "claim_role" ? roleName(view, option) : "",
  });
}

/**
 * The note for each of the viewer's own lines that has one, by its id. Only the first that meant nothing to bots says so.
 * @param {View} view
 * @returns {Map<string, string>}
 */
export function notesOnOwnLines(view) {
  const notes = new Map();
  if (!isRunning(view) || !view.mine || !withBots(view)) return notes;
  const { seat } = view.mine;
  const own = view.log.filter((event) => event.seat === seat && (event.typed || event.kind === "taken_back"));
  let pointed = false;
  for (const { id, at, member, channel, notice } of view.chat) {
    if (member !== view.you.member || notice || channel === "out" || at < view.log[0].at) continue;
    const claims = own.filter((event) => event.typed && event.at === at).map((claim) => inWords(view, claim));
    if (claims.length) notes.set(id, format(gettext("Bots heard: %(claims)s"), { claims: claims.join("; ") }));
    else if (own.some((event) => event.said_at === at))
      notes.set(id, gettext("Taken back. The bots have forgotten it."));
    else if (!pointed) {
      pointed = true;
      const help =
        channel === "table"
          ? gettext("Bots took nothing from that. Try “I suspect 5”, or use Phrases.")
          : gettext("Bots took no plan from that. Try “shoot 5 then 3”, or use Phrases.");
      notes.set(id, help);
    }
  }
  return notes;
}

/** @param {{message: Message, note: string}} props */
export function HeardNote({ message, note }) {
  const view = useGame();
  const option = String(message.at);
  return html`
    <p class="heard">
      <${Icon} name="bot" /><span>${note}</span>
      ${
        offered(view, "take_back")?.options?.includes(option) &&
        html`<${Button} kind="quiet small" data-do="take_back" onClick=${() => act(view, "take_back", { option })}>${gettext("Take back")}<//>`
      }
    </p>
  `;
}
