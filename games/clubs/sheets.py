"""A game's result as plain values: all that points are worked out from, whether it is stored or read from a file."""

from __future__ import annotations

import datetime
from decimal import Decimal

from msgspec import Struct

from games import engine
from games.engine.variants import sport

DRAW, VOID = "draw", "void"
ZERO = Decimal(0)
SIDE_OF = {key: engine.side_of(key) for key in engine.ROLES}


class Row(Struct, frozen=True, gc=False):
    """One seat of one game."""

    player: int
    """A roster entry's id, or any number that stands for one person in a list of games."""
    seat: int
    role: str
    extra: Decimal = ZERO
    first_killed: bool = False
    removed: bool = False
    best_move: tuple[int, ...] = ()
    own_win: bool = False
    """The card reached a goal of its own, whichever side won."""


class Sheet(Struct):
    winner: str
    """A side's key, `DRAW`, or `VOID` for a game that does not count."""
    rows: list[Row]
    label: str = ""
    date: datetime.date | None = None
    id: int = 0

    def won(self, row: Row) -> bool:
        return row.own_win or SIDE_OF[row.role] == self.winner

    def blacks_named(self, row: Row) -> int:
        return sum(other.seat in row.best_move and SIDE_OF[other.role] == sport.BLACK for other in self.rows)


def seats_text(seats: tuple[int, ...]) -> str:
    return " ".join(map(str, seats))


def seats_of(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))
