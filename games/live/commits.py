"""Sharing one commit, and so one sync to disk, between the taps of many tables."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial

from django.db import connection

from games.engine import Refusal
from games.services import writer

from .database import in_database

BUSY_TABLES = 50
"""A process with fewer commits each tap at once."""
EVERY_SECONDS = 0.02
"""Commits keep to the clock, so how long a tap waits says nothing of who else has tapped."""

Work = Callable[[], None]


class Commits:
    def __init__(self) -> None:
        # PostgreSQL shares its syncs by itself, and there a shared transaction would hold one table's lock for another.
        self._shares = connection.vendor == "sqlite"
        self._waiting: list[Work] = []
        self._next: asyncio.Task[dict[Work, Refusal] | None] | None = None

    async def write(self, work: Work, tables: int) -> None:
        """Do `work`, which must be safe to repeat, and return once it is committed. The process follows `tables`."""
        if self._shares and tables >= BUSY_TABLES:
            self._waiting.append(work)
            self._next = self._next or asyncio.create_task(self._commit())
            if (refusals := await asyncio.shield(self._next)) is not None:
                if work in refusals:
                    raise refusals[work]
                return
        await in_database(work)

    async def _commit(self) -> dict[Work, Refusal] | None:
        """None if nothing was committed. Each tap is then tried alone, and meets its own error."""
        await asyncio.sleep(-asyncio.get_running_loop().time() % EVERY_SECONDS)
        works, self._waiting, self._next = self._waiting, [], None
        try:
            return await in_database(partial(_together, works))
        except Exception:
            return None


def _together(works: list[Work]) -> dict[Work, Refusal]:
    """Each one's own transaction becomes a savepoint, so a refusal undoes only itself."""
    refusals = {}
    with writer.writing():
        for work in works:
            try:
                work()
            except Refusal as refusal:
                refusals[work] = refusal
    return refusals
