"""Finding a file's header, and giving each row under it by its columns' names."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from django.utils.translation import gettext
from msgspec import Struct

from . import values
from .cells import HEADER_WITHIN, MOST_ROWS, Cells, Page, pages_of
from .errors import BadFileError, Where

TOTALS = {"total", "totals", "sum", "итого", "всего", "сумма"}


class Record(Struct, gc=False):
    where: Where
    game: str = ""
    date: str = ""
    seat: str = ""
    player: str = ""
    role: str = ""
    winner: str = ""
    extra: str = ""
    first_killed: str = ""
    best_move: str = ""
    removed: str = ""
    own_win: str = ""

    @property
    def is_seat(self) -> bool:
        """Else it is a game's own heading, a remark or a sum."""
        return bool(self.role or (self.player and values.plain(self.player) not in TOTALS))


def records_of(data: bytes, notes: list[str]) -> Iterator[Record]:
    """From every sheet that has the header. What was passed over is added to `notes`."""
    count, faults, read = 0, [], []
    for page in pages_of(data, lambda cells: len(values.columns_of(cells))):
        where, header = _header(page)
        columns = values.columns_of(header)
        if missing := [column for column in values.NEEDED if column not in columns]:
            text = gettext("The header lacks these columns: %(columns)s.") % {"columns": ", ".join(missing)}
            faults.append((len(missing), page.name, BadFileError(text, where)))
            continue
        read.append(page.name)
        for record in _records(page, where, header, notes):
            if (count := count + 1) > MOST_ROWS:
                text = gettext("A file can have %(most)d rows at most.") % {"most": MOST_ROWS}
                raise BadFileError(text, record.where)
            yield record
    if faults and not read:
        raise min(faults, key=lambda fault: fault[0])[2]
    if faults or len(read) > 1:
        notes.append(gettext("Sheets that were read: %(names)s.") % {"names": ", ".join(read)})


def _header(page: Page) -> tuple[Where, Cells]:
    """The first row that names every needed column, or else the one that comes nearest."""
    nearest: tuple[Where, Cells] = (Where(1, page.name), [])
    for where, cells in islice(page.rows, HEADER_WITHIN):
        columns = values.columns_of(cells)
        if all(column in columns for column in values.NEEDED):
            return where, cells
        if len(columns) > len(values.columns_of(nearest[1])):
            nearest = where, cells
    return nearest


def _places(where: Where, header: Cells, notes: list[str]) -> dict[str, int]:
    columns = values.columns_of(header)
    for column, places in columns.items():
        if len(places) > 1:
            raise BadFileError(gettext("The header has the column “%(column)s” twice.") % {"column": column}, where)
    unread = [cell[:40] for at, cell in enumerate(header) if cell and [at] not in columns.values()]
    if (
        unread
        and (note := gettext("Columns that were not read: %(names)s.") % {"names": ", ".join(unread)}) not in notes
    ):
        notes.append(note)
    return {column: places[0] for column, places in columns.items()}


def _records(page: Page, where: Where, header: Cells, notes: list[str]) -> Iterator[Record]:
    places = _places(where, header, notes)
    for where, cells in page.rows:
        if any(cells[len(header) :]):
            raise BadFileError(gettext("It has more cells than the header. A comma may need quotation marks."), where)
        record = Record(where, **{column: cells[at] for column, at in places.items() if at < len(cells)})
        # People repeat the header over each game.
        if not values.heads_cards(record.role):
            yield record
