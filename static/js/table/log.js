// The game's log and its vote history.
import { format, gettext } from "../i18n.js";
import { html, useMemo } from "../ui.js";
import { holding } from "./card.js";
import { useCell } from "./cell.js";
import { Feed } from "./feed.js";
import { eventSentences, inTellingOrder, isSecret, tallyLines } from "./sentences.js";
import { isRunning, useView } from "./store.js";
import { candidateName, phaseName } from "./words.js";

/** @import {GameEvent, Tally, View} from "./types.js" */

/** @param {{secrets?: boolean}} props With `secrets`, as for a moderator, nothing waits for a held card. */
export function Log({ secrets = false }) {
  const view = useView();
  const open = useCell(holding) || secrets || !isRunning(view);
  const lines = useMemo(
    () =>
      inTellingOrder(view.log).map((event) => {
        if (event.kind === "phase") return html`<h3 class="feed-phase">${phaseName(event)}</h3>`;
        if (isSecret(event) && !open) return null;
        const tone = isSecret(event) ? "log-secret" : `log-${event.kind}`;
        return eventSentences(event, view).map((sentence) => html`<p class="log-line ${tone}">${sentence}</p>`);
      }),
    [view.log, view.roster, open],
  );
  return html`
    <${Feed} label=${gettext("The game's log")}>
      ${lines.length ? lines : html`<p class="feed-empty">${gettext("What happens in the game is written down here.")}</p>`}
    <//>
  `;
}

/** @param {{seats: number[]}} props */
const Voters = ({ seats }) => html`<span class="voters">${seats.map((seat) => html`<span class="pip">${seat}</span> `)}</span>`;

/** One ballot: who got how many votes, and from whom. @param {{event: GameEvent, view: View}} props */
export function Ballot({ event, view }) {
  return html`
    <table class="ballot">
      <thead class="visually-hidden">
        <tr><th>${gettext("Nominee")}</th><th>${gettext("Votes")}</th><th>${gettext("Voters")}</th></tr>
      </thead>
      <tbody>
        ${tallyLines(event).map(
          (/** @type {Tally} */ line) => html`
            <tr>
              <th scope="row">${candidateName(view, line.candidate)}</th>
              <td class="ballot-count">${line.count}</td>
              <td><${Voters} seats=${line.voters} /></td>
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}

const OF_THE_VOTE = new Set(["nomination", "no_vote", "ballot", "tie", "lift", "verdict", "reveal"]);

export function Votes() {
  const view = useView();
  const events = view.log.filter((event) => OF_THE_VOTE.has(event.kind));
  return html`
    <${Feed} label=${gettext("Vote history")}>
      ${!events.length && html`<p class="feed-empty">${gettext("Nominations and votes are listed here, day by day.")}</p>`}
      ${events.map((event, index) => [
        event.round !== events[index - 1]?.round && html`<h3 class="feed-phase">${phaseName(event)}</h3>`,
        event.kind === "ballot"
          ? html`<${Ballot} event=${event} view=${view} />
              ${event.not_cast.length > 0 &&
              html`<p class="log-line">${format(gettext("Cast no vote: %(seats)s."), { seats: event.not_cast.join(", ") })}</p>`}`
          : eventSentences(event, view).map((sentence) => html`<p class="log-line log-${event.kind}">${sentence}</p>`),
      ])}
    <//>
  `;
}
