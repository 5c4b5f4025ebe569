"""A full public table waits for no one person: it starts without its host's tap, and stands up the last unready."""

from __future__ import annotations

from games.engine import Refusal
from games.models import Seat, Table
from games.selectors.snapshots import Member, TableInfo

from . import chat, dealing, entry_checks, seats
from .change import Change

START_MS = 30_000
PATIENCE_MS = 120_000


def _unready(info: TableInfo) -> list[Member] | None:
    """Who is not ready, the host apart. None unless somebody who is ready is being kept waiting."""
    open_to_all = info.public and info.rules.online and info.kind not in Table.DEMO_KINDS
    if not (open_to_all and info.full and not info.playing and any(member.ready for member in info.connected)):
        return None
    others = [member for member in info.people if member.user_id != info.creator_id]
    return [member for member in others if not member.ready] if others else None


def follow_roster(change: Change) -> None:
    """Set or clear the two clocks. Neither starts afresh for a change that does not concern it."""
    info, unready = change.info, _unready(change.info)
    starts_at = waits_for = waits_until = None
    if unready == []:
        starts_at = info.starts_at or change.now + START_MS
        # The last one's time runs on, or they could hold the table for ever by turning their mark on and off.
        waits_for, waits_until = info.waits_for_id, info.waits_until
    elif unready and len(unready) == 1:
        waits_for = unready[0].id
        waits_until = info.waits_until if waits_for == info.waits_for_id else change.now + PATIENCE_MS
    if (starts_at, waits_for, waits_until) != (info.starts_at, info.waits_for_id, info.waits_until):
        change.set(starts_at=starts_at, waits_for_id=waits_for, waits_until=waits_until)


def put_off(change: Change) -> None:
    info = change.info
    change.set(starts_at=(info.starts_at or change.now) + START_MS, times_put_off=info.times_put_off + 1)


def start(change: Change) -> None:
    if kept := entry_checks.kept_from_rated(change.info):
        for member in kept:
            chat.announce(change, "not_free", member)
        seats.unseat(change, *kept)
        return
    try:
        dealing.start(change)
    except Refusal:
        Seat.objects.filter(table_id=change.table_id).update(ready=False)
        chat.announce(change, "not_started")
        change.touch()


def stand_up(change: Change) -> None:
    member = seats.find(change, change.info.waits_for_id)
    chat.announce(change, "stood_up", member)
    seats.unseat(change, member)
