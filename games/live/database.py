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

from games.services import locks

from .bus import PROCESS_ID

T = TypeVar("T")

UNAVAILABLE = locks.UNAVAILABLE

_refused_at = -math.inf


def last_refusal() -> float:
    """When the database last turned away work of this process, on the monotonic clock."""
    return _refused_at


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer at a time, so more threads would only wait.
    count = 1 if connection.vendor == "sqlite" else 4
    return ThreadPoolExecutor(count, "database", initializer=locks.use, initargs=(locks.SOCKETS, PROCESS_ID))


def in_database(work: Callable[[], T]) -> asyncio.Future[T]:
    """`work` must be safe to repeat: it is tried again on a new connection if the old one has died."""
    return asyncio.get_running_loop().run_in_executor(_threads(), _run, work)


def _run(work: Callable[[], T]) -> T:
    global _refused_at
    had_connection = connection.connection is not None
    try:
        return work()
    except UNAVAILABLE as error:
        died = had_connection and (connection.connection is None or not connection.is_usable())
        if not locks.was_locked(error):
            connection.close()
        if not died:
            _refused_at = time.monotonic()
            raise
    return _run(work)
