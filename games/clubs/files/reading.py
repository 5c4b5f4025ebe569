"""A file of results, read whole into sheets, or refused whole."""

from __future__ import annotations

import datetime
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from msgspec import Struct

from accounts.text import clean_text
from games.clubs.checks import BadSheetError, absent_winner, check_sheet, several_first_killed
from games.clubs.names import LABEL_LENGTH, key_of, tidy_name
from games.clubs.sheets import Row, Sheet
from games.texts import words

from . import values
from .dates import Dates
from .errors import BadFileError, Where, bad_value
from .escaping import from_text
from .records import Record, records_of

MOST_NOTES = 20
SMALLEST_GAME = 4
FORMULA_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#Н/Д", "#ССЫЛКА!", "#ЗНАЧ!", "#ИМЯ?"}


class Results(Struct):
    sheets: list[Sheet]
    names: dict[int, str]
    """By the numbers that stand for players in the sheets."""
    notes: list[str]
    """What was passed over or looks odd, and did not stop the reading."""


@dataclass
class _Game:
    label: str
    date: datetime.date | None
    records: list[Record] = field(default_factory=list)

    @property
    def seats(self) -> list[Record]:
        return [record for record in self.records if record.is_seat]


def read(data: bytes, *, month_first: bool = False, progress: Callable[[int], object] = lambda rows: None) -> Results:
    """Raises BadFileError. `progress` is told how many rows have been read."""
    notes: list[str] = []
    records = []
    for record in records_of(data, notes):
        records.append(record)
        progress(len(records))
    dates = Dates((record.date for record in records), month_first=month_first)
    games = _games(records, dates)
    if not games:
        raise BadFileError(gettext("The file has no games."))
    ids, names = _players([record for game in games for record in game.seats])
    sheets = [_sheet(game, ids, names) for game in games]
    if dates.guessed:
        example = gettext("March 4") if dates.month_first else gettext("3 April")
        notes.append(gettext("A date such as 03/04/2026 was read as %(day)s.") % {"day": example})
    if dates.incomplete:
        notes.append(gettext("Dates that lack a year or a day were left out."))
    notes += _oddities(games, sheets)
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [gettext("Further notes: %(count)d.") % {"count": len(notes) - MOST_NOTES}]
    # A game on a copy of a workbook's sheet is the same game.
    distinct = {(sheet.label, sheet.date, sheet.winner, *sheet.rows): sheet for sheet in sheets}
    return Results(list(distinct.values()), names, notes)


@contextmanager
def _at(where: Where) -> Iterator[None]:
    try:
        yield
    except BadFileError as error:
        raise BadFileError(str(error), where) from None
    except ValidationError as error:
        raise BadFileError(" ".join(error.messages), where) from None


def _games(records: list[Record], dates: Dates) -> list[_Game]:
    """An empty label or date goes on from the row above, as under a merged cell."""
    by_label: dict[tuple[str, str], dict[datetime.date | None, _Game]] = {}
    game = None
    page = written = ""
    for record in records:
        if record.where.page != page:
            page, game, written = record.where.page, None, ""
        if not record.is_seat and not (record.winner or record.game):
            continue
        with _at(record.where):
            if record.game and record.game != written:
                written, label = record.game, clean_text(from_text(record.game), LABEL_LENGTH)
                date = dates.read(record.date) or (game.date if game else None)
            elif game:
                label, date = game.label, dates.read(record.date) or game.date
            else:
                raise BadFileError(gettext("The row belongs to no game. Fill in its “game” cell."))
        game = by_label.setdefault((page, key_of(label)), {}).setdefault(date, _Game(label, date))
        game.records.append(record)
    games = [game for days in by_label.values() for game in _apart(list(days.values())) if game.seats]
    order = {record.where: number for number, record in enumerate(records)}
    return sorted(games, key=lambda game: order[game.records[0].where])


def _apart(days: list[_Game]) -> list[_Game]:
    """A club may count its games from 1 each evening, so one label on two days is two games, if each is whole."""

    def is_whole(game: _Game) -> bool:
        seats = game.seats
        return len(seats) >= SMALLEST_GAME or (len(seats) > 1 and seats[0].seat == "1")

    if len(days) == 1 or all(map(is_whole, days)):
        return days
    records = sorted((record for game in days for record in game.records), key=lambda record: record.where)
    return [_Game(days[0].label, next((game.date for game in days if game.date), None), records)]


def _players(seats: list[Record]) -> tuple[dict[str, int], dict[int, str]]:
    """A number for each way that a name is written, and for each number the commonest spelling."""
    ids: dict[str, int] = {}
    by_key: dict[str, int] = {}
    tidy: dict[str, str] = {}
    for record in seats:
        if record.player not in ids:
            with _at(record.where):
                if not record.player:
                    raise BadFileError(gettext("The player has no name."))
                if record.player in FORMULA_ERRORS:
                    raise bad_value(gettext("“%(value)s” is a formula's error, and not a name."), record.player)
                tidy[record.player] = name = tidy_name(from_text(record.player))
            ids[record.player] = by_key.setdefault(key_of(name), len(by_key) + 1)
    spellings = Counter((ids[record.player], tidy[record.player]) for record in seats)
    return ids, dict(spelling for spelling, _ in reversed(spellings.most_common()))


def _sheet(game: _Game, ids: dict[str, int], names: dict[int, str]) -> Sheet:
    seats = game.seats
    rows = [_row(record, ids[record.player], place) for place, record in enumerate(seats, 1)]
    sheet = Sheet(_winner(game), rows, game.label, game.date)
    try:
        check_sheet(sheet, names, whole=False)
    except BadSheetError as error:
        raise BadFileError(str(error.message), seats[error.index or 0].where) from None
    rows.sort(key=lambda row: row.seat)
    return sheet


def _row(record: Record, player: int, place: int) -> Row:
    """With no seat given, the rows' order is the seats'."""
    with _at(record.where):
        return Row(
            player,
            values.seat(record.seat) or place,
            values.card(record.role),
            values.points(record.extra),
            values.mark(record.first_killed),
            values.mark(record.removed),
            values.best_move(record.best_move),
            values.mark(record.own_win),
        )


def _winner(game: _Game) -> str:
    first = ""
    for record in game.records:
        with _at(record.where):
            winner = values.winner(record.winner)
            if first and winner and winner != first:
                text = gettext("The game has two winners: “%(first)s” above, and “%(second)s” here.")
                one, other = (words.SIDES.get(key) or words.RESULTS[key] for key in (first, winner))
                raise BadFileError(text % {"first": one, "second": other})
        first = first or winner
    return first


def _oddities(games: list[_Game], sheets: list[Sheet]) -> Iterator[str]:
    usual = Counter(len(sheet.rows) for sheet in sheets).most_common(1)[0][0]
    if any(record.best_move and not record.seat for game in games for record in game.seats):
        yield gettext("Where no seats are given, a best move counts them by the order of the rows.")
    for game, sheet in zip(games, sheets, strict=True):
        where = game.seats[0].where
        if len(sheet.rows) != usual:
            text = gettext("Players in this game: %(count)d. Most of the file's games have %(usual)d.")
            yield where.say(text % {"count": len(sheet.rows), "usual": usual})
        yield from (where.say(fault) for fault in (absent_winner(sheet), several_first_killed(sheet)) if fault)
        for record in game.seats:
            if record.best_move and values.best_move(record.best_move) and not values.mark(record.first_killed):
                yield record.where.say(gettext("A best move counts only for a player who was killed first."))
