"""What makes a game's result whole, whether it comes from a form, a console or a file."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from games.engine.variants import sport
from games.texts import words

from .points import shown
from .sheets import DRAW, SIDE_OF, VOID, Row, Sheet

FEWEST_SEATS, MOST_SEATS = 2, 40
MOST_POINTS = Decimal("99.99")
BEST_MOVE_SEATS = 3
USUAL_SEATS = sport.VARIANT.people[0]
EARLIEST, LATEST = datetime.date(1986, 1, 1), datetime.date(2099, 12, 31)


class BadSheetError(ValidationError):
    def __init__(self, message: str, index: int | None = None) -> None:
        super().__init__(message)
        self.index = index
        """Which of the sheet's rows is at fault, if one is."""


def check_sheet(sheet: Sheet, names: Mapping[int, str], *, whole: bool = True) -> None:
    """A file may hold only some of a game's seats, as when a club lists none but its own members."""
    if sheet.winner not in words.RESULTS:
        raise BadSheetError(gettext("The game has no winner."))
    if not (FEWEST_SEATS if whole else 1) <= len(sheet.rows) <= MOST_SEATS:
        text = gettext("A game has from %(fewest)d to %(most)d players, and this one has %(count)d.")
        raise BadSheetError(text % {"fewest": FEWEST_SEATS, "most": MOST_SEATS, "count": len(sheet.rows)})
    seats = {row.seat for row in sheet.rows} | set(() if whole else range(1, USUAL_SEATS + 1))
    players_seen, seats_seen = set(), set()
    for index, row in enumerate(sheet.rows):
        if row.player not in names:
            raise BadSheetError(gettext("This player is not on the club's roster."), index)
        if row.player in players_seen:
            raise BadSheetError(gettext("%(name)s is in this game twice.") % {"name": names[row.player]}, index)
        if row.seat in seats_seen:
            raise BadSheetError(gettext("Seat %(seat)d is in this game twice.") % {"seat": row.seat}, index)
        if fault := _fault(row, seats):
            raise BadSheetError(fault, index)
        players_seen.add(row.player)
        seats_seen.add(row.seat)
    if whole and (fault := absent_winner(sheet)):
        raise BadSheetError(fault)


def absent_winner(sheet: Sheet) -> str:
    if sheet.winner in {DRAW, VOID, *(SIDE_OF[row.role] for row in sheet.rows)}:
        return ""
    text = gettext("The winner is “%(side)s”, but nobody in this game holds a card of that side.")
    return text % {"side": words.SIDES[sheet.winner]}


def several_first_killed(sheet: Sheet) -> str:
    """With the sport deck this is a slip, and would pay two compensations. Other decks can kill twice in a night."""
    if sum(row.first_killed for row in sheet.rows) < 2 or any(
        row.role not in sport.VARIANT.roles for row in sheet.rows
    ):
        return ""
    return gettext("More than one player is marked as killed first.")


def _fault(row: Row, seats: set[int]) -> str:
    if row.role not in SIDE_OF:
        return gettext("“%(value)s” is not a card that the site knows.") % {"value": row.role}
    if not 1 <= row.seat <= MOST_SEATS:
        return gettext("A seat is a number from 1 to %(most)d.") % {"most": MOST_SEATS}
    if abs(row.extra) > MOST_POINTS or row.extra != shown(row.extra):
        return gettext("Extra points are given to hundredths, and are under 100.")
    if len(row.best_move) > BEST_MOVE_SEATS:
        return gettext("A best move names three seats at most.")
    if len(set(row.best_move)) < len(row.best_move):
        return gettext("The best move names one seat twice.")
    if missing := set(row.best_move) - seats:
        return gettext("The best move names seat %(seat)d, which is not in this game.") % {"seat": min(missing)}
    return ""
