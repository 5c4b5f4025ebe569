"""Celery's part. The deadline columns are the truth: a task only says "look at this table"."""

from __future__ import annotations

import logging

from celery import shared_task
from django.db import InterfaceError, OperationalError

from accounts.compiled import compiled
from games.engine import Refusal
from games.live import timers
from games.models import Game, Table
from games.services import play, presence, upkeep
from games.times import now_ms

logger = logging.getLogger(__name__)

RETRY_BROKEN_MS = 30_000

_games_due = compiled(lambda moment: Game.objects.filter(due_at__lte=moment).values_list("due_at", "table_id"))
_tables_due = compiled(lambda moment: Table.objects.filter(due_at__lte=moment).values_list("due_at", "pk"))


@shared_task
def sweep() -> None:
    """Queue a countdown for every deadline that comes before the next sweep."""
    horizon = now_ms() + timers.LOOK_AHEAD_MS
    for moment, table_id in sorted(map(tuple, _games_due(horizon) + _tables_due(horizon))):
        timers.expect(table_id, moment)
    presence.reap()


@shared_task
def look(table_id: int) -> None:
    try:
        play.look(table_id)
    except (OperationalError, InterfaceError) as error:
        logger.warning("The database did not take a timer of table %s: %s", table_id, type(error).__name__)
    except Refusal:
        # The table was closed in the meantime.
        Table.objects.filter(pk=table_id, status=Table.Status.CLOSED).update(due_at=None)
    except Exception:
        logger.exception("Table %s cannot move on", table_id)
        later = now_ms() + RETRY_BROKEN_MS
        Game.objects.filter(table_id=table_id, due_at__isnull=False).update(due_at=later)
        Table.objects.filter(pk=table_id, due_at__lt=later).update(due_at=later)


@shared_task
def clean_up() -> None:
    upkeep.keep_demo_tables()
    upkeep.clean_up()
