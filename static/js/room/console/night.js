// The console at night: the script, the list of choices, and the preview before dawn.
import { format, gettext } from "../../i18n.js";
import { act } from "../../table/commands.js";
import { Button } from "../../table/controls.js";
import { answerSentence, hindrances, silencedSentence } from "../../table/sentences.js";
import { memberAt, nightStep, useConsole } from "../../table/store.js";
import { powerOf, roleName, who, whoAll } from "../../table/words.js";
import { html, Icon } from "../../ui.js";
import { living } from "../seats.js";
import { openSheet } from "../sheets.js";
import { actionFor, actionsOf, movesOf, roleAt } from "./actions.js";
import { ChoiceRow, Preview, Say, TargetSheet, Then } from "./parts.js";
import { blindfoldShot, isBlindfoldShot } from "./shot.js";

/** @import {Call, ConsoleView, NightPreview, SeatAnswer} from "../../table/types.js" */
/** @import {Task} from "./parts.js" */

/** Whether the moderator calls this step's card aloud. @param {ConsoleView} view */
export const isScripted = ({ step, words, console }) => console.calls.length > 0 && Boolean(words.steps[step.key]?.wake);

/** @param {ConsoleView} view @param {string} verb @param {number} seat */
const powerAt = (view, verb, seat) => powerOf(view, verb, roleAt(view, seat));

/** @param {ConsoleView} view */
const previewOf = (view) => /** @type {NightPreview} */ (view.console.preview);

/** @param {ConsoleView} view @param {string} verb @param {number} seat @param {{target: number | null} | undefined} move */
function deed(view, verb, seat, move) {
  if (!move) return gettext("No choice yet");
  return move.target ? format(powerAt(view, verb, seat)?.deed ?? "", { target: who(view, move.target) }) : gettext("No one");
}

/** @param {ConsoleView} view @param {number} seat */
export const actorName = (view, seat) => `${roleName(view, roleAt(view, seat))} · ${who(view, seat)}`;

/** @param {ConsoleView} view @param {number} seat */
export const nightActions = (view, seat) => actionsOf(view).filter((action) => action.seat === seat && view.words.verbs.includes(action.verb));

/** Whom one of this step's calls wakes, and what they have chosen. @param {ConsoleView} view @param {Call} call */
function calling(view, { verb, awake, seat, cards }) {
  const moves = movesOf(view).filter((move) => move.verb === verb && awake.includes(move.seat));
  const action = awake.length ? actionFor(view, verb, seat) : undefined;
  const choose = (/** @type {number | undefined} */ target) => act(view, verb, { seat: seat ?? undefined, target });
  const seats = { awake, chosen: moves.map((move) => move.target), ...(action && { open: action.targets ?? [], onTap: choose }) };
  const agreed = new Set(moves.map((move) => move.target).filter(Boolean)).size < 2;
  const made = moves.find((move) => move.target) ?? moves[0];
  const chosen = agreed ? deed(view, verb, awake[0], made) : gettext("They disagree: tap the final choice");
  return { verb, seat, awake, moves, action, choose, seats, chosen, ask: powerOf(view, verb, cards[0])?.ask ?? "" };
}

/** The living holders of a call's cards who have used the ability up. @param {ConsoleView} view @param {Call} call */
const spentHolders = (view, { cards, awake }) => (awake.length ? [] : living(view).filter((seat) => cards.includes(roleAt(view, seat))));

/** Each further ability is asked for aloud once, however many hold it or are out. @param {ConsoleView} view */
function furtherCalls(view) {
  const calls = view.console.calls.map((one) => calling(view, one));
  return calls.slice(1).map(({ verb, seat, awake, moves, action, chosen, ask }, before) => {
    const actor = seat ? actorName(view, seat) : whoAll(view, awake);
    const change = () => openSheet(TargetSheet, { title: ask, verb, seat: seat ?? undefined });
    return html`
      ${calls[before].verb !== verb && html`<${Say}>${ask}<//>`}
      ${action && html`<ul class="plain-list"><${ChoiceRow} actor=${actor} choice=${chosen} made=${moves.length > 0} onChange=${change} /></ul>`}
    `;
  });
}

/** Who is awake for the first of these calls, and their choice. @param {ConsoleView} view @param {Call[]} calls */
export function askFor(view, calls) {
  const { awake, moves, action, choose, seats, chosen } = calling(view, calls[0]);
  const absence = calls.some((one) => spentHolders(view, one).length)
    ? gettext("This ability is used up. Call it all the same and wait as long as usual, so that nobody can tell.")
    : gettext("This card is out. Call it all the same and wait as long as usual, so that nobody can tell.");
  const state = moves.length ? chosen : gettext("Tap the player they point at");
  return {
    seats,
    content: html`
      ${action
        ? html`<div class="room-choice">
            <span class="room-choice-words" role="status">
              <span class="muted">${format(gettext("Awake: %(players)s"), { players: whoAll(view, awake) })}</span> <b>${state}</b>
            </span>
            <${Button} aria-pressed=${moves.length > 0 && moves.every((move) => !move.target)} onClick=${() => choose(undefined)}>${gettext("No one")}<//>
          </div>`
        : !calls.some((one) => calling(view, one).action) &&
          html`<p class="alert tone-warning small">${absence}</p>`}
    `,
  };
}

/** @param {ConsoleView} view @returns {Task} */
function call(view) {
  const { wake, sleep } = view.words.steps[view.step.key];
  const signalled = nightStep(view)?.signalled;
  const { seats, content } = askFor(view, view.console.calls);
  return {
    next: signalled ? gettext("Show the answer") : gettext("Next"),
    seats,
    content: html`<${Say}>${wake}<//>${content}${furtherCalls(view)}${!signalled && html`<${Then} words=${sleep} />`}`,
  };
}

/** How to give an answer without a word. @param {SeatAnswer | undefined} answer */
function gestureFor(answer) {
  if (!answer) return ["info", "clock", gettext("Nothing to signal")];
  if (answer.result === null) return ["warning", "ban", gettext("Cross your arms: no result")];
  if (answer.result === true) return ["success", "check", gettext("Nod: yes")];
  if (answer.result === false) return ["error", "close", gettext("Shake your head: no")];
  return ["info", "cards", gettext("Write this down and show it")];
}

/** @param {ConsoleView} view @param {SeatAnswer | undefined} answer @param {boolean} named Whether to say whose it is. */
export function answerBox(view, answer, named) {
  const [tone, icon, gesture] = gestureFor(answer);
  return html`
    <div class="room-signal tone-${tone}" role="status">
      <${Icon} name=${icon} />
      <p>
        ${answer && named && html`<span class="muted">${actorName(view, answer.seat)}</span>`}
        <b>${gesture}</b> ${answer ? answerSentence(answer, roleAt(view, answer.seat), view) : gettext("Wait as long as an answer takes.")}
      </p>
    </div>
  `;
}

/** @param {ConsoleView} view @returns {Task} */
function signal(view) {
  const { key, round } = view.step;
  const { calls, answers } = view.console;
  const asking = calls.filter(({ verb, cards }) => powerOf(view, verb, cards[0])?.asks);
  const answerTo = (/** @type {Call} */ { verb, awake }) => answers.find((one) => one.round === round && one.verb === verb && awake.includes(one.seat));
  return {
    next: gettext("Next"),
    seats: calling(view, asking[0] ?? calls[0]).seats,
    content: html`
      ${asking.map((one) => answerBox(view, answerTo(one), asking.length > 1))}
      <${Then} words=${view.words.steps[key].sleep} />
    `,
  };
}

/** Every choice of this night that has been asked for so far. */
export function NightChoices() {
  const view = useConsole();
  const { verbs, sides } = view.words;
  const moves = movesOf(view);
  const offers = actionsOf(view);
  const asked = verbs.flatMap((verb) =>
    living(view)
      .filter((seat) => [...moves, ...offers].some((one) => one.seat === seat && one.verb === verb))
      .map((seat) => ({ seat, verb, move: moves.find((move) => move.seat === seat && move.verb === verb) })),
  );
  const teamOf = (/** @type {{seat: number, verb: string}} */ { seat, verb }) => powerAt(view, verb, seat)?.team;

  const rows = asked.map((entry) => {
    const { seat, verb, move } = entry;
    const actor = actorName(view, seat);
    // A card with two abilities has two rows, which must not read alike.
    const unmade = !move && asked.some((other) => other.seat === seat && other !== entry) && powerAt(view, verb, seat)?.entry;
    const change = actionFor(view, verb, seat) && (() => openSheet(TargetSheet, { title: actor, verb, seat }));
    const strikable = actionsOf(view).some((one) => one.verb === "strike" && one.seat === seat && one.options?.includes(verb));
    const strike = strikable && move?.target && (() => act(view, "strike", { seat, option: verb }));
    const side = teamOf(entry);
    const team = side ? asked.filter((other) => other.verb === verb && teamOf(other) === side) : [];
    const inTeam = team.length > 1;
    // A team that is called aloud chooses as one, unless bots have picked for themselves.
    const asOne = Boolean(side && view.words.steps[side]?.wake) && new Set(team.map((one) => one.move?.target)).size === 1;
    const { shots, fired } = previewOf(view);
    const shot = shots.find((one) => one.side === side);
    const shooter = shot && view.game.setup.night.steps.some((part) => part.team_sees_all) && fired[shots.indexOf(shot)]?.source;
    const teamName = side && (sides[side].together ?? sides[side].name);
    return [
      inTeam &&
        entry === team[0] &&
        html`<${ChoiceRow}
          actor=${shooter ? format(gettext("%(team)s, by the hand of %(player)s"), { team: teamName ?? "", player: who(view, shooter) }) : teamName}
          choice=${deed(view, verb, seat, shot ?? (team.some((one) => one.move) ? { target: null } : undefined))}
          made=${Boolean(shot)}
          onChange=${() => openSheet(TargetSheet, { title: teamName, verb })}
          onStrike=${(asOne && strike && (() => act(view, verb))) || undefined}
        />`,
      !(inTeam && asOne) &&
        html`<${ChoiceRow} actor=${actor} choice=${unmade || deed(view, verb, seat, move)} made=${Boolean(move)} onChange=${change} onStrike=${strike || undefined} />`,
    ];
  });
  return rows.length > 0 && html`<ul class="plain-list room-choices" aria-label=${gettext("Tonight's choices")}>${rows}</ul>`;
}

function Dawn() {
  const view = useConsole();
  const { out, immune, answers, silenced } = previewOf(view);
  const each = (/** @type {number[]} */ seats, /** @type {string} */ sentence) => seats.map((seat) => format(sentence, { player: who(view, seat) }));
  const details = [
    ...hindrances(previewOf(view), view),
    ...silenced.map((seat) => silencedSentence(seat, view)),
    ...each(immune, gettext("An immunity card saves %(player)s, and is spent.")),
    ...answers
      .filter((answer) => powerAt(view, answer.verb, answer.seat)?.asks)
      .map((answer) =>
        format(gettext("%(player)s learns: %(answer)s"), { player: who(view, answer.seat), answer: answerSentence(answer, roleAt(view, answer.seat), view) }),
      ),
  ];
  const lines = out.length ? each(out, gettext("%(player)s dies.")) : [gettext("Nobody dies.")];
  return html`<${Preview} lines=${lines} details=${details} />`;
}

/** @param {ConsoleView} view @returns {Task} */
function everyoneChooses(view) {
  // Someone with no phone makes no idle taps, and is done once the moderator has entered what their card does.
  const phoneless = living(view).filter((seat) => memberAt(view, seat)?.kind === "no_device");
  const asked = (/** @type {number} */ seat) => (phoneless.includes(seat) ? nightActions(view, seat).length : view.step.taps || 1);
  const tapped = new Set(living(view).filter((seat) => movesOf(view).filter((move) => move.seat === seat).length >= asked(seat)));
  const spent = view.console.calls.flatMap((one) => spentHolders(view, one));
  const count = format(gettext("Choices made: %(count)s of %(living)s"), { count: tapped.size, living: living(view).length });
  return {
    next: gettext("End the night"),
    seats: { note: (seat) => tapped.has(seat) && html`<${Icon} name="check" class="is-done" label=${gettext("Has chosen")} />` },
    content: html`
      <${Say}>${gettext("Everyone, look at your own phone and make a choice.")}<//>
      ${phoneless.length > 0 &&
      html`<p class="small muted">${format(gettext("No phone: %(players)s. Ask each aside, even with nothing to choose, and enter it here."), { players: whoAll(view, phoneless) })}</p>`}
      <p class="eyebrow">${count}</p>
      <${NightChoices} />
      ${spent.map((seat) => html`<p class="small muted">${format(gettext("%(player)s: the ability is used up."), { player: actorName(view, seat) })}</p>`)}
    `,
  };
}

/** @type {Record<string, (view: ConsoleView) => Task>} */
export const NIGHT_TASKS = {
  night: (view) => (isBlindfoldShot(view) ? blindfoldShot(view) : isScripted(view) ? call(view) : everyoneChooses(view)),
  signal,
  night_review: () => ({ next: gettext("Announce the morning"), content: html`<${Dawn} /><${NightChoices} />` }),
};
