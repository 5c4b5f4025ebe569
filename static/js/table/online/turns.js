// The prompt for each moment of a game, built from the actions that the server offers.
import { backUrl } from "../../art.js";
import { format, gettext } from "../../i18n.js";
import { html, useState } from "../../ui.js";
import { teamPlan } from "../card.js";
import { shout } from "../chat.js";
import { claimLabel, claimOptionLabel } from "../claim_words.js";
import { act } from "../commands.js";
import { Button } from "../controls.js";
import { howToSpeak } from "../heard.js";
import { ReadyToVote, TurnCardUp } from "../open_acts.js";
import { amOut, amSilenced, isTeamChannel, myMember, offered, useGame } from "../store.js";
import { ownPower, revengeNotice, sideOf, who, whoAll } from "../words.js";
import { Choice, teamNews } from "./choice.js";
import { once, Targets, useChoosing } from "./choosing.js";
import { Phrases } from "./phrases.js";
import { Prompt } from "./prompt.js";
import { Skip } from "./skip.js";

/** @import {GameView} from "../types.js" */

const VOTE = { done: gettext("You voted for %(player)s to leave") };

/** The face-down cards. On the felt they are a shortcut for the pointer. @param {{onFelt?: boolean}} props */
export function Deck({ onFelt = false }) {
  const view = useGame();
  const action = offered(view, "pick");
  const back = backUrl(myMember(view)?.card_back);
  return html`
    <div class="deck ${onFelt ? "deck-felt" : ""}" data-verb=${onFelt ? null : "pick"}>
      ${view.seats.map(
        ({ seat: card }) => html`
          <button
            type="button"
            class=${view.step.taken.includes(card) ? "is-taken" : ""}
            data-target=${card}
            tabindex=${onFelt ? -1 : null}
            disabled=${!action?.targets?.includes(card)}
            aria-label=${format(gettext("Take card %(card)s"), { card })}
            onClick=${() => action && once(view, action, { target: card })}
          >
            <img class="card-art" src=${back} alt="" /><b>${card}</b>
          </button>
        `,
      )}
    </div>
  `;
}

function Acknowledgement() {
  const view = useGame();
  const { verb = "", target, option } = view.mine?.choices.at(-1) ?? {};
  const power = ownPower(view, verb);
  let title = target ? format((power ?? VOTE).done, { player: who(view, target) }) : gettext("You chose no one");
  let text = view.step.phase === "day" ? gettext("Votes stay sealed until the ballot closes.") : null;
  if (verb === "pick") [title, text] = [gettext("You have your card"), gettext("Press and hold it to see who you are.")];
  if (verb === "pick" && view.log[0].chosen?.includes(view.mine?.seat)) title = gettext("Your card was chosen for this game");
  if (verb === "lift") title = option === "yes" ? gettext("You voted for all to leave") : gettext("You voted for all to stay");
  if (power?.asks && target) text = gettext("The answer comes at dawn. Hold your card then to read it.");
  if (power?.team && view.mine?.picks.length) text = teamNews(view);
  return html`<${Prompt} done title=${title} text=${text}><${Phrases} /><${Skip} /><//>`;
}

function Lift() {
  const view = useGame();
  const vote = (/** @type {string} */ option) => () => once(view, { verb: "lift" }, { option });
  return html`
    <${Prompt} title=${gettext("Should they all leave?")} text=${whoAll(view, view.step.candidates)}>
      <${Button} kind="large" data-do="lift-no" onClick=${vote("no")}>${gettext("All stay")}<//>
      <${Button} kind="large" data-do="lift-yes" onClick=${vote("yes")}>${gettext("All leave")}<//>
    <//>
  `;
}

function Meeting() {
  const view = useGame();
  const { action, selected, clear } = useChoosing();
  const [planning, setPlanning] = useState(false);
  const [withRider, setWithRider] = useState(true);
  const plan = teamPlan(view);
  if (!action || !(planning || selected.length)) {
    return html`
      <${Prompt} key="talking" title=${gettext("Agree on your shots")} text=${plan ?? gettext("Only your team hears you.")}>
        <${Phrases} />
        ${action &&
        html`<${Button} kind=${plan ? "" : "primary"} data-do="choose-plan" onClick=${() => setPlanning(true)}>${claimLabel("plan")}<//>`}
        <${Skip} />
      <//>
    `;
  }
  const [rider] = action.options ?? [];
  const stop = () => (setPlanning(false), clear());
  const propose = async () => (await act(view, "plan", { targets: selected, option: withRider ? rider : undefined })).ok && stop();
  const choices = html`
    <${Targets} />
    ${rider &&
    html`<label class="check small">
      <input type="checkbox" checked=${withRider} onChange=${() => setWithRider(!withRider)} />${claimOptionLabel("plan", rider)}
    </label>`}
  `;
  return html`
    <${Prompt} key="planning" title=${claimLabel("plan")} text=${gettext("Tap seats in order, one for each night.")} choices=${choices}>
      <${Button} onClick=${stop}>${gettext("Cancel")}<//>
      <${Button} kind="primary" data-do="plan" disabled=${!selected.length} onClick=${propose}>
        ${format(gettext("Propose %(seats)s"), { seats: selected.join(" → ") || "…" })}
      <//>
    <//>
  `;
}

function BestMove() {
  const view = useGame();
  const { action, selected } = useChoosing();
  const complete = selected.length === action?.several?.[0];
  return html`
    <${Prompt} title=${gettext("Your best move")} text=${gettext("Name the three seats that you think are black.")} choices=${html`<${Targets} />`}>
      <${Button} data-do="pass" onClick=${() => act(view, "pass")}>${gettext("Name no one")}<//>
      <${Button} kind="primary" data-do="best_move" disabled=${!complete} onClick=${() => act(view, "best_move", { targets: selected })}>
        ${gettext("Name these three")}
      <//>
    <//>
  `;
}

function Speech() {
  const view = useGame();
  const { action, selected, clear } = useChoosing();
  const [nominating, setNominating] = useState(false);
  const { kind, silent, nominations, seat } = view.step;
  const [target] = selected;

  if (action && (nominating || target)) {
    return html`
      <${Prompt} key="nominating" title=${gettext("Whom do you nominate?")} text=${gettext("A nomination cannot be taken back.")} choices=${html`<${Targets} />`}>
        <${Button} onClick=${() => (setNominating(false), clear())}>${gettext("Cancel")}<//>
        <${Button} kind="primary" data-do="nominate" disabled=${!target} onClick=${() => act(view, "nominate", { target })}>
          ${target ? format(gettext("Nominate seat %(seat)s"), { seat: target }) : gettext("Nominate")}
        <//>
      <//>
    `;
  }
  const nominee = kind === "speech" && nominations.find(([by]) => by === seat)?.[1];
  let [title, text] = [gettext("You have the floor"), howToSpeak(view)];
  if (kind === "last_word") title = gettext("Your last word");
  if (kind === "tie_speech") text = gettext("The vote is tied. Tell the table why you should stay.");
  if (silent) [title, text] = [gettext("Your silent turn"), amSilenced(view) ? gettext("You are silenced today") : gettext("Three fouls cost you this speech.")];
  if (nominee) text = format(gettext("You nominated %(player)s."), { player: who(view, nominee) });
  return html`
    <${Prompt} key="speaking" title=${title} text=${text}>
      <${TurnCardUp} /><${Phrases} />
      ${action && html`<${Button} icon="vote" data-do="choose-nominee" onClick=${() => setNominating(true)}>${gettext("Nominate")}<//>`}
      <${Button} kind="primary" data-do="pass" onClick=${() => act(view, "pass")}>${gettext("Finish")}<//>
    <//>
  `;
}

function Discussion() {
  const view = useGame();
  const [title, text] = amSilenced(view)
    ? [gettext("You are silenced today"), gettext("You cannot talk or write, but you can vote.")]
    : [gettext("Who is Mafia? Talk it over"), howToSpeak(view)];
  return html`<${Prompt} title=${title} text=${text}><${TurnCardUp} /><${Phrases} /><${Skip} /><${ReadyToVote} /><//>`;
}

/** @param {GameView} view @returns {[title: string, text?: string]} */
function waitingWords(view) {
  const { mine, step } = view;
  if (!mine) return [gettext("You are watching"), gettext("You see only what the whole table knows.")];
  if (step.kind === "revenge") return [gettext("Wait for the choice"), revengeNotice(view)];
  if (step.avengers.includes(mine.seat)) return [gettext("You are out of the game"), gettext("In a moment you may take a player along.")];
  if (amOut(view)) {
    const text = mine.chat === "out" ? gettext("Watch to the end, and chat with the others who are out.") : undefined;
    return [gettext("You are out of the game"), text];
  }
  if (step.shouts.some(([seat]) => seat === mine.seat)) return [gettext("You are shouting"), gettext("The table hears you for five seconds.")];
  if (step.kind === "meeting" && mine.role && sideOf(view, mine.role).chat) return [gettext("Meet your team"), gettext("You see each other, but at this table you cannot talk or write at night.")];
  const gifted = Object.keys(view.words.cards[mine.role ?? ""]?.powers ?? {}).length > 0;
  if (step.kind === "night" && gifted && view.game.setup.night.steps.length === 1) return [gettext("You are asleep"), gettext("Your ability is used up.")];
  if (amSilenced(view)) return [gettext("You are silenced today"), gettext("You cannot talk or write, but you can vote.")];
  if (step.phase === "night") return [gettext("You are asleep"), gettext("Nobody can see or hear you.")];
  if (step.kind === "morning") return [gettext("Morning"), gettext("Hold your card to see all that you know.")];
  return [gettext("Listen"), step.kind === "speech" ? gettext("Everyone speaks in turn.") : undefined];
}

function Waiting() {
  const view = useGame();
  const [title, text] = waitingWords(view);
  return html`
    <${Prompt} title=${title} text=${text}>
      <${TurnCardUp} />
      ${offered(view, "shout") &&
      html`<${Button} kind="quiet" icon="shout" data-do="shout" onClick=${() => shout(view)}>${gettext("Shout, for a foul")}<//>`}
      <${Skip} />
    <//>
  `;
}

export function GamePrompt() {
  const view = useGame();
  if (useChoosing().atOnce) return html`<${Choice} />`;
  if (view.step.kind === "discussion" && view.mine && !amOut(view)) return html`<${Discussion} />`;
  if (offered(view, "pick")) {
    return html`<${Prompt} title=${gettext("Take a card")} text=${gettext("Any one: they are shuffled.")} choices=${html`<${Deck} />`} />`;
  }
  if (view.mine?.choice) return html`<${Acknowledgement} />`;
  if (offered(view, "lift")) return html`<${Lift} />`;
  if (view.step.kind === "meeting" && isTeamChannel(view.mine?.chat)) return html`<${Meeting} />`;
  if (offered(view, "best_move")) return html`<${BestMove} />`;
  return html`<${offered(view, "pass") ? Speech : Waiting} />`;
}
