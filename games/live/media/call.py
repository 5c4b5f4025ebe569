"""One process's knowledge of a table's call.

Nothing about a call is stored. Each process repeats the list of its own peers to the others, and forgets a list that
is no longer repeated, so a lost message or a dead process heals by itself.
"""

from __future__ import annotations

import asyncio
import secrets
import time
from dataclasses import dataclass
from typing import Any, Final, Protocol

import msgspec
from django.conf import settings
from msgspec.structs import replace

from games.engine.floor import Track
from games.live.client import Client
from games.live.room import Room
from games.publishing import bus
from games.system.times import now_ms

from . import ice
from .plan import SERVER, Peer, Plan
from .process import Process

BEAT_SECONDS: Final = 3
FORGET_SECONDS: Final = 15

calls: dict[Room, Call] = {}


@dataclass(slots=True)
class Local:
    """A peer whose socket is in this process."""

    peer: Peer
    ice: dict[str, Any]
    ice_made: float


class MediaServer(Protocol):
    def follow(self) -> None:
        """Bring connections and gates into line with the plan."""

    def hear(self, peer: str, data: dict[str, Any]) -> None: ...


class Call:
    def __init__(self, process: Process, room: Room) -> None:
        self.process, self.room = process, room
        self.local: dict[Client, Local] = {}
        self.conference: MediaServer | None = None
        """Set in the process that owns Janus."""
        self.plan = Plan(room.info, room.state, ())
        self._remote: dict[str, tuple[float, list[Peer]]] = {}
        calls[room] = self
        process.spawn(self._beat())

    @classmethod
    def at(cls, process: Process, room: Room) -> Call:
        return calls.get(room) or cls(process, room)

    def join(self, client: Client) -> None:
        if client not in self.local:
            self._admit(client)
            self._settle()
            self.announce(ask=True)

    def leave(self, client: Client) -> None:
        if self.local.pop(client, None):
            self._settle()
            self.announce()

    def switch(self, client: Client, off: tuple[Track, ...]) -> None:
        if (local := self.local.get(client)) and local.peer.off != off:
            local.peer = replace(local.peer, off=off)
            self._settle()
            self.announce()

    def signal(self, client: Client, sender: str, receiver: str, data: dict[str, Any]) -> None:
        """A signal from an earlier connection, or for someone who has just left, is dropped."""
        if (local := self.local.get(client)) and local.peer.id == sender:
            allowed = receiver == SERVER if settings.MAFIA_JANUS_URL else self.plan.connects(sender, receiver)
            if allowed:
                self.pass_on(sender, receiver, data)

    def pass_on(self, sender: str, receiver: str, data: dict[str, Any]) -> None:
        bus.relay(self.room.id, {"signal": {"from": sender, "to": receiver, "data": data}})

    def announce(self, *, ask: bool = False) -> None:
        peers = msgspec.to_builtins([local.peer for local in self.local.values()])
        bus.relay(self.room.id, {"process": bus.PROCESS_ID, "peers": peers, "ask": ask})
        if peers and settings.MAFIA_JANUS_URL:
            self.process.summon_janus(self.room.id)

    def relayed(self, payload: dict[str, Any]) -> None:
        if signal := payload.get("signal"):
            if signal["to"] == SERVER and self.conference:
                self.conference.hear(signal["from"], signal["data"])
            for client, local in self.local.items():
                if local.peer.id == signal["to"]:
                    client.tell({"type": "media", **signal})
        elif payload["process"] != bus.PROCESS_ID:
            peers = msgspec.convert(payload["peers"], list[Peer])
            _, before = self._remote.get(payload["process"], (0, []))
            self._remote[payload["process"]] = time.monotonic(), peers
            if peers != before:
                self._settle()
            if payload["ask"] and self.local:
                self.announce()

    def replan(self) -> None:
        """Follow the table: someone who sat down or stood up joins afresh, and whoever lost the right is dropped."""
        moved = [client for client, local in self.local.items() if local.peer.member != self._member(client)]
        for client in moved:
            if self._member(client) is None and not client.is_account:
                del self.local[client]
            else:
                self._admit(client)
        self.plan = Plan(self.room.info, self.room.state, self._everyone())
        dropped = [client for client, local in self.local.items() if local.peer.id not in self.plan.peers]
        for client in dropped:
            del self.local[client]
        if moved or dropped:
            self.announce()
        if self.conference:
            self.conference.follow()

    def _settle(self) -> None:
        self.replan()
        self.process.show(self.room)

    def _everyone(self) -> list[Peer]:
        return [local.peer for local in self.local.values()] + [p for _, peers in self._remote.values() for p in peers]

    def _member(self, client: Client) -> int | None:
        member = self.room.members.get(client.user_id)
        return member.id if member else None

    def _admit(self, client: Client) -> None:
        assert client.user_id
        # The newest tab wins, also where another machine's clock is ahead.
        since = max([now_ms(), *(peer.since + 1 for peer in self._everyone())])
        peer = Peer(secrets.token_hex(6), client.user_id, self._member(client), since)
        self.local[client] = Local(peer, ice.configuration(client.user_id, time.time()), time.time())

    async def _beat(self) -> None:
        try:
            while True:
                await asyncio.sleep(BEAT_SECONDS)
                oldest = time.monotonic() - FORGET_SECONDS
                self._remote = {key: heard for key, heard in self._remote.items() if heard[0] > oldest and heard[1]}
                self._renew_credentials()
                self._settle()
                if self.local:
                    self.announce()
                elif not self._remote and not self.conference:
                    return
        finally:
            del calls[self.room]

    def _renew_credentials(self) -> None:
        now = time.time()
        for local in self.local.values():
            if now - local.ice_made > ice.CREDENTIAL_SECONDS / 6:
                local.ice, local.ice_made = ice.configuration(local.peer.user_id, now), now
