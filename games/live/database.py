"""Database work for the event loop, on a few threads that keep their connections open."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from django.db import InterfaceError, OperationalError, connection

T = TypeVar("T")

UNAVAILABLE = (OperationalError, InterfaceError)
"""The database is down, busy or full. Nothing was saved, or it was saved and trying again counts once."""


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer at a time, so more threads would only wait.
    return ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, thread_name_prefix="database")


def in_database(work: Callable[[], T]) -> asyncio.Future[T]:
    """`work` must be safe to repeat: it is tried again on a new connection if the old one has died."""
    return asyncio.get_running_loop().run_in_executor(_threads(), _run, work)


def _run(work: Callable[[], T]) -> T:
    had_connection = connection.connection is not None
    try:
        return work()
    except UNAVAILABLE:
        died = had_connection and (connection.connection is None or not connection.is_usable())
        connection.close()
        if not died:
            raise
    return _run(work)
