"""Voice and video: what the hub calls. docs/media.md describes the messages."""

from __future__ import annotations

from typing import Annotated, Any

import msgspec
from django.conf import settings
from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct, field

from games.engine import Refusal
from games.engine.floor import Track
from games.live import messages
from games.live.client import Client
from games.live.room import Room

from .call import Call, calls
from .plan import TRACKS, most_cameras
from .process import Process

_WHY_CLOSED = {
    "log_in": _("Log in to see and hear the players."),
    "players_only": _("Voice and video at this table are for its players only."),
    "full": _("The call has no room for another spectator."),
}


class Join(Struct, tag_field="verb", tag="join"):
    pass


class Leave(Struct, tag_field="verb", tag="leave"):
    pass


class Devices(Struct, tag_field="verb", tag="devices"):
    off: frozenset[Track]


class Signal(Struct, tag_field="verb", tag="signal"):
    to: Annotated[str, Meta(max_length=40)]
    data: dict[str, Any]
    sender: str = field(name="from")


def changed(room: Room) -> None:
    if call := calls.get(room):
        call.replan()


def part(room: Room, client: Client) -> dict[str, Any] | None:
    if not room.info.rules.online or client.screen:
        return None
    call = calls.get(room)
    told: dict[str, Any] = {
        "mode": "janus" if settings.MAFIA_JANUS_URL else "mesh",
        "direct": not (settings.MAFIA_JANUS_URL or settings.MAFIA_RELAY_ONLY),
        "closed": _why_closed(room, client),
        "sends": client.user_id in room.members,
        "cameras": most_cameras(),
        "members": call.plan.members if call else (),
    }
    if call and (local := call.local.get(client)):
        you, peers = call.plan.view(local.peer)
        told |= {"you": you | {"ice": local.ice}, "peers": peers}
    return told


def _why_closed(room: Room, client: Client) -> str | None:
    if client.user_id in room.members:
        return None
    if not (room.info.spectators and room.info.spectator_media and settings.MAFIA_MEDIA_SPECTATORS):
        return "players_only"
    if not client.is_account:
        return "log_in"
    call = calls.get(room)
    if call and call.plan.full and all(peer.user_id != client.user_id for peer in call.plan.peers.values()):
        return "full"
    return None


async def receive(process: Process, room: Room, client: Client, raw: dict[str, Any]) -> None:
    try:
        message = msgspec.convert(raw, Join | Leave | Devices | Signal)
    except msgspec.ValidationError:
        raise Refusal("malformed") from None
    call = calls.get(room)
    match message:
        case Join():
            _join(process, room, client)
        case Leave() if call:
            call.leave(client)
        case Devices() if call:
            call.switch(client, tuple(track for track in TRACKS if track in message.off))
        case Signal() if call:
            call.signal(client, message.sender, message.to, message.data)
    if message_id := messages.id_of(raw):
        client.tell({"type": "ack", "id": message_id})


def _join(process: Process, room: Room, client: Client) -> None:
    if part(room, client) is None:
        raise Refusal("not_now")
    if reason := _why_closed(room, client):
        raise Refusal(f"media_{reason}", text=_WHY_CLOSED[reason])  # type: ignore[arg-type]
    Call.at(process, room).join(client)


async def relayed(process: Process, room: Room, payload: dict[str, Any]) -> None:
    if room in calls or payload.get("peers"):
        Call.at(process, room).relayed(payload)


def closed(room: Room, client: Client) -> None:
    if call := calls.get(room):
        call.leave(client)
