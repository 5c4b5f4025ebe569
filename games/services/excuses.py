"""An outage is nobody's absence: every wait that it cut into begins again at its end."""

from __future__ import annotations

from django.db.models import Max, Min

from games.models import Seat, WebProcess

from .change import Change
from .countdown import PATIENCE_MS, START_MS
from .deadlines import OUTAGE_MS


def outage_end(change: Change) -> int:
    """When the table's people could last not reach it: now, if they still cannot, and 0 if they always could."""
    # With nobody at the table, the rest of the site is the only witness.
    for serving in ({"presences__table": change.table_id}, {"presences__isnull": False}):
        found = WebProcess.objects.filter(**serving).aggregate(seen=Min("seen_at"), recovered=Max("recovered_at"))
        if found["seen"] is not None:
            return change.now if found["seen"] < change.now - OUTAGE_MS else int(found["recovered"])
    return 0


def restart_waits(change: Change, end: int) -> None:
    info = change.info
    if Seat.objects.filter(table_id=change.table_id, away_at__lt=end).update(away_at=end):
        change.touch()
    if info.starts_at and info.starts_at < end + START_MS:
        change.set(starts_at=end + START_MS)
    if info.waits_until and info.waits_until < end + PATIENCE_MS:
        change.set(waits_until=end + PATIENCE_MS)


def excuse_round(change: Change) -> None:
    """Nobody was idle in a round that an outage cut into."""
    if state := change.running:
        rows = Seat.objects.filter(table_id=change.table_id)
        rows.update(active_round=state.round)
        if rows.filter(idle=True).update(idle=False):
            change.touch()
