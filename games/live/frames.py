"""The one way out to a socket: a viewer's parts, less those that it already has."""

from __future__ import annotations

from typing import Any

from django.utils import translation
from msgspec.json import encode

from games import engine
from games.engine import Refusal, State
from games.models import Table
from games.selectors.screens import screen_key
from games.selectors.snapshots import ChatLine, TableInfo
from games.services.permissions import TABLE_VERBS, Asker, may_answer, may_vote, poll_on

from . import media
from .client import Client
from .media.call import calls
from .room import NO_GAME, Room

PROTOCOL = 1


def show(room: Room, client: Client, now: int) -> None:
    if client.parting:
        return
    if client.roster_seen is not room.info and (refusal := objection(room, client)):
        client.say_bye(refusal)
        return
    while text := frame(room, client, now):
        client.write(text)
        if not client.behind:
            break


def objection(room: Room, client: Client) -> Refusal | None:
    """Why a socket may not stay."""
    info, user_id = room.info, client.person.id if client.person else None
    if info.status == Table.Status.CLOSED:
        return _closed(info, client)
    if user_id in room.members:
        return None
    if (place := info.holder(user_id)) and place.barred:
        return Refusal("barred")
    asking = any(request.user_id == user_id for request in info.requests)
    let_in = any(member.id == client.let_in_by for member in info.people)
    return None if info.spectators or asking or let_in else Refusal("no_spectators")


def _closed(info: TableInfo, client: Client) -> Refusal:
    if not info.closed_reason:
        return Refusal("table_closed")
    with translation.override(client.language):
        text = translation.gettext("A moderator closed this table: %(reason)s") % {"reason": info.closed_reason}
    return Refusal("table_closed", text=text)


def _you(info: TableInfo, state: State | None, client: Client) -> dict[str, Any]:
    person = None if client.screen else client.person
    asker = Asker(info, state, person)
    not_yet = asker.objection("start") if asker.is_host and not info.playing else None
    return {
        "member": asker.member.id if asker.member else None,
        "name": person.name if person else None,
        "account": client.is_account,
        "host": asker.is_host,
        "screen_key": screen_key(asker.member.id) if asker.member and asker.is_host and not info.spectators else None,
        "can": [verb for verb in TABLE_VERBS if asker.objection(verb) is None],
        "cannot_start": client.words(not_yet) if not_yet else None,
        "requests": [
            ask.id
            for ask in info.requests
            if person and any(may(info, asker.state, person.id, ask) for may in (may_answer, may_vote))
        ],
        "polls": [
            {
                "request": ask.id,
                "own": ask.user_id == person.id,
                "agreed": len(poll.agreed),
                "needed": poll.needed,
                "voids": poll.voids,
            }
            for ask in info.requests
            if person and (asker.member or ask.user_id == person.id) and (poll := poll_on(info, asker.state, ask))
        ],
        "idle": bool(asker.state and asker.member and asker.member.idle),
        "may_comment": asker.may_comment,
        "asked": next((ask.member for ask in info.requests if person and ask.user_id == person.id), None),
    }


def frame(room: Room, client: Client, now: int) -> str | None:
    """None if nothing that this viewer may know has changed."""
    info, viewer, sent, witness = room.info, room.viewer(client), client.sent, client.witness
    new_roster, in_call = client.roster_seen is not room.info, room in calls
    if new_roster:
        witness.meet(info, has_key=client.let_in_by is not None)
    sees_game = witness.sees_game(info)
    state = room.state if sees_game else None
    pieces = [b'"full":true,"protocol":%d' % PROTOCOL] if not sent else []

    member = room.members.get(client.user_id)
    parts = room.shared | (room.veiled if not sees_game else room.moderators if member and member.moderates else {})
    parts["words"] = room.words(client.language, sees_game=sees_game)
    if new_roster:
        parts["you"] = encode(_you(info, state, client))
    parts |= room.own(viewer) if state else NO_GAME
    # With no call at the table, this part follows from the roster alone.
    if new_roster or in_call or client.saw_call:
        parts["media"] = encode(media.part(room, client))
    client.roster_seen, client.saw_call = room.info, in_call
    for name, text in parts.items():
        if sent.get(name) != text:
            sent[name] = text
            pieces.append(b'"%b":%b' % (name.encode(), text))

    over = state is not None and state.result is not None
    silenced = state is not None and isinstance(viewer, int) and engine.is_silenced(state, viewer)

    def may_read(line: ChatLine) -> bool:
        if line.channel == "table":
            return witness.reads(line)
        return sees_game and (over or (silenced if line.channel == "out" else viewer in line.audience))

    key = (room.edition, viewer, over, silenced, sees_game, witness.place, witness.reach, witness.outside)
    log = room.log if sees_game else []
    if splice := client.log.follow(key, log, lambda readers: readers.include(viewer, over=over)):
        pieces.append(b'"log":' + splice)
    if splice := client.chat.follow(key, room.chat, may_read):
        pieces.append(b'"chat":' + splice)
    if client.behind:
        pieces.append(b'"more":true')
    return (b'{"type":"view","now":%d,%b}' % (now, b",".join(pieces))).decode() if pieces else None
