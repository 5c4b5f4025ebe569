// What a table's page loads before anyone uses voice or video: the invitation. The rest comes at the first tap.
import { format, gettext, ngettext } from "../i18n.js";
import { Cell, useCell } from "../table/cell.js";
import { Button, Dialog } from "../table/controls.js";
import { toast } from "../table/notices.js";
import { store, useView } from "../table/store.js";
import { html, useState } from "../ui.js";
import { camerasSentence, isVoicesOnly } from "./cameras.js";
import { lastCall } from "./stored.js";

/** @import {Part} from "./types" */
/** @typedef {typeof import("./controls.js")} Controls */

/** Set again at every change in the call, which redraws all that shows it. */
const loaded = new Cell(/** @type {{controls?: Controls}} */ ({}));

const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet" });
sheet.href = new URL("../../css/media.css", import.meta.url).href;
document.head.append(sheet);

/** @param {(controls: Controls) => void} then */
async function load(then) {
  const controls = await import("./controls.js").catch(() => null);
  if (!controls) return toast(gettext("The call could not be loaded. Reload the page and try again."), "error");
  if (!loaded.value.controls) controls.call.subscribe(() => loaded.set({ controls }));
  loaded.set({ controls });
  then(controls);
}

const before = lastCall.value;
if (before) load((controls) => controls.rejoin(before));

store.subscribe((view, last) => {
  if (view?.media?.you && isVoicesOnly(view.media) && !(last?.media?.you && isVoicesOnly(last.media))) {
    toast(camerasSentence(view.media, view.table.most));
  }
});

/** @returns {{part: Part | null, controls?: Controls}} */
const useMedia = () => ({ part: useView().media, ...useCell(loaded) });

/** @param {Part} part */
function hindrance(part) {
  if (part.closed === "log_in") return gettext("Log in to see and hear the players.");
  if (part.closed === "players_only") return gettext("Voice and video at this table are for its players only.");
  if (part.closed === "full") return gettext("The call has no room for another spectator.");
  if (!("RTCPeerConnection" in window)) return gettext("This browser cannot make calls. You can play by text.");
  return "";
}

/** @param {{part: Part}} props */
function Invitation({ part }) {
  const reason = hindrance(part);
  if (reason) return html`<p class="small muted">${reason}</p>`;
  const count = part.members.length;
  const players = ngettext("%(count)s player is in the call.", "%(count)s players are in the call.", count);
  const captures = part.sends && Boolean(navigator.mediaDevices);
  return html`
    <p class="small muted">${count ? format(players, { count }) : gettext("Nobody is in the call yet.")}</p>
    ${part.sends && !captures && html`<p class="alert small">
      ${gettext("Browsers allow cameras and microphones only over HTTPS, and this page came over plain HTTP. You can still watch, listen and write.")}
    </p>`}
    ${captures && html`<${Button} icon="camera" onClick=${() => load((controls) => controls.prepare())}>
      ${gettext("Set up camera and microphone")}
    <//>`}
    <${Button} icon="eye" kind=${captures ? "quiet" : ""} onClick=${() => load((controls) => controls.call.join())}>
      ${gettext("Watch and listen")}
    <//>
    ${!part.sends && html`<p class="small muted">${gettext("Spectators see and hear the players by day only.")}</p>`}
    ${part.direct && html`<p class="small muted">${gettext("Others in the call can learn your IP address.")}</p>`}
  `;
}

/** The preview and the device picker, in the waiting room and in the bar's dialog. */
export function DevicePanel() {
  const { part, controls } = useMedia();
  const { most } = useView().table;
  if (!part) return null;
  const cameras = !part.closed && camerasSentence(part, most);
  return html`<div class="media-setup">
    ${controls?.call.isActive ? html`<${controls.Panel} />` : html`<${Invitation} part=${part} />`}
    ${cameras && html`<p class="small muted" data-cameras>${cameras}</p>`}
  </div>`;
}

export function MediaBar() {
  const { part, controls } = useMedia();
  // The dialog that leads into the call closes when it has done so.
  const [openWhile, setOpenWhile] = useState(/** @type {boolean | null} */ (null));
  const joined = Boolean(controls?.call.joined);
  if (openWhile === !joined) setOpenWhile(null);
  if (!part || (!part.sends && !part.members.length && !joined)) return null;
  const open = () => setOpenWhile(joined);
  const close = () => setOpenWhile(null);
  const inviting = part.members.length > 0 && !part.closed;
  return html`<div class="media-bar ${inviting && !joined ? "is-inviting" : ""}">
    ${controls && joined && html`<${controls.Switches} /><${controls.LiveSign} announced />`}
    <${Button} kind="quiet" icon=${!joined ? "camera" : controls?.isTroubled() ? "alert" : "down"}
      label=${gettext("Voice and video")} onClick=${open} />
    ${openWhile === joined && html`<${Dialog} title=${gettext("Voice and video")} onClose=${close}><${DevicePanel} /><//>`}
  </div>`;
}

/** @param {{member: {id: number}}} props */
export function SeatMedia({ member }) {
  const { controls } = useCell(loaded);
  return controls?.call.joined ? html`<${controls.Tile} member=${member} />` : null;
}

/** @param {{member: {id: number}}} props */
export function MemberVolume({ member }) {
  const { controls } = useCell(loaded);
  return controls?.call.joined ? html`<${controls.Volume} member=${member} />` : null;
}
