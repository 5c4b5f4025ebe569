"""Asking Celery to look at a table at a given moment."""

from __future__ import annotations

import logging

from celery import current_app
from kombu.exceptions import OperationalError

from games.system.times import from_ms, now_ms

logger = logging.getLogger(__name__)

LOOK_AHEAD_MS = 1300
"""A little more than the sweep's period. Anything later is left to a later sweep."""

_REMEMBERED = 20_000
_queued: dict[int, int] = {}


def expect(table_id: int, moment: int | None) -> None:
    now = now_ms()
    if moment is None or moment > now + LOOK_AHEAD_MS:
        return
    # A countdown is queued once. If it is lost, the deadline passes and the next sweep queues it again.
    if moment > now and _queued.get(table_id) == moment:
        return
    if len(_queued) > _REMEMBERED:
        _queued.clear()
    try:
        current_app.send_task("games.tasks.look", [table_id], eta=from_ms(moment + 1) if moment > now else None)
    except OperationalError:
        logger.warning("The broker did not take a timer of table %s", table_id)
    else:
        _queued[table_id] = moment
