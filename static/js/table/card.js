// Your own card. It, and all else that would give you away, shows only while you hold it.
import { backUrl, cardUrl } from "../art.js";
import { format, gettext } from "../i18n.js";
import { html, Icon, useEffect, useRef } from "../ui.js";
import { Cell, useCell } from "./cell.js";
import { announce } from "./notices.js";
import { answerSentence } from "./sentences.js";
import { myMember, useView } from "./store.js";
import { phaseName, roleName, sideOf, who } from "./words.js";

/** @import {Face, View} from "./types.js" */

// A screen reader or a voice command clicks, and cannot hold.
const CLICK_HOLDS_MS = 5000;

export const holding = new Cell(false);

const release = () => holding.set(false);
addEventListener("blur", release);
document.addEventListener("visibilitychange", release);

/** The plan that the black team named last, as the seats in order. @param {View} view */
export function teamPlan(view) {
  const plan = view.log.findLast((event) => event.kind === "claim" && event.verb === "plan");
  if (!plan) return null;
  return format(gettext("The plan of %(player)s: %(seats)s"), { player: who(view, plan.seat), seats: plan.targets.join(" → ") });
}

/** What a player knows and the table does not, a line each. @param {View} view */
function secrets(view) {
  const { mine } = view;
  if (!mine) return [];
  const team = mine.team.filter(([seat]) => seat !== mine.seat);
  return [
    ...team.map(([seat, role]) =>
      format(gettext("With you: %(player)s, %(role)s"), { player: who(view, seat), role: roleName(view, role) }),
    ),
    teamPlan(view),
    ...mine.answers.map(
      (answer) => `${phaseName({ phase: "night", round: answer.round })}: ${answerSentence(answer, mine.role, view)}`,
    ),
  ].filter((line) => line !== null);
}

/** @param {{role: string}} props */
export function RoleBadge({ role }) {
  const view = useView();
  const side = sideOf(view, role);
  return html`<span class="badge role-badge tone-${side.colour}"><${Icon} name=${side.icon} /><span>${roleName(view, role)}</span></span>`;
}

/** The name on a card's face, which in some variants is given in two languages. @param {{face: Face}} props */
export function CardName({ face }) {
  const names = Object.entries(face.names ?? {});
  if (!names.length) return face.name;
  return names.map(([language, name], index) => html`${index > 0 && html`/<wbr />`}<span lang=${language}>${name}</span>`);
}

/** @param {{role: string, back: string, extra: string[]}} props */
function Reveal({ role, back, extra }) {
  const view = useView();
  const side = sideOf(view, role);
  const card = view.words.cards[role];
  const lines = [...extra, ...secrets(view)];
  useEffect(() => {
    if (view.table.online) announce([`${card.name}.`, card.description, ...lines].join(" "));
  }, []);
  return html`
    <div class="reveal" data-role=${role} role=${view.table.online ? undefined : "alert"}>
      <div class="flip">
        <img class="card-art flip-back" src=${back} alt="" />
        <img class="card-art" src=${cardUrl(role)} alt="" />
      </div>
      <div class="stack stack-sm">
        <p class="eyebrow tone-${side.colour}"><${Icon} name=${side.icon} /> ${side.name}</p>
        <h2 style=${{ "--letters": card.name.length }}><${CardName} face=${card} /></h2>
        <p class="small">${card.description}</p>
        ${lines.length < 4 && html`<p class="small muted">${card.aim ?? side.aim}</p>`}
      </div>
      ${lines.length > 0 && html`<ul class="plain-list reveal-lines">${lines.map((line) => html`<li>${line}</li>`)}</ul>`}
    </div>
  `;
}

/**
 * The face-down card to hold, by pointer, Space or Enter. Its width is the CSS variable --card.
 * @param {{extra?: string[]}} props More lines to show while it is held.
 */
export function OwnCard({ extra = [] }) {
  const view = useView();
  const held = useCell(holding);
  const timer = useRef(0);
  const role = view.mine?.role;
  useEffect(() => release, [role]);
  if (!role) return null;

  const hold = () => {
    clearTimeout(timer.current);
    holding.set(true);
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (event.type === "keydown") hold();
    else release();
  };
  const onPointerDown = (/** @type {PointerEvent & {currentTarget: Element}} */ event) => {
    if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
    hold();
  };
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (event.detail > 0) return;
    hold();
    timer.current = setTimeout(release, CLICK_HOLDS_MS);
  };
  const back = backUrl(myMember(view)?.card_back);
  return html`
    <button
      type="button"
      class="own-card ${held ? "is-held" : ""}"
      onPointerDown=${onPointerDown}
      onPointerUp=${release}
      onPointerCancel=${release}
      onKeyDown=${onKey}
      onKeyUp=${onKey}
      onBlur=${release}
      onClick=${onClick}
      onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}
    >
      <img class="card-art" src=${back} alt="" draggable=${false} />
      <span><${Icon} name="eye" /> <span class="own-card-words">${gettext("Hold to see your card")}</span></span>
    </button>
    ${held && html`<${Reveal} role=${role} back=${back} extra=${extra} />`}
  `;
}
