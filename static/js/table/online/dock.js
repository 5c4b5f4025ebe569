// The strip under the thumb: your card, and the one thing to do now.
import { gettext } from "../../i18n.js";
import { html, useLayoutEffect, useRef } from "../../ui.js";
import { OwnCard } from "../card.js";
import { useCell } from "../cell.js";
import { secondsLeft, useTicking } from "../clock.js";
import { sending } from "../commands.js";
import { announce, toast } from "../notices.js";
import { isMyTurn } from "../signals.js";
import { useView } from "../store.js";
import { GamePrompt } from "./turns.js";
import { ResultPrompt, WaitingPrompt } from "./waiting.js";

/** @import {Step} from "../types.js" */
/** @import {Mode} from "./mode.js" */

const WARNING_SECONDS = 10;

/** Only a long turn gets a warning: a short one is all warning. @param {Step} step */
const isRunningOut = (step) =>
  (step.deadline ?? 0) - step.started > 2000 * WARNING_SECONDS && (secondsLeft(step) ?? Infinity) <= WARNING_SECONDS;

const focusPrompt = () => document.getElementById("prompt")?.focus({ preventScroll: true });

/** A turn brings the keyboard to the prompt, unless that would interrupt writing or a dialog. @param {boolean} mayWrite */
function callAttention(mayWrite) {
  const focused = document.activeElement;
  const field = focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement;
  if (document.querySelector("dialog[open]")) toast(gettext("It is your turn."));
  else if (!(field && (mayWrite || focused.value))) focusPrompt();
}

/** @param {{mode: Mode}} props */
export function Dock({ mode }) {
  const view = useView();
  const busy = useCell(sending).some(({ type }) => type !== "say");
  const turn = isMyTurn(view);
  const moment = mode === "game" ? `${view.table.game}.${view.step?.token}` : mode;

  // A button that goes away with its step would drop the keyboard at the top of the page.
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = element.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusPrompt();
  });
  useLayoutEffect(() => {
    if (turn) callAttention(Boolean(view.mine?.chat));
  }, [moment]);

  const hurry = useTicking(() => turn && view.step !== null && isRunningOut(view.step));
  useLayoutEffect(() => {
    if (hurry) announce(gettext("Your time is nearly up."));
  }, [hurry]);

  const Prompt = { waiting: WaitingPrompt, game: GamePrompt, result: ResultPrompt }[mode];
  return html`
    <section ref=${element} class="dock ${turn ? "is-turn" : ""} ${busy ? "is-sending" : ""}" aria-labelledby="prompt">
      <${Prompt} key=${moment} />
      ${mode === "game" && html`<${OwnCard} key="card" />`}
    </section>
  `;
}
