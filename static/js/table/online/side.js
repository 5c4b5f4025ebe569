// The panel beside the table: chat, the log, votes and notes, and between games the devices and the result.
import { gettext, pgettext } from "../../i18n.js";
import { html, useState } from "../../ui.js";
import { Chat } from "../chat.js";
import { Button } from "../controls.js";
import { media } from "../extensions.js";
import { Log, Votes } from "../log.js";
import { Fairness, ResultExtras, ResultRoles } from "../result.js";
import { useView } from "../store.js";
import { NotesPanel } from "./notes.js";

/** @import {Mode} from "./mode.js" */

/** @param {string} label @param {unknown} content */
const sheet = (label, content) => html`<div class="side-sheet stack" tabindex="0" role="region" aria-label=${label}>${content}</div>`;

/** @type {Record<string, {name: string, Panel: () => unknown}>} */
const TABS = {
  result: { name: pgettext("tab", "Result"), Panel: () => sheet(TABS.result.name, html`<${ResultExtras} /><${ResultRoles} /><${Fairness} />`) },
  chat: { name: pgettext("tab", "Chat"), Panel: () => html`<${Chat} />` },
  log: { name: pgettext("tab", "Log"), Panel: () => html`<${Log} />` },
  votes: { name: pgettext("tab", "Votes"), Panel: Votes },
  notes: { name: pgettext("tab", "Notes"), Panel: NotesPanel },
  devices: {
    name: pgettext("tab", "Camera and microphone"),
    Panel: () => sheet(TABS.devices.name, html`<${media.Part} part="DevicePanel" />`),
  },
};

/** @type {Record<Mode, string[]>} */
const OFFERED = {
  waiting: ["chat", "devices"],
  game: ["chat", "log", "votes", "notes"],
  result: ["result", "chat", "log", "votes"],
};

/** @param {{mode: Mode, reading: boolean, setReading: (reading: boolean) => void}} props */
export function Side({ mode, reading, setReading }) {
  const { you } = useView();
  const [chosen, choose] = useState({ mode, tab: "" });
  const tabs = OFFERED[mode].filter((tab) => tab !== "devices" || you.member !== null);
  const current = chosen.mode === mode && tabs.includes(chosen.tab) ? chosen.tab : tabs[0];
  return html`
    <aside class="side" aria-label=${gettext("Chat and history")}>
      <div class="tabs">
        ${tabs.map(
          (tab) => html`
            <button key=${tab} type="button" class="tab" data-tab=${tab} aria-pressed=${tab === current} onClick=${() => choose({ mode, tab })}>
              ${TABS[tab].name}
            </button>
          `,
        )}
        <span class="side-grow">
          <${Button}
            kind="quiet small"
            icon=${reading ? "down" : "up"}
            label=${reading ? gettext("Show the seats") : gettext("More room to read")}
            onClick=${() => setReading(!reading)}
          />
        </span>
      </div>
      <${TABS[current].Panel} key=${current} />
    </aside>
  `;
}
