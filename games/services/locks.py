"""How long a thread waits for a PostgreSQL lock, and how long it may sit on one.

A frozen process keeps its transaction open. PostgreSQL ends that transaction, and until then nobody waits long for it.
"""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.db import InterfaceError, InternalError, OperationalError, connection
from django.db.backends.signals import connection_created
from django.db.models.signals import post_migrate, pre_migrate
from django.dispatch import receiver

UNAVAILABLE = (OperationalError, InterfaceError, InternalError)
"""The database is down, locked or full, or ended an idle transaction. Trying again counts once."""

LOCK_NOT_AVAILABLE = "55P03"


class Patience(NamedTuple):
    wait_ms: int
    idle_ms: int


PAGES = Patience(wait_ms=10_000, idle_ms=5000)
"""Nothing repeats a page's request or a command, so it outwaits any frozen holder."""
SOCKETS = Patience(wait_ms=500, idle_ms=2000)
"""The page resends a refused message, and the threads have other tables to serve."""
TIMERS = Patience(wait_ms=100, idle_ms=2000)
"""The next sweep comes back to a table that was passed over."""
MIGRATIONS = Patience(wait_ms=0, idle_ms=0)
"""No limit."""

_SET = (
    "SELECT set_config('lock_timeout', %s, false), set_config('idle_in_transaction_session_timeout', %s, false),"
    " set_config('application_name', COALESCE(%s, current_setting('application_name')), false)"
)


class _Thread(threading.local):
    patience = PAGES
    process_id: str | None = None


_thread = _Thread()


def use(patience: Patience, process_id: str | None = None) -> None:
    """Set this thread's limits from now on. `process_id` names its connections. Call it outside a transaction."""
    if (_thread.patience, _thread.process_id) != (patience, process_id):
        _thread.patience, _thread.process_id = patience, process_id
        if connection.connection is not None:
            _tell_database()


@receiver(connection_created)
def _tell_database(connection: Any = connection, **kwargs: Any) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(_SET, [*map(str, _thread.patience), _thread.process_id])


@receiver(pre_migrate)
def _before_migrations(**kwargs: Any) -> None:
    use(MIGRATIONS)


@receiver(post_migrate)
def _after_migrations(**kwargs: Any) -> None:
    use(PAGES)


def connected_processes() -> set[str]:
    """The ids of the processes that hold a connection. A frozen one does, and a dead one does not."""
    if connection.vendor != "postgresql":
        return set()
    with connection.cursor() as cursor:
        cursor.execute("SELECT application_name FROM pg_stat_activity WHERE datname = current_database()")
        return {name for (name,) in cursor.fetchall()}


def was_locked(error: Exception) -> bool:
    return getattr(error.__cause__, "sqlstate", None) == LOCK_NOT_AVAILABLE


@contextmanager
def unless_locked() -> Iterator[None]:
    """Give up the block, which holds whole transactions, if a row stays locked."""
    try:
        yield
    except OperationalError as error:
        if not was_locked(error):
            raise
