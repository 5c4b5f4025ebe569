// Stepping through a finished game. The server has already left out what the chosen seat did not know.
import { backUrl, cardUrl, loadFaces, portraitUrl } from "../art.js";
import { format, gettext } from "../i18n.js";
import { loadBotLines } from "../table/bot_lines.js";
import { claimSentence } from "../table/claim_words.js";
import { Name } from "../table/name.js";
import { eventSentences } from "../table/sentences.js";
import { phaseName, powerOf, roleName, WAYS_OUT, who } from "../table/words.js";
import { html, Icon, render, useEffect, useState } from "../ui.js";

/** @import {Claim} from "../table/claim_words.js" */
/** @import {GameEvent, View, Words} from "../table/types.js" */
/** @typedef {{phase: string, round: number, events: GameEvent[]}} Chapter */

/** @type {{words: Words, players: {seat: number, name: string, portrait: string}[], seat: number | null, log: GameEvent[]}} */
const data = JSON.parse(document.getElementById("replay-data")?.textContent ?? "");

/** @type {Chapter[]} */
const chapters = [];
for (const event of data.log) {
  if (event.kind === "phase" || !chapters.length) chapters.push({ phase: event.phase, round: event.round, events: [] });
  chapters[chapters.length - 1].events.push(event);
}

/** @type {Record<string, string>} */
const ICONS = {
  card: "cards",
  team: "users",
  night: "crosshair",
  answer: "eye",
  morning: "sun",
  foul: "flag",
  nomination: "hand",
  ballot: "vote",
  lift: "vote",
  verdict: "exit",
  claim: "chat",
  result: "trophy",
  reveal: "crown",
  revenge: "crosshair",
};

/** The seats as the viewer knew them when a chapter ended. @param {number} index */
function seatsAfter(index) {
  const seats = data.players.map(({ seat }) => ({ seat, role: "", out: "", justOut: false }));
  chapters.slice(0, index + 1).forEach((chapter, number) => {
    for (const event of chapter.events) {
      if (["card", "revealed", "reveal"].includes(event.kind)) seats[event.seat - 1].role = event.role;
      if (event.kind === "team") for (const [seat, role] of event.seats) seats[seat - 1].role = role;
      if (event.kind === "result") for (const seat of seats) seat.role = event.roles[seat.seat - 1];
      if (event.kind === "out") Object.assign(seats[event.seat - 1], { out: event.how, justOut: number === index });
    }
  });
  return seats;
}

/** @param {GameEvent} event @param {View} view */
function linesOf(event, view) {
  if (event.kind !== "claim") return eventSentences(event, view);
  const context = { name: (/** @type {number} */ seat) => who(view, seat), role: (/** @type {string} */ key) => roleName(data, key) };
  const words = claimSentence(/** @type {Claim} */ (/** @type {unknown} */ (event)), context);
  if (!words) return [];
  return [format(gettext("%(player)s: “%(words)s”"), { player: who(view, event.seat), words })];
}

/** @param {{seats: ReturnType<typeof seatsAfter>}} props */
function Seats({ seats }) {
  return html`
    <ul class="plain-list felt replay-seats" aria-label=${gettext("Seats")}>
      ${seats.map(
        ({ seat, role, out, justOut }) => html`
          <li key=${seat} data-out=${out ? (justOut ? "now" : "before") : undefined}>
            <span class="replay-face">
              <img class="portrait" src=${portraitUrl(data.players[seat - 1].portrait)} alt="" />
              <img class="card-art" src=${role ? cardUrl(role) : backUrl("")} alt="" />
            </span>
            <b>${seat}. <${Name} name=${data.players[seat - 1].name} among=${data.players} /></b>
            ${role && html`<span>${roleName(data, role)}</span>`}
            ${out && html`<span class="badge">${WAYS_OUT[out]}</span>`}
          </li>
        `,
      )}
    </ul>
  `;
}

function Replay() {
  const asked = Number(location.hash.slice(1));
  const [index, setIndex] = useState(chapters[asked] ? asked : 0);
  const chapter = chapters[index];
  const seats = seatsAfter(index);
  // The sentences of the live table need only these parts of a view.
  const view = /** @type {View} */ (/** @type {unknown} */ ({ roster: data.players, seats, words: data.words, log: data.log }));

  useEffect(() => {
    history.replaceState(null, "", `#${index}`);
    document.querySelector("form#viewpoint")?.setAttribute("action", `#${index}`);
    document.documentElement.dataset.scene = chapter.phase === "day" ? "day" : "night";
  }, [index]);

  const lines = chapter.events.flatMap((event) => linesOf(event, view).map((text) => ({ event, text })));
  /** @param {number} to @param {string} icon @param {string} label */
  const stepper = (to, icon, label) => html`
    <button class="button button-icon" aria-label=${label} aria-disabled=${!chapters[to]} onClick=${() => chapters[to] && setIndex(to)}>
      <${Icon} name=${icon} />
    </button>
  `;
  return html`
    <div class="replay">
      <nav class="tabs" aria-label=${gettext("Nights and days")}>
        ${chapters.map(
          (one, number) =>
            html`<button class="tab" aria-pressed=${number === index} onClick=${() => setIndex(number)}>${phaseName(one)}</button>`,
        )}
      </nav>
      <${Seats} seats=${seats} />
      <section class="panel stack replay-story">
        <div class="cluster spread">
          ${stepper(index - 1, "left", gettext("Earlier"))}
          <h2 aria-live="polite">${phaseName(chapter)}</h2>
          ${stepper(index + 1, "right", gettext("Later"))}
        </div>
        <ol class="plain-list">
          ${lines.map(
            ({ event, text }) => html`
              <li class=${event.kind === "claim" ? "said" : ""}>
                <${Icon} name=${(event.kind === "move" ? powerOf(data, event.verb)?.icon : ICONS[event.kind]) ?? "info"} /><span>${text}</span>
              </li>
            `,
          )}
          ${!lines.length && html`<li class="muted">${gettext("Nothing to tell.")}</li>`}
        </ol>
      </section>
    </div>
  `;
}

const draw = () => render(html`<${Replay} />`, /** @type {HTMLElement} */ (document.getElementById("replay")));
if (data.log.some(({ lines }) => lines)) loadBotLines(draw);
draw();
loadFaces(data.words.art, draw);
