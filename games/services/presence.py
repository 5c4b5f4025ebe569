"""Who is connected. Players whose web process died are stranded, not away: their game waits for them."""

from __future__ import annotations

import secrets
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from django.db.models import Exists, OuterRef

from accounts.models import User
from games.engine import SYSTEM, Command, Refusal, UnreadableStateError
from games.models import Presence, Seat, Table, WebProcess
from games.system.times import now_ms

from . import excuses, locks, writer
from .change import Change
from .deadlines import OUTAGE_MS

RETURN_MS = 30_000
"""How long stranded players have to come back, once there is a process to come back to."""
GIVE_UP_MS = 600_000


def new_name(process_id: str) -> str:
    """What a web process beats under. It takes another each time that an outage closes its sockets."""
    return f"{process_id}.{secrets.token_hex(4)}"


def _process_of(row: WebProcess) -> str:
    return row.pk.partition(".")[0]


def beat(process_id: str, *, recovered: bool, stalled: bool = False) -> bool:
    """Say that a web process lives. False if it was not known, so that it must report its sockets again."""
    now = now_ms()
    troubles = {name: now for name, had in (("recovered_at", recovered), ("stalled_at", stalled)) if had}
    with writer.writing():
        if WebProcess.objects.filter(pk=process_id).update(seen_at=now, missed_at=None, **troubles):
            return True
        WebProcess.objects.create(pk=process_id, started_at=now, seen_at=now)
        return False


def report(process_id: str, table_id: int, user_ids: Collection[int]) -> None:
    """Record who is connected to a table through one process."""
    reported = Presence.objects.filter(process_id=process_id, table_id=table_id)

    def work(change: Change) -> None:
        reported.delete()
        # An account may have been deleted since its socket opened.
        here = User.objects.filter(pk__in=user_ids).values_list("pk", flat=True)
        Presence.objects.bulk_create(Presence(process_id=process_id, table_id=table_id, user_id=pk) for pk in here)
        _refresh(change)

    try:
        writer.run(table_id, work)
    except (Refusal, UnreadableStateError):
        reported.delete()


def strand(process_id: str, table_ids: Collection[int], silent_id: str) -> None:
    """Put what a process reported of these tables under a name that never beats, so that their games wait."""
    now = now_ms()
    with writer.writing():
        WebProcess.objects.get_or_create(pk=silent_id, defaults={"started_at": now, "seen_at": now})
        Presence.objects.filter(process_id=process_id, table_id__in=table_ids).update(process_id=silent_id)


def _refresh(change: Change) -> None:
    people = Seat.objects.filter(table_id=change.table_id, user__isnull=False)
    here = Presence.objects.filter(table_id=change.table_id).values("user")
    came = people.filter(away_at__isnull=False, user__in=here).update(away_at=None)
    went = people.filter(away_at=None).exclude(user__in=here).update(away_at=change.now)
    if came or went:
        change.touch()
    if came and any(member.moderates and member.present for member in change.info.members):
        people.update(wants_automatic=False)
        change.touch()


def reap() -> None:
    """Forget what silent processes reported: for each player who is back, and in the end for everyone."""
    now = now_ms()
    processes = list(WebProcess.objects.all())
    living = [process for process in processes if process.seen_at >= now - OUTAGE_MS]
    open_for = max((now - max(process.started_at, process.recovered_at) for process in living), default=0)
    silent = [process for process in processes if process not in living]
    # A frozen process closes no socket, so its players may be slow to notice, and a proxy may send them back to it.
    frozen = locks.connected_processes() - set(map(_process_of, living)) if silent else set()
    for process in silent:
        waited = now - (process.missed_at or now)
        could_return = min(waited, open_for) > RETURN_MS and _process_of(process) not in frozen
        with locks.unless_locked():
            _reap_one(process, living, now, for_good=could_return or waited > GIVE_UP_MS)


def _reap_one(process: WebProcess, living: list[WebProcess], now: int, *, for_good: bool) -> None:
    still_silent = WebProcess.objects.filter(pk=process.pk, seen_at=process.seen_at)
    if process.missed_at is None:
        still_silent.update(missed_at=now)
    rows = Presence.objects.filter(process=process)
    if not for_good:
        back = Presence.objects.filter(process__in=living, table=OuterRef("table"), user=OuterRef("user"))
        rows = rows.filter(Exists(back))
    locked = set(rows.values_list("table_id", flat=True))
    for table_id in sorted(locked):
        lost = list(rows.filter(table_id=table_id).values_list("pk", flat=True))
        with locks.unless_locked():
            with suppress(Refusal, UnreadableStateError):
                writer.run(table_id, partial(_forget, rows=lost))
            locked.remove(table_id)
    rows.filter(table__status=Table.Status.CLOSED).delete()
    if for_good and not locked:
        still_silent.delete()


def _forget(change: Change, rows: list[int]) -> None:
    lost = Presence.objects.filter(pk__in=rows)
    players = Seat.objects.filter(table_id=change.table_id, number__isnull=False, user__in=lost.values("user"))
    if (state := change.running) and not state.moderated and players.exists():
        change.apply(Command(SYSTEM, "again"))
    lost.delete()
    excuses.restart_waits(change, change.now)
    excuses.excuse_round(change)
    _refresh(change)
