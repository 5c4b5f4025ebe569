"""What a seating is asked for, and what it gives."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

SEATS = 10
MOST_PLAYERS = 500
MOST_ROUNDS = 60

Table = list[int]
"""Its players in seat order."""
Round = list[Table]
Pair = tuple[int, int]


@dataclass(frozen=True)
class Draw:
    players: tuple[int, ...]
    """Any distinct numbers."""
    rounds: int
    apart: tuple[Pair, ...] = ()
    played: tuple[Table, ...] = ()
    """Earlier games, which the new rounds even out. They may hold players who have since left."""

    @property
    def tables(self) -> int:
        return len(self.players) // SEATS


def meetings(tables: Iterable[Table]) -> Counter[Pair]:
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def games_played(tables: Iterable[Table]) -> Counter[int]:
    return Counter(player for table in tables for player in table)


def seats_taken(tables: Iterable[Table]) -> Counter[tuple[int, int]]:
    """How often each player had each seat, counted from 0."""
    return Counter((player, seat) for table in tables for seat, player in enumerate(table))
