// Moving a place to another device: the question to those who decide, and the wait of the one who asked.
import { format, gettext } from "../i18n.js";
import { html } from "../ui.js";
import { sending, tableCommand } from "./commands.js";
import { Button } from "./controls.js";
import { toast } from "./notices.js";
import { store, useView } from "./store.js";

/** @import {View} from "./types.js" */
/** @import {Children} from "../ui.js" */
/** @typedef {(props: {text: string, children?: Children}) => unknown} Frame */

store.subscribe((view, last) => {
  if (!view || !last) return;
  const withdrawn = sending.value.some(({ verb }) => verb === "request" || verb === "sit");
  if (last.you.asked !== null && view.you.asked === null && view.you.member !== last.you.asked && !withdrawn) {
    toast(gettext("The place was not moved to this device."), "warning");
  }
});

/** @param {View} view @param {number | null} id */
const nameOf = (view, id) => view.roster.find((member) => member.id === id)?.name ?? "";

/** @param {View["you"]["polls"][number]} poll */
function tally({ agreed, needed, voids }) {
  const count = format(gettext("The room decides. Agreed: %(agreed)s of the %(needed)s needed."), { agreed, needed });
  return voids ? `${count} ${gettext("Nobody in this game is connected, so the move ends it with no result.")}` : count;
}

/** @param {{request: View["table"]["requests"][number], Banner: Frame}} props */
function Request({ request, Banner }) {
  const view = useView();
  const poll = view.you.polls.find((other) => other.request === request.id);
  const member = nameOf(view, request.member);
  let sentence = gettext("%(name)s asks to take the place of %(member)s on another device.");
  if (request.member === view.you.member) {
    sentence = gettext("%(name)s asks to take your place on another device. This one will only watch.");
  } else if (request.name === member) {
    sentence = gettext("A new device asks for the place of %(member)s. Check that it is really theirs.");
  }
  const text = [format(sentence, { name: request.name, member }), poll && tally(poll)].filter(Boolean).join(" ");
  const answer = (/** @type {boolean} */ value) => () => tableCommand("answer", { request: request.id, value });
  return html`
    <${Banner} text=${text}>
      <${Button} kind="small" data-do="refuse" onClick=${answer(false)}>${gettext("Refuse")}<//>
      <${Button} kind="small" icon="check" data-do="allow" onClick=${answer(true)}>${gettext("Allow")}<//>
    <//>
  `;
}

/** `Banner` draws a sentence with its buttons. @param {{Banner: Frame}} props */
export function PlaceRequests({ Banner }) {
  const view = useView();
  const { asked, requests, polls } = view.you;
  const poll = polls.find(({ own }) => own);
  const deciders = view.table.online
    ? gettext("Its holder or the host must agree.")
    : gettext("Its holder, the moderator or the host must agree.");
  const waiting = `${format(gettext("You asked for the place of %(member)s."), { member: nameOf(view, asked) })} ${poll ? tally(poll) : deciders}`;
  const request = view.table.requests.find(({ id }) => requests.includes(id));
  return html`
    ${request && html`<${Request} key=${request.id} request=${request} Banner=${Banner} />`}
    ${
      asked !== null &&
      html`<${Banner} text=${waiting}>
      <${Button} kind="small" onClick=${() => tableCommand("request")}>${gettext("Withdraw")}<//>
    <//>`
    }
  `;
}
