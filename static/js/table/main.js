// The page of any table: it connects, then draws the online table or a room.
import { loadFaces } from "../art.js";
import { gettext } from "../i18n.js";
import { html, Icon, render, useEffect } from "../ui.js";
import { loadBotLines } from "./bot_lines.js";
import { useCell } from "./cell.js";
import { Button, Confirmation, PageToasts } from "./controls.js";
import { media, online, room, social } from "./extensions.js";
import { slow } from "./link.js";
import { Announcements, toast } from "./notices.js";
import { startNotifications } from "./notifications.js";
import { root } from "./page.js";
import { startSignals } from "./signals.js";
import { connect, connection } from "./socket.js";
import { store } from "./store.js";
import { guardTaps } from "./taps.js";

/** @param {{text: string}} props */
function Ended({ text }) {
  return html`
    <div class="curtain stack center" role="alert">
      <h1>${text}</h1>
      <div class="cluster">
        <a class="button button-primary" href="/">${gettext("Go to the lobby")}</a>
        <${Button} icon="refresh" onClick=${() => location.reload()}>${gettext("Reload the page")}<//>
      </div>
    </div>
  `;
}

/** @param {boolean} isOnline */
function loadParts(isOnline) {
  if (isOnline) {
    online.load(() => import("./online/app.js"));
    media.load(() => import("../media/index.js"));
  } else {
    room.load(() => import(root.dataset.roomWords ?? "").then(() => import("../room/app.js")));
  }
  social.load(() => import("../social/index.js"));
}

function Shell() {
  const view = useCell(store);
  const { state, text } = useCell(connection);
  const isSlow = useCell(slow) && state === "open";
  const screens = view && !view.table.online ? room : online;
  const failed = useCell(screens.failed);
  useEffect(() => {
    if (view) loadParts(view.table.online);
  }, [view?.table.online]);

  if (state === "ended") return html`<${Ended} text=${text} />`;
  if (failed) return html`<${Ended} text=${gettext("The table did not load. Check your connection.")} />`;
  return html`
    <div class="connection" role="status" data-connection=${state}>
      ${state === "lost" && html`<p><${Icon} name="offline" /> ${gettext("No connection. Trying again…")}</p>`}
      ${isSlow && html`<p class="is-slow"><${Icon} name="clock" /> ${gettext("Slow connection. The timer allows for it.")}</p>`}
    </div>
    ${view
      ? html`<${screens.Part} key=${view.table.online} part=${view.table.online ? "OnlineTable" : "Room"} />`
      : html`<p class="curtain lead center">${gettext("Opening the table…")}</p>`}
    <${Confirmation} /><${PageToasts} /><${Announcements} />
  `;
}

// What the last page had to say would otherwise stay above the table for the whole game.
for (const message of document.querySelectorAll(".messages > p")) toast(message.textContent ?? "");
document.querySelector(".messages")?.remove();

store.subscribe((view, last) => {
  if (view && view.words.art !== last?.words.art) loadFaces(view.words.art, () => store.set(store.value && { ...store.value }));
  const retell = () => store.set(store.value && { ...store.value, log: [...store.value.log] });
  if (view?.roster.some(({ character }) => character) || view?.log.some(({ lines }) => lines)) loadBotLines(retell);
});

guardTaps();
startSignals();
startNotifications();
connect();
render(html`<${Shell} />`, root);
