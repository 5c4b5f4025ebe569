"""A correction in the reader's language."""

from __future__ import annotations

import datetime
from decimal import Decimal
from typing import Any, NamedTuple

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.texts import words

from .models import Correction

FIELDS = {
    "label": _("Number or name"),
    "date": _("Day"),
    "season": _("Season"),
    "winner": _("Result"),
    "player": _("Player"),
    "role": _("Card"),
    "extra": _("Extra points"),
    "first_killed": _("Killed first"),
    "removed": _("Removed by the judge"),
    "best_move": _("Best move"),
    "own_win": _("Reached the card's own goal"),
}


class Told(NamedTuple):
    what: str
    old: str
    new: str


def told(correction: Correction) -> list[Told]:
    return [
        Told(_what(change), _value(change["field"], change["old"]), _value(change["field"], change["new"]))
        for change in correction.changes
    ]


def _what(change: dict[str, Any]) -> str:
    what = str(FIELDS[change["field"]])
    return gettext("Seat %(seat)d: %(what)s") % {"seat": change["seat"], "what": what} if change["seat"] else what


def _value(field: str, value: str | bool) -> str:
    if isinstance(value, bool):
        return gettext("yes") if value else gettext("no")
    if not value:
        return "—"
    if field == "date":
        return date_format(datetime.date.fromisoformat(value))
    if field == "extra":
        return number_format(Decimal(value), 2)
    return str({"winner": words.RESULTS, "role": words.ROLES}.get(field, {}).get(value, value))
