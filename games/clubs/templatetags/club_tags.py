"""Template tags for a club's pages."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from django import template
from django.utils.formats import get_format

from games.clubs.models import ClubReport, Player
from games.clubs.points import Standing, shown
from games.models import Report
from games.texts import words

register = template.Library()


def _written(value: Decimal, point: str) -> str:
    return str(shown(value)).replace(".", point).replace("-", "−")


def _signed(value: Decimal, point: str) -> str:
    return f"+{_written(value, point)}" if value > 0 else _written(value, point) if value else ""


@register.filter
def points(value: Decimal) -> str:
    return _written(value, get_format("DECIMAL_SEPARATOR"))


@register.filter
def signed(value: Decimal) -> str:
    """A part of a total. Nothing, if it is zero."""
    return _signed(value, get_format("DECIMAL_SEPARATOR"))


@register.filter
def result_name(winner: str) -> str:
    return str(words.RESULTS[winner])


@register.simple_tag
def open_club_reports() -> int:
    return ClubReport.objects.filter(status=Report.Status.OPEN).count()


@register.inclusion_tag("clubs/parts/standings.html")
def standings_table(
    table: Sequence[Standing], before: str = "", after: str = "", me: Player | None = None, *, brief: bool = False
) -> dict[str, Any]:
    """With `before`, a name links to `before`, the player's id, a slash and `after`. `brief` leaves out the parts."""
    point = get_format("DECIMAL_SEPARATOR")
    # As text, since a template takes long to localise each of a thousand numbers.
    rows = [
        {
            "place": str(one.place or ""),
            "name": one.name,
            "url": before and f"{before}{one.player}/{after}",
            "own": me is not None and me.pk == one.player,
            "games": str(one.games),
            "wins": str(one.wins),
            "extras": _signed(one.extras, point),
            "compensation": _signed(one.compensation, point),
            "total": _written(one.total, point),
        }
        for one in table
    ]
    groups = [[row for row in rows if row["place"]], [row for row in rows if not row["place"]]]
    return {"groups": groups, "brief": brief}
