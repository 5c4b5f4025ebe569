"""Who takes which seat at their table."""

from __future__ import annotations

from collections import Counter, defaultdict
from random import Random

from .draw import SEATS, Table, seats_taken

SWAPS_A_TABLE = 1000

# A table by its index, or a run of up to ten games of one player.
Node = int | tuple[int, int]


def number_seats(tables: list[Table]) -> list[Table]:
    """Order each table so that a player's counts of the ten seats differ by at most one.

    Cut each player's games into runs of ten. Runs and tables form a bipartite graph of degree ten, whose edges can
    therefore be coloured with the ten seats so that no run and no table has a seat twice.
    """
    edges: defaultdict[Node, dict[int, Node]] = defaultdict(dict)
    games: Counter[int] = Counter()
    for at, table in enumerate(tables):
        for player in table:
            run = (player, games[player] // SEATS)
            games[player] += 1
            seat = _free_seat(edges[at])
            if seat in edges[run]:
                _flip_path(edges, run, seat, _free_seat(edges[run]))
            edges[at][seat], edges[run][seat] = run, at
    ordered = [[0] * SEATS for _ in tables]
    for node, taken in edges.items():
        if isinstance(node, tuple):
            for seat, other in taken.items():
                assert isinstance(other, int)
                ordered[other][seat] = node[0]
    return ordered


def _free_seat(taken: dict[int, Node]) -> int:
    return next(seat for seat in range(SEATS) if seat not in taken)


def _flip_path(edges: dict[Node, dict[int, Node]], start: Node, used: int, free: int) -> None:
    """Free a seat at `start`, by exchanging it with a free one all along the path on which the two alternate."""
    node: Node | None = start
    while node is not None:
        taken = edges[node]
        ahead, behind = taken.pop(used, None), taken.pop(free, None)
        taken.update({seat: other for seat, other in ((free, ahead), (used, behind)) if other is not None})
        node, used, free = ahead, free, used


def even_out_seats(tables: list[Table], played: tuple[Table, ...], rng: Random) -> None:
    """Swap seats so that people avoid those that they have had. Earlier games can put an exact balance out of reach."""
    had = seats_taken([*played, *tables])
    for table in rng.choices(tables, k=SWAPS_A_TABLE * len(tables)):
        one, other = rng.sample(range(SEATS), 2)
        a, b = table[one], table[other]
        if had[a, other] + had[b, one] + 2 <= had[a, one] + had[b, other]:
            had.subtract([(a, one), (b, other)])
            had.update([(a, other), (b, one)])
            table[one], table[other] = b, a
