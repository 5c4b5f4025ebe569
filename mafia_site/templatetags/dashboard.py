"""The figures on the admin's first page. They live here because only the site knows every process's metrics."""

from collections import Counter
from typing import Any

from django import template
from django.db.models import Count, Q

from accounts.models import Mail
from games import engine
from games.models import Game, Presence, Report, Table
from games.services.deadlines import OUTAGE_MS
from games.services.moderation import reports, sanctions, switches
from games.system.times import now_ms
from mafia_site.metrics import EveryProcess

register = template.Library()

OVERDUE_READ = 20


@register.simple_tag(takes_context=True)
def dashboard(context: template.Context) -> dict[str, Any]:
    staff, now = context["request"].user, now_ms()
    open_tables = Table.objects.filter(status__in=[Table.Status.WAITING, Table.Status.PLAYING])
    tables = dict(open_tables.values_list("status").annotate(Count("pk")))
    connected = Presence.objects.filter(process__seen_at__gte=now - OUTAGE_MS)
    return {
        "playing": tables.get("playing", 0),
        "waiting": tables.get("waiting", 0),
        "online": connected.values("user").distinct().count(),
        "reports": reports.visible_to(staff).filter(status=Report.Status.OPEN).count(),
        "lateness": lateness(),
        "stalled": stalled_seconds(now),
        "mail": Mail.objects.filter(tries__gt=0).aggregate(retried=Count("due"), lost=Count("pk", filter=Q(due=None))),
        "switches": switches.stored(),
        "may_switch": sanctions.may(staff, "switch"),
    }


def lateness() -> dict[str, int] | None:
    """The milliseconds within which half, and 99 in 100, of the steps ended. None before any has."""
    within: Counter[float] = Counter()
    for family in EveryProcess().collect():
        if family.name == "mafia_timer_lateness_seconds":
            for sample in family.samples:
                if sample.name.endswith("_bucket"):
                    within[float(sample.labels["le"])] += int(sample.value)
    if not (total := within.pop(float("inf"), 0)):
        return None

    def bound(share: float) -> int:
        """0 for later than the last bucket."""
        return round(1000 * min((limit for limit, count in within.items() if count >= share * total), default=0))

    return {"median": bound(0.5), "p99": bound(0.99)}


def stalled_seconds(now: int) -> int:
    """How long the most overdue step has waited. By its public deadline: `due_at` also tells when a bot thinks."""
    overdue = Game.objects.filter(due_at__lt=now - OUTAGE_MS).order_by("due_at")[:OVERDUE_READ]
    longest = 0
    for text in overdue.values_list("state", flat=True):
        try:
            end = engine.ends_at(engine.load_state(text))
        except engine.UnreadableStateError:
            continue
        longest = max(longest, now - (end or now))
    return longest // 1000 if longest > OUTAGE_MS else 0
