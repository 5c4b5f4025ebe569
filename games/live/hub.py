"""A web process's one link to the rest of the site: it follows each table once, however many sockets are there."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from collections.abc import Coroutine
from functools import partial
from typing import Any

from django.conf import settings

from games.engine import Refusal, UnreadableStateError
from games.publishing import bus
from games.system.metrics import SOCKETS
from games.system.times import now_ms

from . import frames, media
from .admission import ban_on
from .client import Client
from .commits import Commits
from .database import UNAVAILABLE, in_database
from .heartbeat import Heartbeat
from .media.janus.owner import Owner, summon
from .outbox import RECONNECT
from .room import Room, read_snapshot
from .subscriptions import Subscriptions

logger = logging.getLogger(__name__)

MOST_SOCKETS_A_PERSON = 20
MOST_SOCKETS_AN_ADDRESS = 200
"""For those who watch with no name. Both limits count within one web process."""
ADMITTED_AT_ONCE = 4
"""A crowd that arrives waits at the door, and not in the database's queue ahead of taps and heartbeats."""
STOPPING_SECONDS = 20
"""A process that is told to stop is gone after this long."""


class Hub:
    def __init__(self, *, serves: bool) -> None:
        """`serves` is false in a process that follows tables and takes no sockets."""
        self.loop = asyncio.get_running_loop()
        self.rooms: dict[int, Room] = {}
        self.door = asyncio.Semaphore(ADMITTED_AT_ONCE)
        self.commits = Commits()
        self._loading: dict[int, tuple[asyncio.Task[None], list[bus.Update]]] = {}
        self._held: Counter[int] = Counter()
        self._sockets: Counter[int | str] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()
        self._subscriptions = Subscriptions(self.receive)
        self._heartbeat = Heartbeat(self.rooms, self.reload, serves=serves)
        self._janus: Owner | None = None
        bus.listen(self.receive)
        self.spawn(self._subscriptions.run())
        self.spawn(self._heartbeat.run())

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, (Refusal, *UNAVAILABLE)):
            logger.error("A hub's task failed", exc_info=error)

    async def hold(self, table_id: int) -> Room:
        """Follow a table, with or without sockets, until `release`. Raises a refusal."""
        self._held[table_id] += 1
        try:
            while table_id not in self.rooms:
                await asyncio.shield(self.reload(table_id))
        except BaseException:
            self.release(table_id)
            raise
        return self.rooms[table_id]

    def release(self, table_id: int) -> None:
        _count_down(self._held, table_id)
        self._drop_if_empty(table_id)

    async def join(self, client: Client, table_id: int, address: str) -> Room:
        """Add a socket to its table, and send it the whole view. Raises a refusal."""
        room = await self.hold(table_id)
        try:
            if objection := frames.objection(room, client):
                raise objection
            client.counted_as = client.person.id if client.person else address
            if self._sockets[client.counted_as] >= (
                MOST_SOCKETS_A_PERSON if client.person else MOST_SOCKETS_AN_ADDRESS
            ):
                raise Refusal("too_many_sockets")
            self._sockets[client.counted_as] += 1
            room.add(client)
            SOCKETS.inc()
            self._note_presence(room, client, came=True)
            frames.show(room, client, now_ms())
            return room
        finally:
            self.release(table_id)

    def leave(self, room: Room, client: Client, *, stranded: bool) -> None:
        """A socket that ends because this process is stopping is stranded: its player did not go away.

        A visitor can close with the same code as the server, so they have gone if the process does not stop.
        """
        room.clients.discard(client)
        _count_down(self._sockets, client.counted_as)
        SOCKETS.dec()
        media.closed(room, client)
        if stranded:
            self.loop.call_later(STOPPING_SECONDS, partial(self._note_presence, room, client, came=False))
        else:
            self._note_presence(room, client, came=False)
        self._drop_if_empty(room.id)

    def _note_presence(self, room: Room, client: Client, *, came: bool) -> None:
        if client.user_id:
            self._heartbeat.note(room, came=came)

    def _drop_if_empty(self, table_id: int) -> None:
        room = self.rooms.get(table_id)
        if not (room and room.clients) and table_id not in self._held and table_id not in self._loading:
            self.rooms.pop(table_id, None)
            self.spawn(self._subscriptions.drop(table_id))

    def show(self, room: Room) -> None:
        now = now_ms()
        for client in room.clients:
            frames.show(room, client, now)

    def _changed(self, room: Room) -> None:
        media.changed(room)
        self.show(room)

    def summon_janus(self, table_id: int) -> None:
        """With no Redis the site is one process, which owns Janus too."""
        if settings.REDIS_URL:
            self.spawn(summon(table_id))
            return
        if self._janus is None:
            self._janus = Owner(self)
            self.spawn(self._janus.keep_session())
        self._janus.attend(table_id)

    def receive(self, message: bus.Message) -> None:
        if isinstance(message, bus.Update):
            self._update(message)
        elif isinstance(message, bus.Disconnect):
            self._disconnect(message.user_id)
        elif room := self.rooms.get(message.table_id):
            self.spawn(media.relayed(self, room, message.payload))

    def _update(self, update: bus.Update) -> None:
        if update.table_id in self._loading:
            self._loading[update.table_id][1].append(update)
        elif (room := self.rooms.get(update.table_id)) and update.version > room.version:
            if update.version == room.version + 1 and not update.reload:
                room.take(update)
                self._changed(room)
            else:
                self.reload(room.id)

    def reload(self, table_id: int) -> asyncio.Task[None]:
        """Read a table from the database. Updates that come meanwhile are applied after it."""
        if table_id not in self._loading:
            self._loading[table_id] = (self.spawn(self._load(table_id)), [])
        return self._loading[table_id][0]

    async def settled(self, table_id: int) -> None:
        """Wait until a table that is being read has been, so that an acknowledgement follows its view."""
        if table_id in self._loading:
            await asyncio.wait([self._loading[table_id][0]])

    async def _load(self, table_id: int) -> None:
        room = self.rooms.get(table_id)
        try:
            # Subscribe before reading, so that nothing falls between the two.
            await self._subscriptions.add(table_id)
            snapshot = await in_database(partial(read_snapshot, table_id, room.chat_from if room else None))
            if room:
                room.replace(snapshot)
                self._changed(room)
            else:
                self.rooms[table_id] = Room(snapshot)
        except (Refusal, UnreadableStateError) as error:
            refusal = error if isinstance(error, Refusal) else Refusal("unreadable")
            for client in room.clients if room else ():
                client.say_bye(refusal)
            raise refusal from None
        finally:
            _, missed = self._loading.pop(table_id)
            self._drop_if_empty(table_id)
        for update in sorted(missed, key=lambda update: update.version):
            self._update(update)

    def _disconnect(self, user_id: int) -> None:
        clients = [c for room in self.rooms.values() for c in room.clients if c.person and c.person.id == user_id]
        for client in clients:
            client.parting = True
        self.spawn(self._part_with(user_id, clients))

    async def _part_with(self, user_id: int, clients: list[Client]) -> None:
        try:
            for client in clients:
                if ban := await in_database(partial(ban_on, user_id, client.language)):
                    client.say_bye(ban)
        finally:
            for client in clients:
                client.close(RECONNECT)


def _count_down(counter: Counter[Any], key: object) -> None:
    counter[key] -= 1
    if not counter[key]:
        del counter[key]


_hub: Hub | None = None


def get_hub(*, serves: bool = True) -> Hub:
    global _hub
    if _hub is None or _hub.loop is not asyncio.get_running_loop():
        _hub = Hub(serves=serves)
    return _hub
