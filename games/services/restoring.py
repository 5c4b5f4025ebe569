"""After a backup is restored. Its running games were played on, so their players may know every role."""

from __future__ import annotations

from games.engine import SYSTEM, Command, UnreadableStateError
from games.models import Game, Table

from . import chat, tables, writer
from .change import Change


def void_running_games() -> int:
    """Void every running game and tell its table and its players why. Gives their number."""
    running = list(Table.objects.filter(status=Table.Status.PLAYING))
    for table in running:
        with writer.writing():
            _void(table.pk)
            if table.game:
                tables.void_finished_game(table.game, Game.VoidCause.RESTORED)
            writer.run(table.pk, lambda change: chat.announce(change, "restored"))
    return len(running)


def _void(table_id: int) -> None:
    try:
        change = Change(table_id)
    except UnreadableStateError:
        tables.void_game(table_id)
        return
    # The clock must not catch up first: the overdue step could end the game, and pay for it.
    if change.running:
        change.apply(Command(SYSTEM, "void"))
        writer.save(change)
