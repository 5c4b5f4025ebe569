"""Database work for the event loop, on a few threads that keep their connections open."""

from __future__ import annotations

import asyncio
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from django.db import connection

from games.publishing.bus import PROCESS_ID
from games.services import locks
from games.services.deadlines import SIGN_OF_LIFE_MS

T = TypeVar("T")

UNAVAILABLE = locks.UNAVAILABLE

_stalled_at = -math.inf


def last_stall() -> float:
    """When work of this process was last turned away or held up, on the monotonic clock."""
    return _stalled_at


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer at a time, so more threads would only wait.
    count = 1 if connection.vendor == "sqlite" else 4
    return ThreadPoolExecutor(count, "database", initializer=locks.use, initargs=(locks.SOCKETS, PROCESS_ID))


def in_database(work: Callable[[], T]) -> asyncio.Future[T]:
    """`work` must be safe to repeat: it is tried again on a new connection if the old one has died."""
    return asyncio.get_running_loop().run_in_executor(_threads(), _run, work)


def _run(work: Callable[[], T]) -> T:
    global _stalled_at
    had_connection, began = connection.connection is not None, time.monotonic()
    try:
        return work()
    except UNAVAILABLE as error:
        died = had_connection and (connection.connection is None or not connection.is_usable())
        if not locks.was_locked(error):
            connection.close()
        if not died:
            _stalled_at = time.monotonic()
            raise
    finally:
        # A socket's next message waits behind this one, as when a frozen Redis is slow to refuse a timer.
        if (now := time.monotonic()) - began > SIGN_OF_LIFE_MS / 1000:
            _stalled_at = now
    return _run(work)
