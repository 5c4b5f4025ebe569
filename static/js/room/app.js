// Club and Party: which of a room's screens this device shows.
import { page } from "../table/page.js";
import { isRunning, useView } from "../table/store.js";
import { html } from "../ui.js";
import { Console } from "./console/app.js";
import { Gathering } from "./gathering.js";
import { tellTheRoom } from "./notices.js";
import { Phone } from "./phone.js";
import { Projector } from "./projector.js";
import { Sheets } from "./sheets.js";

/** @param {string} name */
function loadStyles(name) {
  const href = new URL(`../../css/${name}.css`, import.meta.url).href;
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

await Promise.all(["room", page.screen ? "room-projector" : "room-console"].map(loadStyles));
tellTheRoom();

export function Room() {
  const view = useView();
  if (page.screen) return html`<${Projector} />`;
  const screen = !isRunning(view) ? Gathering : view.console ? Console : Phone;
  return html`<${screen} key=${view.table.game} /><${Sheets} />`;
}
