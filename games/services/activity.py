"""Noticing a player who is connected and does nothing.

The night counts too. That shows no card, because the question and its answer are private: anyone who was silent by day
and stays may have answered it.
"""

from __future__ import annotations

from games.engine import State
from games.models import Seat
from games.selectors.snapshots import Member

from .change import Change


def note(change: Change) -> None:
    """The person who makes this change has tapped, written, spoken or answered. Call it before the game moves on."""
    state = change.running
    if state is None or state.moderated or change.active_round is None or change.active_round >= state.round:
        return
    change.note_active(state.round)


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
