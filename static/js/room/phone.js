// A player's phone, and that of anyone who watches.
import { format, gettext } from "../i18n.js";
import { OwnCard } from "../table/card.js";
import { act, skip } from "../table/commands.js";
import { Button, confirmed } from "../table/controls.js";
import { Phrases } from "../table/online/phrases.js";
import { readyCount, ReadyToVote, TurnCardUp } from "../table/open_acts.js";
import { amOut, amSilenced, can, offered, useGame } from "../table/store.js";
import { actOf, revengeNotice, who } from "../table/words.js";
import { html } from "../ui.js";
import { Frame, Records } from "./frame.js";
import { Hint } from "./hints.js";
import { Moment, newsOf, Nominees, recalledNews, Said, Status } from "./news.js";
import { useNightChoice } from "./night_choice.js";
import { Seats } from "./seats.js";
import { WayIn } from "./visitor.js";

/** @import {GameView} from "../table/types.js" */
/** @import {Children} from "../ui.js" */

/**
 * What the phone asks of its owner now.
 * @typedef {object} Turn
 * @property {string} title
 * @property {string} [text]
 * @property {import("./seats.js").Props} [seats]
 * @property {Children} [button]
 * @property {string[]} [secrets] Shown with the card, while it is held.
 */

/** @param {GameView} view @returns {Turn} */
function ownSpeech(view) {
  const nomination = offered(view, "nominate");
  const nominate = async (/** @type {number} */ target) => {
    const title = format(gettext("Nominate %(player)s?"), { player: who(view, target) });
    const legal = nomination?.targets?.includes(target);
    if (!legal || (await confirmed(title, gettext("A nomination cannot be withdrawn."), gettext("Nominate")))) {
      act(view, "nominate", { target });
    }
  };
  return {
    title: amSilenced(view) && view.step.silent ? gettext("You are silenced today") : view.step.silent ? gettext("Three fouls: you lose this speech") : gettext("Your turn to speak"),
    text: nomination && gettext("To nominate a player, tap them."),
    seats: nomination && { onTap: nominate, open: nomination.targets ?? [] },
    button: html`<${Button} kind="primary large" data-do="pass" onClick=${() => act(view, "pass")}>${gettext("I have finished")}<//>`,
  };
}

/** A vote in which no one is a candidate too. @param {GameView} view @param {number[]} targets @returns {Turn} */
function openBallot(view, targets) {
  const choice = view.mine?.choice;
  const cast = choice?.target ? format(gettext("You vote for %(player)s"), { player: who(view, choice.target) }) : gettext("You vote for no one");
  return {
    title: choice ? cast : gettext("Who should go?"),
    text: choice ? gettext("You can change it until the vote closes.") : gettext("Tap a player, or “No one”"),
    seats: { only: targets, chosen: [choice?.target], onTap: (target) => act(view, "vote", { target }) },
    button: html`<${Button} kind="large" data-do="no-one" aria-pressed=${Boolean(choice && !choice.target)} onClick=${() => act(view, "vote")}>${gettext("No one")}<//>`,
  };
}

/** @param {GameView} view @returns {Turn} */
function revenge(view) {
  const [action, words] = [offered(view, "revenge"), actOf(view, "revenge")];
  if (!action || !words) return { title: gettext("Wait for the choice"), text: revengeNotice(view) };
  const take = async (/** @type {number} */ target) => {
    const button = format(words.button, { player: who(view, target) });
    if (await confirmed(words.title, gettext("Every phone shows it at once."), button)) act(view, "revenge", { target });
  };
  return {
    title: words.ask,
    seats: { only: action.targets ?? [], onTap: take },
    button: html`<${Button} kind="large" data-do="no-one" onClick=${() => act(view, "revenge")}>${gettext("No one")}<//>`,
  };
}

/** @param {GameView} view @returns {Turn} */
const discussion = (view) => ({
  title: amSilenced(view) ? gettext("You are silenced today") : gettext("Who is Mafia? Talk it over"),
  text: recalledNews(view).join(" "),
  button: offered(view, "ask_vote") && html`<p class="small muted center">${readyCount(view)}</p><${ReadyToVote} />`,
});

/** @param {GameView} view @param {number[]} targets @returns {Turn} */
function ballot(view, targets) {
  const choice = view.mine?.choice?.target;
  if (view.game.setup.vote.for_no_one) return openBallot(view, targets);
  if (view.game.setup.vote.compulsory && view.game.setup.vote.by_hands) {
    const text = gettext("Raise your hand when the nominee is called. A tap here is final.");
    return { title: gettext("Who should go?"), text, seats: { only: targets, onTap: (target) => act(view, "vote", { target }) } };
  }
  return {
    title: choice ? format(gettext("You vote for %(player)s"), { player: who(view, choice) }) : gettext("Who should go?"),
    text: choice ? gettext("You can change it until the vote closes.") : gettext("Tap a player to vote, or abstain by doing nothing."),
    seats: { only: targets, chosen: [choice], onTap: (target) => act(view, "vote", { target }) },
    button: choice && html`<${Button} onClick=${() => act(view, "vote")}>${gettext("Take my vote back")}<//>`,
  };
}

/** @param {GameView} view @returns {Turn} */
function turnOf(view) {
  const { step, mine } = view;
  if (step.kind === "revenge" && mine && step.paused_at === null) return revenge(view);
  if (!mine) {
    const text = view.you.member === null ? undefined : gettext("You get a card in the next game.");
    return { title: gettext("You are watching"), text };
  }
  if (amOut(view) && !offered(view, "pass") && !step.avengers.includes(mine.seat)) return { title: gettext("You are out"), text: gettext("Stay and watch, but give nothing away.") };
  if (step.paused_at !== null) return { title: gettext("The game is paused") };
  if (step.kind === "deal") return { title: gettext("Look at your card"), text: gettext("Shield the screen, then press and hold it.") };
  if (step.phase === "night") {
    return view.words.table.masks
      ? { title: gettext("Mask on, phone down"), text: gettext("Wake only when the game master calls your card.") }
      : { title: gettext("Keep your screen to yourself"), text: step.kind === "meeting" ? gettext("Nobody acts tonight. Hold your card to see who is with you.") : undefined };
  }
  if (step.avengers.includes(mine.seat)) return { title: gettext("You are out"), text: gettext("In a moment you may take a player along.") };
  if (step.kind === "morning") return { title: gettext("Check your card"), text: gettext("If the night told you anything, it is there.") };
  if (offered(view, "pass")) return ownSpeech(view);
  const vote = offered(view, "vote");
  if (vote) return ballot(view, vote.targets ?? []);
  if (offered(view, "lift")) {
    const button = html`<${Button} onClick=${() => act(view, "lift", { option: "yes" })}>${gettext("All of them leave")}<//>`;
    return { title: gettext("Raise your hand if all of them should leave"), text: gettext("Silence is no."), seats: { only: step.candidates }, button };
  }
  if (step.kind === "discussion") return discussion(view);
  return { title: step.kind === "speech" ? gettext("Listen, and wait for your turn") : gettext("Wait for the verdict") };
}

export function Phone() {
  const view = useGame();
  const { step, game, mine } = view;
  const { title, text, seats, button, secrets } = useNightChoice(view) ?? turnOf(view);
  const news = offered(view, "revenge") ? undefined : newsOf(view);
  const dealing = step.kind === "deal" && mine;
  const skipping = can(view, "skip") && html`<${Button} icon="next" onClick=${() => skip(view)}>${gettext("Skip the wait")}<//>`;
  const hearsTaps = step.phase === "day" && view.roster.some((member) => member.kind === "bot" && member.seat);
  const dock =
    view.you.member === null
      ? html`<${WayIn} />`
      : mine && !dealing
        ? html`<div class="room-hand"><${OwnCard} extra=${secrets} /><div class="room-hand-buttons">${hearsTaps && html`<${Phrases} />`}${button}${skipping}</div></div>`
        : skipping;
  return html`
    <${Frame} screen="phone" dock=${dock}>
      <div class="room-column">
        <${Status} clock=${!game.moderated || step.phase === "day"} />
        ${news && html`<${Moment} key=${step.token} event=${news} />`}
        <div class="room-turn ${seats || button ? "is-asking" : ""}" role="status"><h3>${title}</h3>${text && html`<p>${text}</p>`}</div>
        ${dealing && html`<div class="felt room-own-deal"><${OwnCard} /></div>`}
        ${step.kind === "speech" && html`<${Nominees} />`}
        <${TurnCardUp} />
        <${Seats} ...${seats} />
        <${Said} />
        <${Hint} />
      </div>
      <div class="room-column room-aside"><${Records} /></div>
    <//>
  `;
}
