"""Ending a step on time, unless an outage took that time from the players."""

from __future__ import annotations

from django.db import connection

from games import engine
from games.engine import SYSTEM, Command, State
from games.metrics import TIMER_LATENESS

from .change import Change

OUTAGE_MS = 3000
"""A timer this late, or a web process this silent, is an outage."""

_CUT_OFF = (
    "SELECT 1 FROM games_presence p JOIN games_webprocess w ON w.id = p.process_id"
    " JOIN games_seat s ON s.table_id = p.table_id AND s.user_id = p.user_id"
    " WHERE p.table_id = %s AND s.number IS NOT NULL AND (w.seen_at < %s OR w.recovered_at > %s) LIMIT 1"
)


def catch_up(change: Change) -> bool:
    """Let what is due happen, and say whether anything was."""
    state = change.running
    if state is None or (due := engine.due_at(state)) is None or due > change.now:
        return False
    end = engine.ends_at(state)
    if end is not None and end <= change.now:
        TIMER_LATENESS.observe((change.now - end) / 1000)
        # Lateness repeats a step only once, so that an overloaded site still moves on.
        if (change.now - end > OUTAGE_MS and not state.repeated) or _players_cut_off(change, state):
            change.apply(Command(SYSTEM, "again"))
    change.apply(Command(SYSTEM, "tick"))
    return True


def _players_cut_off(change: Change, state: State) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(_CUT_OFF, [change.table_id, change.now - OUTAGE_MS, state.started])
        return cursor.fetchone() is not None
