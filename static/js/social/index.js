// Reporting, muting and blocking at a table, and a moderator's word to this person.
import { format, gettext, pgettext } from "../i18n.js";
import { useCell } from "../table/cell.js";
import { Button, confirmed } from "../table/controls.js";
import { toast } from "../table/notices.js";
import { connection } from "../table/socket.js";
import { useView } from "../table/store.js";
import { html, render } from "../ui.js";
import { ReportDialog, reporting } from "./report.js";
import { markRead, setLevel, state } from "./state.js";

/** @import {Member, Message, View} from "../table/types.js" */
/** @import {Level, Notice} from "./state.js" */

/** @param {View} view @param {Member | undefined} member Someone who has left the roster was a person if they wrote. */
const isOtherPerson = (view, member) => !member || (member.id !== view.you.member && ["account", "guest"].includes(member.kind));

/** @param {{member: Member, close: () => void}} props */
export function MemberMenu({ member, close }) {
  const view = useView();
  const known = useCell(state);
  if (!known || !isOtherPerson(view, member)) return null;
  const level = known.levels[member.id] ?? "none";
  const choose = (/** @type {Level} */ wanted) => async () => {
    const answer = await setLevel({ member: member.id }, wanted);
    if (!answer.ok) toast(answer.text, "error");
  };
  const effects = {
    none: gettext("Muting hides their messages and voice from you. Blocking also keeps them from tables that you host."),
    muted: gettext("Muted: you do not see their messages or hear them."),
    blocked: gettext("Blocked: you do not see their messages or hear them, and they cannot join a table that you host."),
  };
  const report = () => {
    close();
    reporting.set({ member: member.id, name: member.name });
  };
  return html`
    <div class="stack stack-sm">
      <div class="member-menu">
        ${level !== "blocked" &&
        html`<${Button} key="mute" icon="volume-off" data-do="mute" onClick=${choose(level === "muted" ? "none" : "muted")}>
          ${level === "muted" ? gettext("Unmute") : gettext("Mute")}
        <//>`}
        <${Button} key="block" icon="ban" data-do="block-person" onClick=${choose(level === "blocked" ? "none" : "blocked")}>
          ${level === "blocked" ? gettext("Unblock") : pgettext("a person, for oneself", "Block")}
        <//>
        <${Button} key="report" icon="flag" data-do="report" onClick=${report}>${gettext("Report")}<//>
      </div>
      <p class="muted small" role="status">${effects[level]}</p>
    </div>
  `;
}

/** @param {{message: Message}} props */
export function MessageMenu({ message }) {
  const view = useView();
  const author = view.roster.find(({ id }) => id === message.member);
  const ownComment = message.spectator !== null && message.name === view.you.name;
  if (!useCell(state) || ownComment || !isOtherPerson(view, author)) return null;
  const { member, name } = message;
  // A spectator has no seat to tap.
  const mute = async () => {
    const title = format(gettext("Mute %(name)s"), { name });
    const effect = gettext("You will not see their messages. You can undo this under Blocked people, in your account.");
    if (!(await confirmed(title, effect, gettext("Mute")))) return;
    const answer = await setLevel({ message: message.id }, "muted");
    if (!answer.ok) toast(answer.text, "error");
  };
  return html`${message.spectator &&
  html`<${Button}
    kind="quiet report-message"
    icon="volume-off"
    label=${format(gettext("Mute %(name)s"), { name })}
    data-do="mute-spectator"
    onClick=${mute}
  />`}<${Button}
    kind="quiet report-message"
    icon="flag"
    label=${format(gettext("Report a message from %(name)s"), { name })}
    data-do="report-message"
    onClick=${() => reporting.set({ member, name, message })}
  />`;
}

/** Not a modal dialog: a warning must not cost a player their turn. */
function Notices() {
  const notice = useCell(state)?.notices[0];
  const read = async (/** @type {Notice} */ shown) => {
    const answer = await markRead(shown);
    if (!answer.ok) toast(answer.text, "error");
  };
  return (
    notice &&
    html`<div key=${notice.id} class="staff-notice alert tone-warning cluster spread" role="alert">
      <p>${notice.text}</p>
      <${Button} data-do="read-notice" onClick=${() => read(notice)}>${gettext("I have read this")}<//>
    </div>`
  );
}

/** Drawn apart from the table, so that a report being written outlasts the step and the message's line. */
function Overlay() {
  const ended = useCell(connection).state === "ended";
  return html`<${Notices} />${!ended && html`<${ReportDialog} />`}`;
}

const href = new URL("../../css/social.css", import.meta.url).href;
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
render(html`<${Overlay} />`, (document.querySelector("main") ?? document.body).appendChild(document.createElement("div")));
