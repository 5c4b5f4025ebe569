"""How even a seating is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from .draw import SEATS, Pair, Table, games_played, meetings, seats_taken


@dataclass(frozen=True)
class Fairness:
    fewest_games: int
    most_games: int
    seat_gap: int
    """The largest difference between one player's counts of two seats."""
    pairs_by_meetings: list[tuple[int, int]]
    """For each number of meetings, how many pairs have it. Those kept apart are left out."""
    mean_meetings: float
    apart: list[tuple[Pair, int]]
    """Each pair that is kept apart, and how often it meets all the same."""

    @property
    def pairs(self) -> int:
        return sum(pairs for _, pairs in self.pairs_by_meetings)

    @property
    def apart_meetings(self) -> int:
        return sum(times for _, times in self.apart)


def fairness(players: Sequence[int], tables: Sequence[Table], apart: Sequence[Pair] = ()) -> Fairness:
    games, met, seats = games_played(tables), meetings(tables), seats_taken(tables)
    avoided = {(min(pair), max(pair)) for pair in apart}
    counts = [met[pair] for pair in combinations(sorted(players), 2) if pair not in avoided]
    rows = [[seats[player, seat] for seat in range(SEATS)] for player in players]
    return Fairness(
        fewest_games=min(games[player] for player in players),
        most_games=max(games[player] for player in players),
        seat_gap=max(max(row) - min(row) for row in rows),
        pairs_by_meetings=sorted(Counter(counts).items()),
        mean_meetings=sum(counts) / max(len(counts), 1),
        apart=[(pair, met[pair]) for pair in sorted(avoided)],
    )
