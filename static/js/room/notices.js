// What the whole room must hear of: a place that moves, a new deal, a correction, and God's lost phone.
import { format, gettext } from "../i18n.js";
import { tableCommand } from "../table/commands.js";
import { Button } from "../table/controls.js";
import { toast } from "../table/notices.js";
import { PlaceRequests } from "../table/places.js";
import { eventSentences } from "../table/sentences.js";
import { can, isRunning, myMember, store, useView } from "../table/store.js";
import { html } from "../ui.js";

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
  return html`
    <div class="room-banners" role="status">
      <${PlaceRequests} Banner=${Banner} />
      ${can(view, "automate") && html`<${Automate} />`}
    </div>
  `;
}
