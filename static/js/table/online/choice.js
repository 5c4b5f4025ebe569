// The prompt for a choice that goes at a tap: a night's ability, a vote, or whom to take along.
import { format, gettext } from "../../i18n.js";
import { html, Icon } from "../../ui.js";
import { plannedShotSentence } from "../claim_words.js";
import { moveSentence, teamShotSentence } from "../sentences.js";
import { useGame } from "../store.js";
import { actOf, candidateName, ownPower, powerOf } from "../words.js";
import { choiceOf, Targets, useChoosing } from "./choosing.js";
import { Phrases } from "./phrases.js";
import { Prompt } from "./prompt.js";
import { Skip } from "./skip.js";

/** @import {GameView} from "../types.js" */

/** What the black team has agreed on, or is aiming at. @param {GameView} view */
export function teamNews(view) {
  const picks = view.mine?.picks.filter(([seat]) => seat !== view.mine?.seat) ?? [];
  const aims = picks.map(([seat, target]) =>
    format(target ? gettext("Seat %(seat)s aims at %(target)s.") : gettext("Seat %(seat)s aims at no one."), {
      seat,
      target: target ?? "",
    }),
  );
  const planned = view.mine?.planned;
  return planned ? plannedShotSentence(planned) : aims.join(" ");
}

/** The question, and the help that follows it. @param {GameView} view @param {string} verb */
function question(view, verb) {
  const ask = (ownPower(view, verb) ?? actOf(view, verb))?.ask ?? gettext("Who should leave?");
  const end = ask.indexOf("?") + 1 || ask.length;
  return [ask.slice(0, end), ask.slice(end).trim()];
}

/** A card's abilities, each with its choice so far. The one that is pressed takes the next tap. */
function Abilities() {
  const view = useGame();
  const { action, actions, turnTo } = useChoosing();
  if (actions.length < 2) return null;
  return html`
    <div class="abilities" role="group" aria-label=${gettext("Your two actions")}>
      ${actions.map(({ verb }) => {
        const [power, choice] = [ownPower(view, verb), choiceOf(view, verb)];
        const made = choice?.target ? format(power?.button ?? "", { player: choice.target }) : gettext("No one");
        return html`
          <button key=${verb} type="button" class="tab" data-ability=${verb} aria-pressed=${verb === action?.verb} onClick=${() => turnTo(verb)}>
            <${Icon} name=${power?.icon} /> ${choice ? made : format(power?.button ?? "", { player: "…" })}
          </button>
        `;
      })}
    </div>
  `;
}

/** What the others of the team have chosen, and the shot that it comes to. */
function TeamMoves() {
  const view = useGame();
  const { team_moves = [], team = [], seat: own } = view.mine ?? {};
  const roles = new Map(team);
  const moves = team_moves.filter(({ seat }) => seat !== own);
  const shot = teamShotSentence(view);
  if (!moves.length && !shot) return null;
  return html`
    <p class="team-moves small" role="status">
      <b>${shot}</b>
      ${moves.map((move) => {
        const sentence = moveSentence(move, roles.get(move.seat), view);
        return html`
          <span key="${move.seat}${move.verb}" class="badge" role="img" aria-label=${sentence} title=${sentence}>
            ${move.seat}<${Icon} name=${powerOf(view, move.verb, roles.get(move.seat))?.icon} />${move.target ?? "–"}
          </span>
        `;
      })}
    </p>
  `;
}

/** @param {GameView} view @param {string} verb */
function changeableText(view, verb) {
  const choice = choiceOf(view, verb);
  if (!choice) return gettext("Tap a seat. You can change your choice.");
  return format(gettext("Your choice: %(target)s. You can still change it."), {
    target: candidateName(view, choice.target),
  });
}

export function Choice() {
  const view = useGame();
  const { action, changeable } = useChoosing();
  const verb = action?.verb ?? "";
  const [title, help] = question(view, verb);
  if (!changeable) {
    const text = (ownPower(view, verb)?.team && teamNews(view)) || gettext("Tap a seat. Your first tap is final.");
    return html`<${Prompt} title=${title} text=${`${help} ${text}`.trim()} choices=${html`<${Targets} />`} />`;
  }
  const done = Boolean(choiceOf(view, verb));
  return html`
    <${Prompt}
      title=${title}
      done=${done}
      text=${(!done && help) || changeableText(view, verb)}
      choices=${html`<div class="choice-stack"><${TeamMoves} /><${Abilities} /><${Targets} /></div>`}
    >
      <${Phrases} /><${Skip} />
    <//>
  `;
}
