// Messages and claims in the order that they were made, and the box to write in.
import { format, gettext } from "../i18n.js";
import { html, Icon, useMemo } from "../ui.js";
import { holding } from "./card.js";
import { Cell, useCell } from "./cell.js";
import { claimSentence } from "./claim_words.js";
import { act, say, sending } from "./commands.js";
import { Button, confirmed } from "./controls.js";
import { draftFor, draftKey } from "./drafts.js";
import { social } from "./extensions.js";
import { Feed } from "./feed.js";
import { HeardNote, notesOnOwnLines } from "./heard.js";
import { eventSentences, inTellingOrder } from "./sentences.js";
import { amSilenced, hasSpeeches, isRunning, isTeamChannel, memberAt, offered, useView } from "./store.js";
import { phaseName, roleName, sideOf, who } from "./words.js";

/** @import {Claim} from "./claim_words.js" */
/** @import {GameEvent, Message, View} from "./types.js" */

const MOST_CHARACTERS = 400;
const TOLD_IN_CHAT = new Set(["morning", "out", "revealed", "reveal", "revenge", "nomination", "best_move", "no_vote", "tie", "verdict", "foul", "result"]);

/** Members whose messages this person has chosen not to see. */
export const silenced = new Cell(/** @type {ReadonlySet<number>} */ (new Set()));
/** The same by account, for spectators, who are no members. */
export const silencedAccounts = new Cell(/** @type {ReadonlySet<number>} */ (new Set()));

/** @type {Record<string, string>} */
const NOTICES = {
  moved: gettext("The place of %(name)s moved to another device."),
  creator: gettext("%(name)s is now the host."),
  rules: gettext("The table's rules have changed."),
  redeal: gettext("The cards were dealt again."),
  restored: gettext("The site was restored from a backup. The game that was running does not count."),
  not_free: gettext("%(name)s cannot start a rated game just now, and the seat is free."),
  stood_up: gettext("%(name)s was not ready for two minutes, and the seat is free."),
  idle: gettext("%(name)s did not answer for a whole round, and has left."),
  not_started: gettext("The game could not start by itself. Get ready again, and let the host start it."),
};

const OUT = { icon: "skull", name: gettext("Out of the game"), prompt: gettext("Write to the others who are out") };

/** The words of a channel that not everyone reads. @param {View} view @param {string} channel */
function asideOf({ words }, channel) {
  if (channel === "out") return OUT;
  const side = Object.values(words.sides).find(({ chat }) => chat?.channel === channel);
  return side?.chat && { icon: side.icon, prompt: gettext("Write to your team"), ...side.chat };
}

/** @param {{seat: number | null, name: string, channel: string, aside?: {icon: string, name: string}, text: string, message?: Message}} props */
function Line({ seat, name, channel, aside, text, message }) {
  return html`
    <div class="message channel-${channel} ${aside ? "is-aside" : ""}">
      <p>
        ${seat && html`<span class="pip">${seat}</span> `}<bdi class="message-name">${name}</bdi>${" "}
        ${message?.spectator && html`<span class="badge"><${Icon} name="eye" />${gettext("Spectator")}</span> `}
        ${aside && html`<span class="badge"><${Icon} name=${aside.icon} />${aside.name}</span> `}
        ${message?.removed ? html`<i class="muted">${gettext("This message was removed.")}</i>` : html`<bdi>${text}</bdi>`}
      </p>
      ${message && !message.removed && html`<${social.Part} part="MessageMenu" message=${message} />`}
    </div>
  `;
}

/** @param {Message} message @param {View} view */
function messageLine(message, view) {
  const key = `m${message.id}`;
  if (!message.notice) return html`<${Line} ...${message} key=${key} aside=${asideOf(view, message.channel)} message=${message} />`;
  const notice = NOTICES[message.notice];
  return notice && html`<p key=${key} class="chat-event">${format(notice, { name: message.name })}</p>`;
}

/** A claim's words, for the chat and for the bubble at its seat. @param {GameEvent} event @param {View} view */
export function claimText(event, view) {
  return claimSentence(/** @type {Claim} */ (/** @type {unknown} */ (event)), {
    name: (/** @type {number} */ seat) => who(view, seat),
    role: (/** @type {string} */ role) => roleName(view, role),
  });
}

/** @param {GameEvent} event @param {View} view */
function eventLine(event, view) {
  const key = `e${event.at}.${event.kind}.${event.seat}.${event.verb}.${event.targets}.${event.lines ?? event.option}`;
  if (event.kind === "start") {
    const before = view.chat.some((message) => message.at < event.at);
    return before && html`<h3 key=${key} class="feed-phase feed-start" aria-live="off">${gettext("A new game begins")}</h3>`;
  }
  if (event.kind === "phase") return html`<h3 key=${key} class="feed-phase" aria-live="off">${phaseName(event)}</h3>`;
  if (event.kind !== "claim") {
    const text = TOLD_IN_CHAT.has(event.kind) && eventSentences(event, view).join(" ");
    // These are announced already.
    return text && html`<p key=${key} class="chat-event" aria-live="off">${text}</p>`;
  }
  const text = claimText(event, view);
  // Until the cards are shown, a player hears only their own team at night.
  const role = view.seats?.[event.seat - 1].role ?? view.console?.roles[event.seat - 1] ?? view.mine?.role;
  const channel = (event.phase === "night" && role && sideOf(view, role).chat?.channel) || "table";
  const name = memberAt(view, event.seat)?.name ?? "";
  return text && html`<${Line} key=${key} seat=${event.seat} name=${name} channel=${channel} aside=${asideOf(view, channel)} text=${text} />`;
}

/** Sends a shout, with a message if there is one. @param {View} view @param {string} [text] */
export async function shout(view, text) {
  const penalty = view.mine && view.seats?.[view.mine.seat - 1].next_foul;
  const warning = gettext("This would be your fourth foul, which puts you out of the game.");
  if (penalty === "removes" && !(await confirmed(gettext("Shout?"), warning, gettext("Shout and leave")))) {
    return { ok: false };
  }
  return text ? say(view, text, true) : act(view, "shout");
}

function Composer() {
  const view = useView();
  const running = isRunning(view);
  const channel = running ? view.mine?.chat : "table";
  // With no floor, a person writes ahead for their turn at the table.
  const box = draftKey(channel ?? "table", view.table.game);
  const draft = draftFor(box);
  const text = useCell(draft);
  const busy = useCell(sending).some((message) => message.type === "say");
  if ((view.you.member === null && !view.you.may_comment) || (running && !view.mine)) return null;

  const shouting = !channel && Boolean(offered(view, "shout")) && text.trim() !== "";
  const prompt = channel
    ? (asideOf(view, channel)?.prompt ?? gettext("Write to the table"))
    : amSilenced(view) ? gettext("You are silenced today") : hasSpeeches(view) ? gettext("Write now, send in your turn") : gettext("Write now, send later");

  // The text leaves the box only when the server has it, so a refusal or a change of floor loses nothing.
  const deliver = async (/** @type {typeof shout} */ how) => {
    const written = draft.value;
    if (busy || !written.trim()) return;
    const { ok } = await how(view, written.trim());
    if (ok && draft.value.startsWith(written)) draft.set(draft.value.slice(written.length).trimStart());
  };
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (channel) deliver((current, words = "") => say(current, words));
  };
  // A new channel gets a new box, without the focus, so that the rest of a sentence is not typed into it.
  return html`
    <form class="composer" key=${box} onSubmit=${onSubmit}>
      <input
        id="message"
        aria-label=${prompt}
        placeholder=${prompt}
        autocomplete="off"
        enterkeyhint="send"
        maxlength=${MOST_CHARACTERS}
        value=${text}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => draft.set(event.currentTarget.value)}
      />
      <${Button} type="submit" icon="send" label=${gettext("Send")} aria-disabled=${!channel || busy} />
      ${shouting &&
      html`<${Button} kind="small" icon="shout" data-do="shout-text" onClick=${() => deliver(shout)}>
        ${gettext("Shout it now, for a foul")}
      <//>`}
    </form>
  `;
}

export function Chat() {
  const view = useView();
  const hidden = useCell(silenced);
  const hiddenAccounts = useCell(silencedAccounts);
  // A team's talk would give its reader away, so it shows only while they are awake together.
  const teamTalk = useCell(holding) || !isRunning(view) || isTeamChannel(view.mine?.chat);
  const lines = useMemo(() => {
    const messages = view.chat.filter(
      (message) => (teamTalk || !isTeamChannel(message.channel)) && (message.notice || !(hidden.has(message.member ?? 0) || hiddenAccounts.has(message.spectator ?? 0))),
    );
    const events = inTellingOrder(view.log).filter(
      (event) =>
        event.kind !== "claim" || (!event.typed && (teamTalk || event.phase !== "night") && !hidden.has(memberAt(view, event.seat)?.id ?? 0)),
    );
    const notes = notesOnOwnLines(view);
    return [
      ...events.map((event) => ({ at: event.at, line: eventLine(event, view) })),
      ...messages.flatMap((message) => [
        { at: message.at, line: messageLine(message, view) },
        { at: message.at, line: notes.has(message.id) && html`<${HeardNote} key=${`h${message.id}`} message=${message} note=${notes.get(message.id)} />` },
      ]),
    ]
      .filter(({ line }) => line)
      .sort((one, other) => one.at - other.at)
      .map(({ line }) => line);
  }, [view.chat, view.log, view.roster, view.words, hidden, hiddenAccounts, teamTalk]);
  return html`
    <div class="chat">
      <${Feed} label=${gettext("Chat")} live>
        ${lines.length ? lines : html`<p class="feed-empty">${gettext("Nobody has said anything yet.")}</p>`}
      <//>
      <${Composer} />
    </div>
  `;
}
