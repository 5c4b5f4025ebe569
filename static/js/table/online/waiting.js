// Between games: who is here, the rules in brief, and getting ready.
import { cardUrl } from "../../art.js";
import { format, gettext, ngettext } from "../../i18n.js";
import { html, Icon, useState } from "../../ui.js";
import { minutesAndSeconds, useTicking } from "../clock.js";
import { arrivalTime } from "../link.js";
import { tableCommand } from "../commands.js";
import { Button, Dialog } from "../controls.js";
import { DeckList, useDeck } from "../deck_list.js";
import { Invite } from "../invite.js";
import { NotifyButton } from "../notifications.js";
import { page } from "../page.js";
import { can, myMember, useView } from "../store.js";
import { dismissed } from "./mode.js";
import { Prompt } from "./prompt.js";

/** @import {View} from "../types.js" */

/** A setting is named when its value has words here. @type {Record<string, Record<string, string>>} */
const SETTINGS = {
  first_day: {
    no_lone_vote: gettext("A lone nominee stays on day 1"),
    lift_only: gettext("Only a vote to lift everyone counts on day 1"),
    no_vote: gettext("No vote on day 1"),
  },
  first_night_shot: { false: gettext("No shots on the first night") },
  reveal_roles: { true: gettext("Cards of those who are out are shown") },
  announce_blind_shot: { true: gettext("Blind shots are announced") },
  day: { discussion: gettext("Open discussion") },
  audio_meeting: { false: gettext("The Mafia cannot talk at night") },
  keep_night_steps: { true: gettext("No night step is skipped") },
};

/** @type {Record<string, string>} */
const UNRATED = {
  private: gettext("Not rated: a private table"),
  first_day: gettext("Not rated: a changed first day"),
  bots: gettext("Not rated: bots are playing"),
};

export function RulesInBrief() {
  const { table, words } = useView();
  const count = Number(table.settings.speech_seconds);
  const rules = [
    count > 0 && table.settings.day !== "discussion" && format(ngettext("Speeches of %(count)s second", "Speeches of %(count)s seconds", count), { count }),
    ...Object.entries(table.settings).map(([key, value]) => SETTINGS[key]?.[String(value)]),
    !table.public && table.unrated !== "private" && gettext("Private table"),
    !table.spectators && gettext("No spectators"),
    table.rewarded && (table.unrated ? (UNRATED[table.unrated] ?? gettext("Not rated")) : gettext("Rated")),
  ];
  return html`
    <ul class="plain-list brief" aria-label=${gettext("Table rules")}>
      <li class="badge tone-brass">${words.table.name}</li>
      ${rules.map((rule) => rule && html`<li class="badge">${rule}</li>`)}
    </ul>
  `;
}

/** @param {View} view */
const seated = (view) => view.roster.filter((member) => !member.left);

/** Nobody finds a private table by themselves. @param {View} view */
const awaitsFriends = (view) => !view.table.public && seated(view).length < view.table.least;

/** Where the host chooses the cards, they lie on the table for all to read. */
function NextDeck() {
  const view = useView();
  const deck = useDeck();
  const [open, setOpen] = useState(false);
  if (!view.table.own_deck || !deck.length) return null;
  const title = gettext("The cards of the next game");
  return html`
    <button type="button" class="next-deck" data-do="deck" aria-label=${title} title=${title} aria-haspopup="dialog" onClick=${() => setOpen(true)}>
      ${deck.map(({ role }) => html`<span key=${role}><img class="card-art" src=${cardUrl(role)} alt="" /></span>`)}
    </button>
    ${open && html`<${Dialog} title=${title} onClose=${() => setOpen(false)}><${DeckList} /><//>`}
  `;
}

export function WaitingCentre() {
  const view = useView();
  const [inviting, setInviting] = useState(false);
  const taken = seated(view).length;
  return html`
    <div class="gathering">
      <h2>${format(gettext("Seats taken: %(taken)s of %(most)s"), { taken, most: view.table.most })}</h2>
      <${RulesInBrief} /><${NextDeck} />
      <div class="cluster center">
        <${Button} kind=${awaitsFriends(view) ? "primary small" : "small"} icon="link" data-do="invite" onClick=${() => setInviting(true)}>${gettext("Invite")}<//>
        ${myMember(view)?.creator && view.table.own_deck && html`<a class="button button-small" data-do="edit-deck" href="/t/${page.code}/deck/"><${Icon} name="cards" />${gettext("Edit the deck")}</a>`}
        ${myMember(view)?.creator && html`<a class="button button-small" href=${page.settings}><${Icon} name="settings" />${gettext("Settings")}</a>`}
        <a class="button button-small" href="/rules/${view.table.variant}/" target="_blank"><${Icon} name="book" />${gettext("Rules")}</a>
        ${myMember(view) && html`<${NotifyButton} kind="small" />`}
      </div>
      ${inviting && html`<${Dialog} title=${gettext("Invite friends")} onClose=${() => setInviting(false)}><${Invite} /><//>`}
    </div>
  `;
}

/** @param {{verb: string, details?: Record<string, unknown>, [attribute: string]: unknown}} props */
const Command = ({ verb, details, ...rest }) =>
  html`<${Button} data-do=${verb} onClick=${() => tableCommand(verb, details)} ...${rest} />`;

function Onlooker() {
  const view = useView();
  const full = seated(view).length >= view.table.most;
  if (full && !view.table.bot_gives_way) return html`<${Prompt} title=${gettext("You are watching")} text=${gettext("Every seat is taken.")} />`;
  const words = gettext("Take a seat");
  return html`
    <${Prompt} title=${gettext("There is a seat for you")} text=${full && gettext("A bot will give you its seat.")}>
      ${can(view, "sit")
        ? html`<${Command} verb="sit" kind="primary">${words}<//>`
        : html`<a class="button button-primary" data-do="sit" href=${page.join}>${words}</a>`}
    <//>
  `;
}

/** What a full public table will do by itself, and when. */
function useCountdown() {
  const view = useView();
  const { starts_at, waits_for } = view.table;
  const end = starts_at ?? waits_for?.[1];
  const time = useTicking(() => minutesAndSeconds(end ? Math.max(0, Math.ceil((end - arrivalTime()) / 1000)) : 0));
  if (starts_at) return format(gettext("The game starts by itself in %(time)s."), { time });
  if (!waits_for) return "";
  if (waits_for[0] === view.you.member) {
    return format(gettext("Everyone is waiting for you. Your seat is freed in %(time)s."), { time });
  }
  const name = view.roster.find(({ id }) => id === waits_for[0])?.name ?? "";
  return format(gettext("Only %(name)s is not ready. That seat is freed in %(time)s."), { name, time });
}

const PutOff = () =>
  can(useView(), "put_off") && html`<${Command} verb="put_off">${gettext("Wait 30 s")}<//>`;

export function WaitingPrompt() {
  const view = useView();
  const countdown = useCountdown();
  const me = myMember(view);
  if (!me || me.left) return html`<${Onlooker} />`;
  const missing = view.table.least - seated(view).length;
  if (!view.you.host) {
    const text = me.ready ? gettext("The game starts when everyone is ready.") : gettext("Tell the table when you are.");
    return html`
      <${Prompt} title=${me.ready ? gettext("You are ready") : gettext("Ready to play?")} done=${me.ready} text=${countdown || text}>
        <${Command} verb="ready" details=${{ value: !me.ready }} kind=${me.ready ? "" : "primary"}>
          ${me.ready ? gettext("Not ready") : gettext("I am ready")}
        <//>
      <//>
    `;
  }
  if (missing > 0) {
    const title = ngettext("%(count)s more player is needed", "%(count)s more players are needed", missing);
    return html`
      <${Prompt} title=${format(title, { count: missing })} text=${gettext("Invite friends, or let bots take the free seats.")}>
        <${Command} key="add" verb="add_bot" icon="plus">${gettext("Add a bot")}<//>
        <${Command} key="fill" verb="fill_bots" kind=${awaitsFriends(view) ? "" : "primary"} icon="bot">${gettext("Fill with bots")}<//>
      <//>
    `;
  }
  const startable = can(view, "start");
  const full = seated(view).length >= view.table.most;
  const hindered = full ? gettext("The table is full") : gettext("Not ready to start yet");
  return html`
    <${Prompt} title=${startable ? gettext("Everyone is ready") : hindered} text=${countdown || view.you.cannot_start}>
      <${PutOff} key="put_off" />
      ${!full && can(view, "add_bot") && html`<${Command} key="add" verb="add_bot" icon="plus">${gettext("Add a bot")}<//>`}
      <${Command} key="start" verb="start" kind="primary" icon="play" disabled=${!startable}>${gettext("Start the game")}<//>
    <//>
  `;
}

export function ResultPrompt() {
  const view = useView();
  const countdown = useCountdown();
  const putAway = () => dismissed.set(view.table.game);
  const member = can(view, "ready");
  const again = () => (can(view, "start") ? tableCommand("start") : tableCommand("ready", { value: true }));
  return html`
    <${Prompt} title=${gettext("The game is over")} text=${countdown || (member && gettext("Talk it over, or deal again at this table."))}>
      ${member && view.table.kind === "practice" && html`<a class="button" data-do="choose-practice" href="/practice/">${gettext("Choose a game")}</a>`}
      <${Button} kind=${member ? "" : "primary"} data-do="waiting-room" onClick=${putAway}>${gettext("Waiting room")}<//>
      ${member && html`<${Button} kind="primary" icon="refresh" data-do="again" onClick=${again}>${gettext("Play again")}<//>`}
    <//>
  `;
}
