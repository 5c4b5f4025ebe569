// The seats: round the felt on a wide screen, a grid on a phone.
import { backUrl, cardUrl } from "../../art.js";
import { format, gettext, ngettext, pgettext } from "../../i18n.js";
import { html, Icon } from "../../ui.js";
import { holding, RoleBadge } from "../card.js";
import { useCell } from "../cell.js";
import { turnOf } from "../ending.js";
import { media } from "../extensions.js";
import { Name } from "../name.js";
import { Portrait } from "../portrait.js";
import { hasSpeeches, isTeamChannel, useView } from "../store.js";
import { ownPower, WAYS_OUT } from "../words.js";
import { useChoosing } from "./choosing.js";
import { arrangement, chairsWhileWaiting, place } from "./layout.js";
import { openMember } from "./member.js";
import { MARKS, useNotes } from "./notes.js";

/** @import {GameView, Member, View} from "../types.js" */
/** @import {Mode} from "./mode.js" */

/** Whether this player is awake with their team, and so sees them without holding the card. @param {View} view */
const awakeWithTeam = (view) =>
  isTeamChannel(view.mine?.chat) || [view.mine?.choice, ...(view.mine?.actions ?? [])].some((move) => move && ownPower(view, move.verb)?.team);

/** @param {string} icon @param {string} text @param {string} [tone] */
const tag = (icon, text, tone = "") => html`<span class="badge seat-tag tone-${tone}"><${Icon} name=${icon} /><span>${text}</span></span>`;

/** The one thing most worth knowing about a seat now. @param {View} view @param {Member} member @param {Mode} mode */
function status(view, member, mode) {
  const { step, seats } = view;
  const seat = member.seat ?? 0;
  if (mode !== "waiting" && step && seats) {
    const { out } = seats[seat - 1];
    if (mode === "game") {
      if (step.shouts.some(([shouter]) => shouter === seat)) return tag("shout", pgettext("seat", "Shouts"), "warning");
      if (step.avengers.includes(seat)) return tag("crosshair", pgettext("seat", "Aims"), "error");
      if (step.seat === seat) {
        return tag(step.silent ? "mic-off" : "mic", step.silent ? pgettext("seat", "Silent") : pgettext("seat", "Speaks"), "brass");
      }
      if (isChosen(view, seat)) return tag("check", pgettext("seat", "Chosen"), "success");
      if (step.asked.includes(seat)) return tag("vote", pgettext("seat", "Ready"), "success");
    }
    if (out) return tag(out === "killed" ? "skull" : "exit", WAYS_OUT[out]);
  }
  // The server learns of an arrival a moment after the page has opened.
  const away = !member.present && member.kind !== "bot" && member.id !== view.you.member;
  if (away) return tag("offline", pgettext("seat", "Away"), "warning");
  if (mode === "waiting" && (member.ready || member.creator)) return tag("check", pgettext("seat", "Ready"), "success");
  if (mode === "game" && hasSpeeches(view) && isNominee(view, seat)) return tag("vote", pgettext("seat", "Nominee"), "error");
  return null;
}

/** @param {View} view @param {number} seat */
const isChosen = ({ mine }, seat) => mine?.choices.some(({ verb, target }) => verb !== "pick" && target === seat);

/** @param {View} view @param {number} seat */
function isNominee({ step }, seat) {
  if (step?.vote !== "coming") return false;
  return step.candidates.length ? step.candidates.includes(seat) : step.nominations.some(([, target]) => target === seat);
}

/** @param {{member: Member, number: number, mode: Mode, style: object}} props */
function Seat({ member, number, mode, style }) {
  const view = useView();
  const { targets, selected, planned, label, choose } = useChoosing();
  const held = useCell(holding);
  const mark = useNotes().marks[number];
  const { mine, step } = view;
  const playing = mode === "game";
  const seat = mode === "waiting" ? null : view.seats?.[number - 1];
  const known = playing && (held || awakeWithTeam(view)) ? mine?.team.find(([other]) => other === number)?.[1] : null;
  const role = seat?.role ?? known;
  const aimedBy = (playing && mine?.picks.filter(([, target]) => target === number).map(([by]) => by)) || [];
  const isTarget = targets.includes(number);
  const isMe = member.id === view.you.member;
  const ended = mode === "result";
  const won = ended && view.game?.winners.includes(number);
  const asleep = playing && step?.phase === "night" && !seat?.out && !(known && awakeWithTeam(view));
  const states = {
    "is-asleep": asleep,
    "is-winner": won,
    "is-me": isMe,
    "is-out": seat?.out,
    "is-speaking": playing && step?.seat === number,
    "is-target": isTarget,
    "is-planned": planned === number,
    "is-selected": selected.includes(number) || (playing && isChosen(view, number)),
    [`frame-${member.seat_frame}`]: member.seat_frame,
  };
  const classes = Object.keys(states).filter((name) => states[name]);
  const fouls = playing && seat && !seat.out ? seat.fouls : 0;
  return html`
    <li class="seat ${classes.join(" ")}" style=${{ ...style, ...(ended && turnOf(/** @type {GameView} */ (view), number)) }} data-seat=${number} data-member=${member.id}>
      <button type="button" class="seat-name" inert=${isTarget} aria-haspopup="dialog" onClick=${() => openMember.set(member.id)}>
        <span class="visually-hidden">${format(gettext("Seat %(seat)s"), { seat: number })} </span>
        ${won && html`<${Icon} name="trophy" class="seat-won" label=${pgettext("seat", "Won")} />`}
        ${member.kind === "bot" && html`<${Icon} name="bot" label=${gettext("Bot")} />`}
        ${member.creator && !playing && html`<${Icon} name="crown" label=${gettext("Host")} />`}
        <${Name} name=${member.name} among=${view.roster} />
        ${isMe && html`<span class="visually-hidden"> ${gettext("(you)")}</span>`}
      </button>
      <div class="seat-face">
        <${Portrait} of=${member} class="seat-avatar" />
        ${asleep && html`<span class="seat-sleep" aria-hidden="true"><svg viewBox="0 0 16 24"><path d="M1 15h5l-5 7h5M8 2h7L8 11h7" /></svg></span>`}
        <${media.Part} part="SeatMedia" member=${member} />
        ${ended && seat?.role && html`<img class="card-art seat-card" src=${backUrl(member.card_back)} alt="" />`}
        <img
          key="${Boolean(seat?.role)} ${ended}"
          class="card-art seat-card ${seat?.role ? "is-turned" : ""}"
          src=${seat?.role ? cardUrl(seat.role) : backUrl(member.card_back)}
          alt=""
        />
        <span class="pip seat-number" aria-hidden="true">${number}</span>
        <span class="seat-corner">
          ${aimedBy.length > 0 && html`<span class="badge tone-error"><${Icon} name="crosshair" label=${gettext("Aimed at by")} />${aimedBy.join(" ")}</span>`}
          ${playing && seat?.silenced && html`<span class="badge tone-warning"><${Icon} name="mic-off" label=${gettext("Silenced today")} /></span>`}
          ${playing && seat && seat.votes > 1 && html`<span class="badge tone-brass"><${Icon} name="vote" label=${gettext("Votes")} />×${seat.votes}</span>`}
          ${fouls > 0 &&
          html`<span class="badge tone-warning" role="img" aria-label=${format(ngettext("%(count)s foul", "%(count)s fouls", fouls), { count: fouls })}>
            <${Icon} name="flag" />${fouls}
          </span>`}
          ${playing && mark && html`<span class="badge tone-${MARKS[mark].tone}"><${Icon} name=${MARKS[mark].icon} label=${MARKS[mark].name} /></span>`}
        </span>
        <span class="seat-status">
          ${status(view, member, mode)}${role && html`<${RoleBadge} role=${role} />`}
        </span>
      </div>
      ${isTarget &&
      html`<button type="button" class="seat-target" tabindex="-1" aria-label=${label(number)} onClick=${() => choose(number)}></button>`}
    </li>
  `;
}

/** @param {{mode: Mode}} props */
export function Seats({ mode }) {
  const { roster, table, seats } = useView();
  const waiting = mode === "waiting";
  const members = roster.filter((member) => (waiting ? !member.left : member.seat !== null));
  const count = waiting ? chairsWhileWaiting(table, members.length) : (seats?.length ?? 0);
  const chairs = Array.from({ length: count }, (_, index) => {
    const member = waiting ? members[index] : members.find(({ seat }) => seat === index + 1);
    const style = place(index, count);
    return member
      ? html`<${Seat} key=${member.id} member=${member} number=${index + 1} mode=${mode} style=${style} />`
      : html`<li key="empty${index}" class="seat is-empty" style=${style}><b>${index + 1}</b> ${gettext("Free seat")}</li>`;
  });
  return html`<ol class="plain-list seats" aria-label=${gettext("Seats")} data-count=${count} style=${arrangement(count)}>${chairs}</ol>`;
}
