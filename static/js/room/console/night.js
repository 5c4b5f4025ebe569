// The console at night: Club's script, Party's list of choices, and the preview before dawn.
import { format, gettext } from "../../i18n.js";
import { act } from "../../table/commands.js";
import { Button } from "../../table/controls.js";
import { answerSentence } from "../../table/sentences.js";
import { useGame } from "../../table/store.js";
import { roleName, sideOf, who, whoAll } from "../../table/words.js";
import { html, Icon } from "../../ui.js";
import { living } from "../seats.js";
import { openSheet } from "../sheets.js";
import { actionFor, actionsOf, movesOf, roleAt } from "./actions.js";
import { ChoiceRow, Preview, Say, TargetSheet } from "./parts.js";

/** @import {Answer, GameView} from "../../table/types.js" */
/** @import {Task} from "./parts.js" */

/** @type {Record<string, {verb: string, wake: string, sleep: string}>} */
const SCRIPT = {
  lover: { verb: "block", wake: gettext("Lover, wake up. Whom do you visit tonight?"), sleep: gettext("Lover, go to sleep.") },
  mafia: { verb: "shoot", wake: gettext("Mafia, wake up. Agree on your victim."), sleep: gettext("Mafia, go to sleep.") },
  don: { verb: "check", wake: gettext("Don, wake up. Who do you think is the Sheriff?"), sleep: gettext("Don, go to sleep.") },
  maniac: { verb: "shoot", wake: gettext("Maniac, wake up. Choose your victim."), sleep: gettext("Maniac, go to sleep.") },
  doctor: { verb: "heal", wake: gettext("Doctor, wake up. Whom do you protect?"), sleep: gettext("Doctor, go to sleep.") },
  sheriff: { verb: "check", wake: gettext("Sheriff, wake up. Whom do you check?"), sleep: gettext("Sheriff, go to sleep.") },
};

/** @type {Record<string, string>} */
const DEEDS = {
  block: gettext("Visits %(target)s"),
  shoot: gettext("Aims at %(target)s"),
  heal: gettext("Protects %(target)s"),
  check: gettext("Checks %(target)s"),
  bomb: gettext("Bombs %(target)s"),
};

/** @param {GameView} view @param {string} verb @param {{target: number | null} | undefined} move */
function deed(view, verb, move) {
  if (!move) return gettext("No choice yet");
  return move.target ? format(DEEDS[verb], { target: who(view, move.target) }) : gettext("No one");
}

/** @param {GameView} view @param {number} seat */
const isBlack = (view, seat) => sideOf(roleAt(view, seat)) === "mafia";

/** @param {GameView} view @param {number} seat */
export const actorName = (view, seat) => `${roleName(roleAt(view, seat), view.game.variant)} · ${who(view, seat)}`;

/** @param {GameView} view @param {number} seat */
export const nightActions = (view, seat) => actionsOf(view).filter((action) => action.seat === seat && action.verb in DEEDS);

/** Whom this step of Club's night wakes, and what they have chosen. @param {GameView} view */
function calling(view) {
  const { key } = view.step;
  const { verb } = SCRIPT[key];
  const awake = living(view).filter((seat) => (key === "mafia" ? isBlack(view, seat) : roleAt(view, seat) === key));
  const seat = key === "mafia" ? undefined : awake[0];
  const moves = movesOf(view).filter((move) => move.verb === verb && awake.includes(move.seat));
  const action = awake.length ? actionFor(view, verb, seat) : undefined;
  const choose = (/** @type {number | undefined} */ target) => act(view, verb, { seat, target });
  const seats = { awake, chosen: moves.map((move) => move.target), ...(action && { open: action.targets ?? [], onTap: choose }) };
  return { verb, awake, moves, action, choose, seats };
}

/** @param {{words: string}} props */
const Then = ({ words }) => html`<p class="small muted">${format(gettext("Then say: “%(words)s”"), { words })}</p>`;

/** @param {GameView} view @returns {Task} */
function call(view) {
  const { wake, sleep } = SCRIPT[view.step.key];
  const { verb, awake, moves, action, choose, seats } = calling(view);
  const agreed = new Set(moves.map((move) => move.target).filter(Boolean)).size < 2;
  let state = gettext("Tap the player they point at");
  if (moves.length) state = agreed ? deed(view, verb, moves.find((move) => move.target) ?? moves[0]) : gettext("They disagree: tap the final choice");
  return {
    next: verb === "check" ? gettext("Show the answer") : gettext("Next"),
    seats,
    content: html`
      <${Say}>${wake}<//>
      ${action
        ? html`<div class="room-choice">
            <span class="room-choice-words" role="status">
              <span class="muted">${format(gettext("Awake: %(players)s"), { players: whoAll(view, awake) })}</span> <b>${state}</b>
            </span>
            <${Button} aria-pressed=${moves.length > 0 && moves.every((move) => !move.target)} onClick=${() => choose(undefined)}>${gettext("No one")}<//>
          </div>`
        : html`<p class="alert tone-warning small">${gettext("This card is out. Call it all the same and wait as long as usual, so that nobody can tell.")}</p>`}
      ${verb !== "check" && html`<${Then} words=${sleep} />`}
    `,
  };
}

/** @param {GameView} view @returns {Task} */
function signal(view) {
  const { key, round } = view.step;
  const { awake, seats } = calling(view);
  /** @type {Answer | undefined} */
  const answer = view.console.answers.find((/** @type {Answer & {seat: number}} */ one) => one.round === round && one.seat === awake[0]);
  let [tone, icon, gesture] = ["info", "clock", gettext("Nothing to signal")];
  if (answer?.result) [tone, icon, gesture] = ["success", "check", gettext("Nod: yes")];
  else if (answer?.result === false) [tone, icon, gesture] = ["error", "close", gettext("Shake your head: no")];
  else if (answer) [tone, icon, gesture] = ["warning", "ban", gettext("Cross your arms: no result")];
  return {
    next: gettext("Next"),
    seats,
    content: html`
      <div class="room-signal tone-${tone}" role="status">
        <${Icon} name=${icon} />
        <p><b>${gesture}</b> ${answer ? answerSentence(answer, key, view) : gettext("Wait as long as an answer takes.")}</p>
      </div>
      <${Then} words=${SCRIPT[key].sleep} />
    `,
  };
}

/** Every choice of this night that has been asked for so far. */
export function NightChoices() {
  const view = useGame();
  const moves = movesOf(view).filter((move) => move.verb in DEEDS);
  const offers = actionsOf(view).filter((action) => action.seat && action.verb in DEEDS);
  const verbs = Object.keys(DEEDS);
  const asked = verbs.flatMap((verb) =>
    living(view)
      .filter((seat) => [...moves, ...offers].some((one) => one.seat === seat && one.verb === verb))
      .map((seat) => ({ seat, verb, move: moves.find((move) => move.seat === seat && move.verb === verb) })),
  );
  const team = asked.filter(({ seat, verb }) => verb === "shoot" && isBlack(view, seat));
  // Club's Mafia choose as one, unless bots have picked for themselves.
  const asOne = view.game.variant === "club" && new Set(team.map(({ move }) => move?.target)).size === 1;
  const shot = view.console.preview.shots.find((/** @type {{side: string}} */ one) => one.side === "mafia");
  const teamName = gettext("The Mafia together");

  const rows = asked.map((entry) => {
    const { seat, verb, move } = entry;
    const actor = actorName(view, seat);
    const change = actionFor(view, verb, seat) && (() => openSheet(TargetSheet, { title: actor, verb, seat }));
    const strikable = actionsOf(view).some((one) => one.verb === "strike" && one.seat === seat && one.options?.includes(verb));
    const strike = strikable && move?.target && (() => act(view, "strike", { seat, option: verb }));
    const inTeam = team.length > 1 && team.includes(entry);
    return [
      inTeam &&
        entry === team[0] &&
        html`<${ChoiceRow}
          actor=${teamName}
          choice=${deed(view, verb, shot ?? (team.some((one) => one.move) ? { target: null } : undefined))}
          made=${Boolean(shot)}
          onChange=${() => openSheet(TargetSheet, { title: teamName, verb })}
          onStrike=${(asOne && strike && (() => act(view, verb))) || undefined}
        />`,
      !(inTeam && asOne) &&
        html`<${ChoiceRow} actor=${actor} choice=${deed(view, verb, move)} made=${Boolean(move)} onChange=${change} onStrike=${strike || undefined} />`,
    ];
  });
  return rows.length > 0 && html`<ul class="plain-list room-choices" aria-label=${gettext("Tonight's choices")}>${rows}</ul>`;
}

function NightPreview() {
  const view = useGame();
  const { out, blocked, saved, immune, answers } = view.console.preview;
  const each = (/** @type {number[]} */ seats, /** @type {string} */ sentence) => seats.map((seat) => format(sentence, { player: who(view, seat) }));
  const details = [
    ...each(blocked, gettext("The Lover's visit cancels the action of %(player)s.")),
    ...each(saved, gettext("The Doctor saves %(player)s.")),
    ...each(immune, gettext("An immunity card saves %(player)s, and is spent.")),
    ...answers
      .filter((/** @type {Answer} */ answer) => answer.verb === "check")
      .map((/** @type {Answer & {seat: number}} */ answer) =>
        format(gettext("%(player)s learns: %(answer)s"), { player: who(view, answer.seat), answer: answerSentence(answer, roleAt(view, answer.seat), view) }),
      ),
  ];
  const lines = out.length ? each(out, gettext("%(player)s dies.")) : [gettext("Nobody dies.")];
  return html`<${Preview} lines=${lines} details=${details} />`;
}

/** @param {GameView} view @returns {Task} */
function everyoneChooses(view) {
  const tapped = new Set(movesOf(view).map((move) => move.seat));
  const count = format(gettext("Choices made: %(count)s of %(living)s"), { count: tapped.size, living: living(view).length });
  return {
    next: gettext("End the night"),
    seats: { note: (seat) => tapped.has(seat) && html`<${Icon} name="check" class="is-done" label=${gettext("Has chosen")} />` },
    content: html`
      <${Say}>${gettext("Everyone, look at your own phone and make a choice.")}<//>
      <p class="eyebrow">${count}</p>
      <${NightChoices} />
    `,
  };
}

/** @type {Record<string, (view: GameView) => Task>} */
export const NIGHT_TASKS = {
  night: (view) => (view.step.key in SCRIPT ? call(view) : everyoneChooses(view)),
  signal,
  night_review: () => ({ next: gettext("Announce the morning"), content: html`<${NightPreview} /><${NightChoices} />` }),
};
