// The screen that the whole room looks at. Its socket is a spectator's, so it has no secret to show.
import { format, gettext } from "../i18n.js";
import { Button } from "../table/controls.js";
import { readyCount } from "../table/open_acts.js";
import { page } from "../table/page.js";
import { ResultHeadline } from "../table/result.js";
import { SoundButton } from "../table/sounds.js";
import { isRunning, useGame, useView } from "../table/store.js";
import { revengeNotice } from "../table/words.js";
import { html } from "../ui.js";
import { NarrateButton } from "./narration.js";
import { ending, Moment, newsOf, Nominees, recalledNews, Said, Status } from "./news.js";
import { headCount, seated } from "./roster.js";
import { Seats } from "./seats.js";

const joinAddress = `${new URL(page.invitation).host}/join/`;

const QrCode = () => html`<img class="room-projector-qr" src=${page.qr} alt=${gettext("A QR code that opens this table")} />`;

function Welcome() {
  const view = useView();
  return html`
    <div class="room-projector-lead">
      <${QrCode} />
      <p>${format(gettext("Scan it, or type this code at %(address)s"), { address: joinAddress })}</p>
      <p class="room-code">${view.table.code}</p>
    </div>
    <div class="room-projector-people">
      <h2>${headCount(view)}</h2>
      <ul class="plain-list">${seated(view).map((member) => html`<li key=${member.id}><bdi>${member.name}</bdi></li>`)}</ul>
    </div>
  `;
}

function Playing() {
  const view = useGame();
  const { step, game } = view;
  const news = newsOf(view);
  const recalled = step.kind === "discussion" || (step.kind === "night" && !game.moderated);
  return html`
    <div class="room-projector-lead ${news ? "has-news" : ""}">
      <${Status} clock=${!game.moderated || step.phase === "day"} />
      ${news && html`<${Moment} key=${step.token} event=${news} />`}
      ${recalled && html`<p>${recalledNews(view).join(" ")}</p>`}
      ${step.kind === "revenge" && html`<p>${revengeNotice(view)}</p>`}
      ${step.needed && html`<p>${readyCount(view)}</p>`}
      <${Nominees} />
      <${Said} most=${1} />
    </div>
    <${Seats} />
  `;
}

const Over = () => html`
  <div class="room-projector-lead">
    <${ResultHeadline} />
    <p>${ending(useView()).join(" ")}</p>
    <div class="room-projector-next"><${QrCode} /><p>${gettext("Scan it to join the next game")}</p></div>
  </div>
  <${Seats} />
`;

const toggleFullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());

export function Projector() {
  const view = useView();
  const { name, code } = view.table;
  return html`
    <div class="room room-projector" data-step=${view.step?.kind}>
      <header class="room-bar">
        <h1>${name || view.words.table.name}</h1>
        ${view.game && html`<p>${joinAddress} <span class="room-code">${code}</span></p>`}
        <${NarrateButton} kind="quiet small" /><${SoundButton} />
        ${document.fullscreenEnabled && html`<${Button} kind="quiet" icon="screen" label=${gettext("Full screen")} onClick=${toggleFullScreen} />`}
      </header>
      <div class="room-projector-stage"><${isRunning(view) ? Playing : view.game ? Over : Welcome} /></div>
    </div>
  `;
}
