// What a change of view does beyond the drawing: the light, sounds, announcements, the tab's title and the wake lock.
import { format, gettext } from "../i18n.js";
import { announce } from "./notices.js";
import { eventSentences, inTellingOrder, isSecret } from "./sentences.js";
import { playSound } from "./sounds.js";
import { isRunning, store } from "./store.js";
import { keepAwake } from "./wake_lock.js";
import { ownPower, phaseName, stepTitle } from "./words.js";

/** @import {View} from "./types.js" */

const BLINK_MS = 1000;
const plainTitle = document.title;

const CHANCES = new Set(["shout", "reveal", "take_back"]);

/** Whether the game is waiting for this player. A chance is not a turn, and nor is a choice that can still be changed. @param {View} view */
export function isMyTurn(view) {
  if (!isRunning(view) || !view.mine) return false;
  const { actions, choices } = view.mine;
  const open = actions.filter(({ verb }) => !CHANCES.has(verb) && !choices.some((choice) => choice.verb === verb));
  return choices.length ? open.some(({ verb }) => ownPower(view, verb)) : open.length > 0;
}

/** @param {View} view @param {View | null} last */
function tell(view, last) {
  const sameGame = last?.table.game === view.table.game;
  // Counted in public events, since a secret choice leaves the log when it is changed.
  const told = (/** @type {View} */ { log }) => log.filter((event) => !isSecret(event));
  const fresh = last ? told(view).slice(sameGame ? told(last).length : 0) : [];
  // At the end the log gains every secret at once, and only the result is news.
  const ended = view.game?.result && last && isRunning(last);
  if (ended) {
    playSound("result");
    announce(stepTitle(view));
  }
  if (!isRunning(view)) return;

  for (const event of inTellingOrder(fresh)) {
    if (event.kind === "phase") playSound(event.phase === "night" ? "dusk" : "dawn");
    if (event.kind === "verdict") playSound("verdict");
    (event.kind === "phase" ? [phaseName(event)] : eventSentences(event, view)).forEach(announce);
  }
  if (!sameGame || last?.step?.token !== view.step.token) {
    announce(stepTitle(view));
    if (last && isMyTurn(view)) playSound("turn");
  } else if (view.mine?.choice && !last?.mine?.choice) {
    playSound("taken");
  }
}

let blink = 0;

function signalInTab() {
  const view = store.value;
  const calling = document.hidden && view?.table.online && isMyTurn(view);
  if (calling && blink) return;
  clearInterval(blink);
  blink = 0;
  document.title = plainTitle;
  if (!calling) return;
  const titles = ["●", "○"].map((dot) => `${dot} ${format(gettext("Your turn · %(title)s"), { title: plainTitle })}`);
  document.title = titles[0];
  blink = setInterval(() => (document.title = titles.reverse()[0]), BLINK_MS);
}

export function startSignals() {
  store.subscribe((view, last) => {
    if (!view) return;
    document.documentElement.dataset.scene = isRunning(view) ? view.step.phase : "";
    tell(view, last);
    signalInTab();
  });
  document.addEventListener("visibilitychange", signalInTab);
  keepAwake();
}
