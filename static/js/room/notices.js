// What the whole room must hear of: a place that moves, a new deal, a correction, and God's lost phone.
import { format, gettext } from "../i18n.js";
import { sending, tableCommand } from "../table/commands.js";
import { Button } from "../table/controls.js";
import { toast } from "../table/notices.js";
import { eventSentences } from "../table/sentences.js";
import { can, isRunning, myMember, store, useView } from "../table/store.js";
import { html } from "../ui.js";

/** @import {View} from "../table/types.js" */
/** @import {Children} from "../ui.js" */

/** @type {Record<string, string>} */
const NOTICES = {
  moved: gettext("The place of %(name)s moved to another device."),
  creator: gettext("%(name)s is now the host."),
  redeal: gettext("The cards were dealt again."),
};
const TOLD = new Set(["correction", "automated", "foul"]);

export function tellTheRoom() {
  store.subscribe((view, last) => {
    if (!view || !last) return;
    const withdrawn = sending.value.some(({ verb }) => verb === "request" || verb === "sit");
    if (last.you.asked !== null && view.you.asked === null && view.you.member !== last.you.asked && !withdrawn) {
      toast(gettext("The place was not moved to this device."), "warning");
    }
    const known = new Set(last.chat.map((message) => message.id));
    for (const { id, notice, name } of view.chat) {
      if (notice && NOTICES[notice] && !known.has(id)) toast(format(NOTICES[notice], { name }));
    }
    // The moderator's log holds secret corrections, and a toast would show over a hidden console.
    if (view.console || last.console || !isRunning(view)) return;
    const since = last.log.at(-1)?.at ?? Infinity;
    for (const event of view.log) {
      if (event.at > since && TOLD.has(event.kind)) toast(eventSentences(event, view).join(" "));
    }
  });
}

/** @param {{text: string, children?: Children}} props */
const Banner = ({ text, children }) => html`
  <div class="room-banner"><p>${text}</p><div class="cluster">${children}</div></div>
`;

/** @param {View} view @param {number | null} id */
const nameOf = (view, id) => view.roster.find((member) => member.id === id)?.name ?? "";

/** @param {View["you"]["polls"][number]} poll */
function tally({ agreed, needed, voids }) {
  const count = format(gettext("The room decides. Agreed: %(agreed)s of the %(needed)s needed."), { agreed, needed });
  return voids ? `${count} ${gettext("Nobody in this game is connected, so the move ends it with no result.")}` : count;
}

/** @param {{request: View["table"]["requests"][number]}} props */
function Request({ request }) {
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
      <${Button} kind="small" onClick=${answer(false)}>${gettext("Refuse")}<//>
      <${Button} kind="small" icon="check" onClick=${answer(true)}>${gettext("Allow")}<//>
    <//>
  `;
}

function Automate() {
  const view = useView();
  const wanted = Boolean(myMember(view)?.wants_automatic);
  const count = view.roster.filter((member) => member.wants_automatic).length;
  const text = count
    ? format(gettext("God's phone is gone. The site takes over when most of you agree. Agreed so far: %(count)s."), { count })
    : gettext("God's phone is gone. Wait for it, or hand the game to the site.");
  return html`
    <${Banner} text=${text}>
      <${Button} kind="small" icon="bot" aria-pressed=${wanted} onClick=${() => tableCommand("automate", { value: !wanted })}>
        ${gettext("Let the site run it")}
      <//>
    <//>
  `;
}

export function Banners() {
  const view = useView();
  const { asked, requests, polls } = view.you;
  const poll = polls.find(({ own }) => own);
  const waiting = [
    format(gettext("You asked for the place of %(member)s."), { member: nameOf(view, asked) }),
    poll ? tally(poll) : gettext("Its holder, the moderator or the host must agree."),
  ].join(" ");
  return html`
    <div class="room-banners" role="status">
      ${view.table.requests
        .filter((request) => requests.includes(request.id))
        .slice(0, 1)
        .map((request) => html`<${Request} key=${request.id} request=${request} />`)}
      ${asked !== null &&
      html`<${Banner} text=${waiting}>
        <${Button} kind="small" onClick=${() => tableCommand("request")}>${gettext("Withdraw")}<//>
      <//>`}
      ${can(view, "automate") && html`<${Automate} />`}
    </div>
  `;
}
