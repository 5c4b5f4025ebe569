"""Standings and games as CSV. The games' file is one that `reading` gives back unchanged."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from django.utils.translation import gettext, pgettext

from games.clubs.points import Standing, shown
from games.clubs.sheets import Sheet, seats_text

from .escaping import as_text
from .values import HEADINGS


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte order mark Excel misreads Cyrillic names.
    return text.getvalue().encode("utf-8-sig")


def games_csv(sheets: Iterable[Sheet], names: Mapping[int, str]) -> bytes:
    """Games with no date must come first, since an empty date goes on from the game above."""
    rows: list[Sequence[object]] = [list(HEADINGS)]
    texts = {player: as_text(name) for player, name in names.items()}
    for sheet in sheets:
        label = sheet.label if re.fullmatch(r"[1-9][0-9]{0,8}", sheet.label) else as_text(sheet.label)
        rows += (
            (
                label, sheet.date, row.seat, texts[row.player], row.role, sheet.winner, shown(row.extra) or "",
                _mark(row.first_killed), seats_text(row.best_move), _mark(row.removed), _mark(row.own_win),
            )
            for row in sheet.rows
        )  # fmt: skip
    return _csv(rows)


def _mark(true: bool) -> str:
    return "yes" if true else ""


def standings_rows(table: Iterable[Standing]) -> list[list[object]]:
    """With a heading. Names are as they were typed."""
    heading: list[object] = [pgettext("in a ranking", "Place"), gettext("Player"), gettext("Games"), gettext("Wins")]
    heading += [gettext("Extras"), gettext("Compensation"), gettext("Total")]
    rows: list[list[object]] = [
        [one.place or "", one.name, one.games, one.wins, *map(shown, (one.extras, one.compensation, one.total))]
        for one in table
    ]
    return [heading, *rows]


def standings_csv(table: Iterable[Standing]) -> bytes:
    heading, *rows = standings_rows(table)
    return _csv([heading, *([place, as_text(str(name)), *rest] for place, name, *rest in rows)])
