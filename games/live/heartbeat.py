"""A hub's regular word with the database: it lives, these people are here, and has it missed anything?"""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection
from functools import partial

from django.db import DatabaseError, InterfaceError, connection

from games.services import presence
from games.services.deadlines import OUTAGE_MS

from .bus import PROCESS_ID
from .database import in_database
from .room import Room

logger = logging.getLogger(__name__)

BEAT_SECONDS = 0.4
POLL_SECONDS = 1.0
REPORT_SECONDS = 0.25
"""Comings and goings are gathered this long, so that a crowd's arrival is one write a table."""


def read_versions(table_ids: Collection[int]) -> dict[int, int]:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT id, version FROM games_table WHERE id IN ({','.join(map(str, table_ids))})")
        return dict(cursor.fetchall())


class Heartbeat:
    def __init__(self, rooms: dict[int, Room], reload: Callable[[int], object], *, serves: bool) -> None:
        self._rooms, self._reload, self._serves = rooms, reload, serves
        self._changed: set[int] = set()
        self._reported: dict[int, frozenset[int]] = {}
        self._beaten: float | None = None
        self._failed = False

    def note(self, table_id: int) -> None:
        """Somebody came to a table, or went."""
        self._changed.add(table_id)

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
        if not self._rooms and not self._reported:
            self._beaten = None
            return
        since = self._beaten

        def beat() -> bool:
            gap = since is not None and time.monotonic() - since > OUTAGE_MS / 1000
            recovered, self._failed = self._failed or gap, True
            known = presence.beat(PROCESS_ID, recovered=recovered)
            self._failed = False
            return known

        if not await in_database(beat):
            self._reported.clear()
            self._changed.update(self._rooms)
        self._beaten = time.monotonic()

    async def _report(self) -> None:
        if self._beaten is None:
            return
        for table_id in list(self._changed):
            self._changed.discard(table_id)
            room = self._rooms.get(table_id)
            here = frozenset(client.user_id for client in (room.clients if room else ()) if client.user_id)
            if here == self._reported.get(table_id, frozenset()):
                continue
            try:
                await in_database(partial(presence.report, PROCESS_ID, table_id, here))
            except Exception:
                self._changed.add(table_id)
                raise
            self._reported[table_id] = here
            if not here:
                del self._reported[table_id]
