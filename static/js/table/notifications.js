// Notifications for a tab in the background. A lock screen is read by anyone near it, so they follow public moments
// alone: a night is announced to all the living at once, and never when one card is called.
import { gettext } from "../i18n.js";
import { html } from "../ui.js";
import { storedCell, useCell } from "./cell.js";
import { Button } from "./controls.js";
import { toast } from "./notices.js";
import { page } from "./page.js";
import { amOut, isRunning, store } from "./store.js";

/** @import {View} from "./types.js" */

const title = document.title;
const wanted = storedCell("notifications", false);
const isOn = () => wanted.value && "Notification" in window && Notification.permission === "granted";

/** @type {Notification | null} */
let shown = null;

/** Android's Chrome has the constructor, and throws. @param {string} body */
function show(body) {
  try {
    shown?.close();
    shown = new Notification(title, { body, tag: `mafia.${page.code}` });
    shown.onclick = () => window.focus();
    return true;
  } catch {
    return false;
  }
}

/** What calls this person to the table now, with a key that lasts as long. @param {View} view @returns {string[]} */
function summons(view) {
  const { table, roster, you, mine } = view;
  if (you.member === null) return [];
  if (!isRunning(view)) {
    const seated = roster.filter(({ left }) => !left).length;
    if (seated >= table.most) return ["full", gettext("The table is full")];
    return you.host && seated >= table.least ? ["enough", gettext("There are enough players to start.")] : [];
  }
  const { kind, phase, round, seat, token } = view.step;
  if (phase === "deal") return [`${table.game}`, gettext("The game has begun.")];
  if (!mine) return [];
  if (phase === "night") return amOut(view) ? [] : [`night ${round}`, gettext("Night falls.")];
  if (seat === mine.seat) return [`step ${token}`, gettext("It is your turn.")];
  if (amOut(view)) return [];
  if (kind === "discussion") return [`step ${token}`, gettext("The discussion has begun.")];
  return kind === "ballot" || kind === "lift" ? [`step ${token}`, gettext("It is your turn to vote.")] : [];
}

export function startNotifications() {
  store.subscribe((view, last) => {
    if (!view || !last) return;
    const [key, text] = summons(view);
    if (key === summons(last)[0]) return;
    shown?.close();
    // A table that has just played is still full, which is no news.
    const stillFull = isRunning(last) && !isRunning(view);
    if (text && !stillFull && document.hidden && isOn()) show(text);
  });
  document.addEventListener("visibilitychange", () => document.hidden || shown?.close());
}

async function turnOn() {
  const cannot = gettext("This browser cannot show notifications from this page. Keep the table in view.");
  if (!("Notification" in window && isSecureContext)) return toast(cannot, "warning");
  if ((await Notification.requestPermission()) !== "granted") {
    return toast(gettext("Notifications are blocked. Allow them with the icon beside the address bar."), "warning");
  }
  if (!show(gettext("You will be told when the table is full, and when it is your turn."))) {
    return toast(cannot, "warning");
  }
  // The permission may have been taken away and given again, which the cell alone would not show.
  wanted.set(false);
  wanted.set(true);
}

/** @param {{kind?: string}} props */
export function NotifyButton({ kind }) {
  const on = useCell(wanted) && isOn();
  return html`
    <${Button} kind=${kind} icon=${on ? "check" : "bell"} data-do="notify" aria-pressed=${on} onClick=${on ? () => wanted.set(false) : turnOn}>
      ${gettext("Notify me")}
    <//>
  `;
}
