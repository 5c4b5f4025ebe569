"""Noticing a player who is connected and does nothing.

The night counts too. That shows no card, because the question and its answer are private: anyone who was silent by day
and stays may have answered it.
"""

from __future__ import annotations

from django.db import connection

from games.engine import State
from games.models import Seat
from games.selectors.snapshots import Member

from .change import Change

# Every tap runs this, so it skips the ORM.
_NOTE = (
    "UPDATE games_seat SET active_round = %s WHERE table_id = %s AND user_id = %s AND active_round < %s RETURNING idle"
)


def note(change: Change) -> None:
    """The person who makes this change has tapped, written, spoken or answered. Call it before the game moves on."""
    state = change.running
    if state is None or state.moderated:
        return
    with connection.cursor() as cursor:
        cursor.execute(_NOTE, [state.round, change.table_id, change.user_id, state.round])
        was_asked = any(idle for (idle,) in cursor.fetchall())
    if was_asked:
        Seat.objects.filter(table_id=change.table_id, user_id=change.user_id or 0).update(idle=False)
        change.touch()


def begin_round(change: Change, state: State) -> list[Member]:
    """Ask those who let the last round go by. Gives those who were asked a round ago and have not answered."""
    info = change.info
    rows = Seat.objects.filter(table_id=change.table_id)
    idle: list[Member] = []
    if info.public and len(info.people) > 1:
        quiet = set(rows.filter(active_round__lt=state.round - 1).values_list("pk", flat=True))
        idle = [member for member in info.people if member.id in quiet and member.seat and state.is_alive(member.seat)]
    asked = {member.id for member in idle if not member.idle}
    if asked or any(member.idle for member in info.members):
        rows.update(idle=False)
        rows.filter(pk__in=asked).update(idle=True)
        change.touch()
    return [member for member in idle if member.idle]
