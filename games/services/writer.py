"""The one write path: lock the table, let the clock catch up, apply, save, and publish on commit."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

from games.engine import SYSTEM, Command
from games.engine.first_game import awaits_arrival
from games.publishing import bus, timers

from . import bot_turns, deadlines, results, seats, table_timers, time_played
from .change import Change
from .moderation import leaving

_sqlite_writer = threading.RLock()
"""It is still held while a commit's hooks run, and they may write."""


@contextmanager
def writing() -> Iterator[None]:
    """A transaction. SQLite makes a waiting writer sleep and poll, so this process's writers queue up here first."""
    queued = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _sqlite_writer if queued else nullcontext(), transaction.atomic():
        yield


def run(
    table_id: int, work: Callable[[Change], object], user_id: int | None = None, message_id: str | None = None
) -> None:
    """Do `work` under the table's lock. A refusal undoes all of it, and a repeated message id does nothing."""
    for first_try in (True, False):
        with writing():
            change = Change(table_id, user_id)
            # An expiry is committed by itself, so that a refused command cannot roll it back.
            if first_try and deadlines.catch_up(change):
                save(change)
                continue
            if message_id and change.is_repeat(message_id):
                transaction.set_rollback(True)
                return
            work(change)
            save(change)
            return


def save(change: Change) -> None:
    """Draw the consequences of a change, write it, and have it published when the transaction commits."""
    state, before = change.running, change.before
    if state and before and state.round != before.round:
        seats.note_round(change, state)
    if change.roster_changed:
        table_timers.settle(change)
    if (state := change.running) and awaits_arrival(state) and any(one.present for one in change.info.people):
        change.apply(Command(SYSTEM, "begin"))
    if state := change.running:
        bot_turns.plan(change, state)
    update = change.save_game()
    if change.game_id and change.state and before:
        time_played.note_break(change.game_id, before, change.state)
        leaving.note_fouled_out(change)
    if change.state and change.state.result:
        results.record(change, change.state)

    due = [change.game_due_at()]
    if change.roster_changed:
        due.append(table_timers.schedule(change))
        update.info = change.info

    def publish() -> None:
        bus.publish(update)
        timers.expect(change.table_id, min((moment for moment in due if moment is not None), default=None))

    transaction.on_commit(publish, robust=True)
