"""A hub's regular word with the database: it lives, these people are here, and has it missed anything?"""

from __future__ import annotations

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Collection
from functools import partial

from django.db import DatabaseError, InterfaceError

from games.models import Table
from games.publishing.bus import PROCESS_ID
from games.services import locks, presence
from games.services.deadlines import OUTAGE_MS, SIGN_OF_LIFE_MS

from .database import in_database, last_stall
from .departures import Departures, connected
from .proxy import Proxy
from .room import Room

logger = logging.getLogger(__name__)

BEAT_SECONDS = 0.4
POLL_SECONDS = 1.0
REPORT_SECONDS = 0.25
"""Comings and goings are gathered this long, so that a crowd's arrival is one write a table."""


def read_versions(table_ids: Collection[int]) -> dict[int, int]:
    return dict(Table.objects.filter(pk__in=table_ids).values_list("pk", "version"))


class Heartbeat:
    def __init__(self, rooms: dict[int, Room], reload: Callable[[int], object], *, serves: bool) -> None:
        self._rooms, self._reload, self._serves = rooms, reload, serves
        self._name = presence.new_name(PROCESS_ID)
        self._changed: dict[int, Room] = {}
        self._reported: dict[int, frozenset[int]] = {}
        self._departures, self._proxy = Departures(), Proxy()
        self._vouched_at: float | None = None
        self._outage_at = -math.inf
        self._failed = False

    def note(self, room: Room, *, came: bool) -> None:
        """Somebody came to a table, or went."""
        self._changed[room.id] = room
        if came:
            self._proxy.note_arrival()

    async def run(self) -> None:
        rounds = [(self._poll, POLL_SECONDS)]
        if self._serves:
            rounds += [(self._beat, BEAT_SECONDS), (self._report, REPORT_SECONDS)]
        await asyncio.gather(*(self._repeat(work, seconds) for work, seconds in rounds))

    async def _repeat(self, work: Callable[[], Awaitable[None]], seconds: float) -> None:
        while True:
            started = time.monotonic()
            try:
                await work()
            except (DatabaseError, InterfaceError) as error:
                logger.warning("The database did not take a heartbeat: %s", type(error).__name__)
            except Exception:
                logger.exception("A heartbeat failed")
            await asyncio.sleep(max(seconds / 4, started + seconds - time.monotonic()))

    async def _poll(self) -> None:
        if self._rooms:
            versions = await in_database(partial(read_versions, list(self._rooms)))
            # An update that is merely on its way gets a moment to arrive.
            await asyncio.sleep(0.1)
            for table_id, version in versions.items():
                if (room := self._rooms.get(table_id)) and room.version < version:
                    self._reload(table_id)

    async def _beat(self) -> None:
        """A process that players cannot reach stays silent, as a dead one would."""
        if not self._rooms and not self._reported:
            self._vouched_at = None
            return
        if await self._proxy.is_down():
            self._outage_at = time.monotonic()
            return
        name, since = self._name, self._vouched_at

        def beat() -> tuple[bool, float]:
            # A beat vouches for the moment that it began, so one that the database held up shows as a gap in the next.
            began = time.monotonic()
            gap_ms = 0 if since is None else (began - since) * 1000
            recovered, self._failed = self._failed or gap_ms > OUTAGE_MS, True
            if recovered:
                self._outage_at = began
            stalled = gap_ms > SIGN_OF_LIFE_MS or (since is not None and last_stall() >= since)
            known = presence.beat(name, recovered=recovered, stalled=stalled)
            self._failed = False
            return known, began

        known, began = await in_database(beat)
        if name == self._name:
            self._vouched_at = began
            if not known:
                self._report_afresh()

    async def _report(self) -> None:
        if self._vouched_at is None:
            return
        for room in self._changed.values():
            self._note_departures(room)
        if self._departures and await self._were_dropped(self._vouched_at):
            self._strand()
            return
        if self._departures and (lost := self._departures.in_a_mass_loss(self._rooms, time.monotonic())):
            logger.warning("An outage closed sockets at %s tables. Their games wait for them.", len(lost))
            await in_database(partial(presence.strand, self._name, lost, presence.new_name(PROCESS_ID)))
            for table_id in lost:
                self._reported.pop(table_id, None)
        # Whoever goes during this round lingers until the next has judged it.
        name, now = self._name, time.monotonic()
        for table_id, room in list(self._changed.items()):
            self._note_departures(room)
            on_record = connected(self._rooms.get(table_id)) | self._departures.lingering(table_id, now)
            if on_record != self._reported.get(table_id, frozenset()):
                with locks.unless_locked():
                    await in_database(partial(presence.report, name, table_id, on_record))
                    self._reported[table_id] = on_record
            if self._reported.get(table_id, frozenset()) == connected(self._rooms.get(table_id)):
                self._departures.note(room, (), now)
                self._changed.pop(table_id)
                if not self._reported.get(table_id):
                    self._reported.pop(table_id, None)

    def _note_departures(self, room: Room) -> None:
        missing = self._reported.get(room.id, frozenset()) - connected(self._rooms.get(room.id))
        self._departures.note(room, missing, time.monotonic())

    async def _were_dropped(self, vouched_at: float) -> bool:
        now, outage = time.monotonic(), OUTAGE_MS / 1000
        if now - vouched_at > outage or now - self._outage_at < outage:
            return True
        # The proxy is asked at once, since it could be back before the next beat.
        return await self._proxy.is_down()

    def _strand(self) -> None:
        """Go on under a new name. The old one falls silent, so games wait for its people as after a crash."""
        logger.warning("An outage closed sockets. Their games wait for them.")
        self._name, self._vouched_at, self._failed = presence.new_name(PROCESS_ID), None, False
        self._report_afresh()

    def _report_afresh(self) -> None:
        self._reported.clear()
        self._departures.clear()
        self._changed.update(self._rooms)
