"""The timers' work: finding what is due, and keeping one table's trouble from the others."""

from __future__ import annotations

import logging

from games.engine import Refusal
from games.models import Game, Table
from games.publishing import timers
from games.system.times import now_ms

from . import locks, play, presence

logger = logging.getLogger(__name__)

RETRY_BROKEN_MS = 30_000


def sweep() -> None:
    """Queue a countdown for every deadline that comes before the next sweep."""
    try:
        locks.use(locks.TIMERS)
        horizon = now_ms() + timers.LOOK_AHEAD_MS
        games = Game.objects.filter(due_at__lte=horizon).values_list("due_at", "table_id")
        tables = Table.objects.filter(due_at__lte=horizon).values_list("due_at", "pk")
        for moment, table_id in sorted([*games, *tables]):
            timers.expect(table_id, moment)
        presence.reap()
    except locks.UNAVAILABLE as error:
        logger.warning("The database did not take a sweep: %s", type(error).__name__)


def look(table_id: int) -> None:
    """Do what is due at a table. One that is locked is left to the next sweep, and a broken one for longer."""
    try:
        locks.use(locks.TIMERS)
        with locks.unless_locked():
            play.look(table_id)
    except locks.UNAVAILABLE as error:
        logger.warning("The database did not take a timer of table %s: %s", table_id, type(error).__name__)
    except Refusal:
        # The table was closed in the meantime.
        Table.objects.filter(pk=table_id, status=Table.Status.CLOSED).update(due_at=None)
    except Exception:
        logger.exception("Table %s cannot move on", table_id)
        later = now_ms() + RETRY_BROKEN_MS
        Game.objects.filter(table_id=table_id, due_at__isnull=False).update(due_at=later)
        Table.objects.filter(pk=table_id, due_at__lt=later).update(due_at=later)
