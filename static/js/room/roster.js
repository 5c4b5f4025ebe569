// Who is in the room this evening, in the order of their chairs.
import { format, gettext, ngettext } from "../i18n.js";
import { tableCommand } from "../table/commands.js";
import { Button, confirmed, Dialog } from "../table/controls.js";
import { social } from "../table/extensions.js";
import { MakeHost } from "../table/hosting.js";
import { announce } from "../table/notices.js";
import { send } from "../table/socket.js";
import { can, isRunning, myMember, useView } from "../table/store.js";
import { html, Icon, useId, useRef, useState } from "../ui.js";
import { closeSheet, openLastingSheet } from "./sheets.js";

/** @import {Member, View} from "../table/types.js" */

/** @param {View} view */
export const seated = (view) => view.roster.filter((member) => !member.left);

/** Whether this member runs the game, or between games is sure to run the next. @param {View} view @param {Member} member */
function moderates(view, member) {
  if (isRunning(view)) return member.moderates && view.game.moderated;
  return member.creator && view.table.moderator === "creator";
}

/** @param {View} view */
export const moderatorName = (view) => view.words.table.moderator;

/** The members who take a card, if no lot makes one of them God. @param {View} view */
export const players = (view) => seated(view).filter((member) => !moderates(view, member));

/** @param {View} view @param {Member} member */
function facts(view, member) {
  return [
    member.id === view.you.member && gettext("You"),
    moderates(view, member) ? moderatorName(view) : member.creator && gettext("Host"),
    member.kind === "bot" && gettext("Bot"),
    member.kind === "no_device" && gettext("No phone"),
    hasDevice(member) && !member.present && gettext("Not connected"),
    isRunning(view) && !member.seat && !member.moderates && gettext("Plays next game"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Member} member */
const hasDevice = ({ kind }) => kind === "guest" || kind === "account";

/** A moderator who took another place would leave the room without one. @param {View} view @param {Member} member */
export function mayAskFor(view, member) {
  const me = myMember(view);
  return can(view, "request") && member.kind !== "bot" && member !== me && !(me && moderates(view, me));
}

/** @param {View} view @param {Member} member */
function maySendAway(view, member) {
  const inGame = isRunning(view) && (member.seat || member.moderates);
  return can(view, "dismiss") && member.id !== view.you.member && !member.creator && (!inGame || Boolean(view.console));
}

/** @param {View} view @param {Member} member @param {"dismiss" | "remove"} verb */
async function sendAway(view, member, verb) {
  closeSheet();
  const alive = isRunning(view) && member.seat && !view.seats[member.seat - 1].out;
  const warnings = [
    alive && gettext("They will be out of this game for good."),
    verb === "remove" && gettext("They will not be able to come back to this room."),
  ].filter(Boolean);
  const title = format(gettext("Take %(name)s off the list?"), { name: member.name });
  if (!warnings.length || (await confirmed(title, warnings.join(" "), gettext("Take off the list")))) {
    tableCommand(verb, { member: member.id });
  }
}

/** @param {View} view @param {Member} member @param {number} chair Counted among the players, from 1. */
function moveTo(view, member, chair) {
  return tableCommand("move", { member: member.id, position: seated(view).indexOf(players(view)[chair - 1]) + 1 });
}

/** @param {{id: number}} props */
function MemberSheet({ id }) {
  const view = useView();
  const member = seated(view).find((other) => other.id === id);
  if (!member) return null;
  const chairs = players(view);
  const ask = () => (closeSheet(), tableCommand("request", { member: id }));
  return html`
    <${Dialog} title=${member.name} onClose=${closeSheet}>
      ${can(view, "move") &&
      chairs.includes(member) &&
      html`<div class="stack stack-sm" role="group" aria-label=${gettext("Move to chair")}>
        <p class="eyebrow">${gettext("Move to chair")}</p>
        <div class="room-chairs">
          ${chairs.map(
            (other, index) => html`<${Button} aria-pressed=${other === member} onClick=${() => (closeSheet(), moveTo(view, member, index + 1))}>
              ${index + 1}
            <//>`,
          )}
        </div>
      </div>`}
      <div class="stack stack-sm">
        <${MakeHost} member=${member} close=${closeSheet} />
        ${maySendAway(view, member) && [
          html`<${Button} icon="exit" onClick=${() => sendAway(view, member, "dismiss")}>${gettext("Take off the list")}<//>`,
          hasDevice(member) &&
            html`<${Button} icon="ban" onClick=${() => sendAway(view, member, "remove")}>${gettext("Remove and keep out")}<//>`,
        ]}
        ${mayAskFor(view, member) && html`<${Button} icon="phone" onClick=${ask}>${gettext("Ask to take this place on my device")}<//>`}
        ${member.user && html`<a class="button" href="/players/${member.user}/" target="_blank"><${Icon} name="user" />${gettext("Profile")}</a>`}
      </div>
      <${social.Part} part="MemberMenu" member=${member} close=${closeSheet} />
    <//>
  `;
}

/** Going round the table once is quicker than moving twenty people a step at a time. */
function ChairOrder() {
  const view = useView();
  const [order, setOrder] = useState(/** @type {number[]} */ ([]));
  const [everyone] = useState(players(view));
  const place = (/** @type {Member} */ member) => {
    if (order.includes(member.id)) return;
    tableCommand("move", { member: member.id, position: order.length + 1 });
    setOrder([...order, member.id]);
    if (order.length + 1 === everyone.length) closeSheet();
  };
  return html`
    <${Dialog} title=${gettext("Chair order")} onClose=${closeSheet}>
      <p role="status">${format(gettext("Go round the table. Who sits in chair %(number)s?"), { number: order.length + 1 })}</p>
      <div class="room-options">
        ${everyone.map((member) => {
          const chair = order.indexOf(member.id) + 1;
          return html`<${Button} aria-disabled=${chair > 0} onClick=${() => place(member)}>
            ${chair > 0 && html`<span class="pip">${chair}</span>`}<bdi>${member.name}</bdi>
          <//>`;
        })}
      </div>
      <${Button} onClick=${closeSheet}>${gettext("Done")}<//>
    <//>
  `;
}

/** The box empties at once, so that the next name can be typed while the last is on its way. */
function AddPlayers() {
  const id = useId();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const queue = useRef(Promise.resolve());
  const [problems, setProblems] = useState(/** @type {{name: string, text: string}[]} */ ([]));

  const add = async (/** @type {string[]} */ names) => {
    const refused = /** @type {typeof problems} */ ([]);
    for (const name of names) {
      const { ok, text = "" } = await send({ type: "table", verb: "add_player", name });
      if (ok) announce(format(gettext("%(name)s is on the list."), { name }));
      else refused.push({ name, text });
    }
    setProblems((earlier) => [...earlier, ...refused]);
    if (field.current && !field.current.value) field.current.value = refused.map(({ name }) => name).join(", ");
  };
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!field.current) return;
    const names = field.current.value.split(",").map((name) => name.trim()).filter(Boolean);
    field.current.value = "";
    field.current.focus();
    setProblems([]);
    queue.current = queue.current.then(() => add(names));
  };
  // A one-line box would run the lines of a pasted list together.
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    const lines = event.clipboardData?.getData("text").trim().split(/\s*[\r\n]\s*/) ?? [];
    if (lines.length < 2 || !field.current) return;
    event.preventDefault();
    field.current.setRangeText(lines.join(", "), field.current.selectionStart ?? 0, field.current.selectionEnd ?? 0, "end");
  };
  return html`
    <form class="field" onSubmit=${onSubmit}>
      <label for=${id}>${gettext("Add players with no phone")}</label>
      <div class="room-add">
        <input
          id=${id}
          ref=${field}
          placeholder=${gettext("Name, name, name")}
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="enter"
          aria-invalid=${problems.length > 0}
          aria-describedby="${id}-problems"
          onPaste=${onPaste}
        />
        <${Button} type="submit" icon="plus" label=${gettext("Add")} />
      </div>
      <div class="errorlist" id="${id}-problems" role="alert">
        ${problems.map(({ name, text }) => html`<p>${text.includes(name) ? text : `${name}: ${text}`}</p>`)}
      </div>
    </form>
  `;
}

/** @param {{member: Member}} props */
function Row({ member }) {
  const view = useView();
  const chair = isRunning(view) ? member.seat : players(view).indexOf(member) + 1;
  const content = html`
    <span class="pip">${moderates(view, member) ? html`<${Icon} name="crown" />` : chair || html`<${Icon} name="clock" />`}</span>
    <span class="room-person-words"><bdi>${member.name}</bdi><span class="muted">${facts(view, member)}</span></span>
  `;
  const open = () => openLastingSheet(MemberSheet, { id: member.id });
  const another = hasDevice(member) && view.you.member !== null && member.id !== view.you.member;
  return another || (can(view, "move") && chair) || maySendAway(view, member) || mayAskFor(view, member)
    ? html`<button type="button" class="room-person" onClick=${open}>${content}<${Icon} name="more" /></button>`
    : html`<div class="room-person">${content}</div>`;
}

/** @param {View} view */
export function headCount(view) {
  const count = seated(view).length;
  return format(ngettext("%(count)s person in the room", "%(count)s people in the room", count), { count });
}

export function Roster() {
  const view = useView();
  const playing = players(view);
  const everyone = [...seated(view).filter((member) => !playing.includes(member)), ...playing];
  return html`
    ${view.you.host && view.table.settings.god !== "automatic" && html`<${AddPlayers} />`}
    <ul class="plain-list room-people">
      ${everyone.map((member) => html`<li key=${member.id}><${Row} member=${member} /></li>`)}
    </ul>
    ${can(view, "move") &&
    html`<div class="room-options">
      ${can(view, "add_bot") && [
        html`<${Button} icon="bot" onClick=${() => tableCommand("add_bot")}>${gettext("Add a bot")}<//>`,
        html`<${Button} icon="users" onClick=${() => tableCommand("fill_bots")}>${gettext("Fill with bots")}<//>`,
      ]}
      ${playing.length > 2 && html`<${Button} icon="refresh" onClick=${() => openLastingSheet(ChairOrder)}>${gettext("Chair order")}<//>`}
    </div>`}
  `;
}

export const RosterSheet = () => html`<${Dialog} title=${headCount(useView())} onClose=${closeSheet}><${Roster} /><//>`;
