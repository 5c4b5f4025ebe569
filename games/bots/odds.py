"""The chance that each seat is black, given how many black cards there are."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import prod

Weights = tuple[float, float]
"""How well a seat fits the evidence if it is not black, and if it is."""


def chances(
    living: Sequence[Weights], out: Sequence[Weights], black: int, black_alive: range
) -> tuple[float, list[float]]:
    """The total weight of every possible black team, and each seat's share of it, the living first.

    Teams are summed by their size so far, seat by seat, since a room of twenty has 38,760 of them.
    """
    # A seat that cannot be black is in no team, and only scales the total.
    open_living, open_out = [seat for seat in living if seat[1]], [seat for seat in out if seat[1]]
    if not open_living and 0 not in black_alive:
        return 0.0, [0.0] * (len(living) + len(out))
    total, shares = _among(open_living, open_out, black, black_alive)
    found = iter(shares)
    seats = [*living, *out]
    return total * prod(no for no, yes in seats if not yes), [next(found) if yes else 0.0 for _, yes in seats]


def _among(living: list[Weights], out: list[Weights], black: int, black_alive: range) -> tuple[float, list[float]]:
    seats = [*living, *out]
    possible = [float(count in black_alive) for count in range(black + 1)]

    before = []
    sums = [1.0] + [0.0] * black
    for index, (no, yes) in enumerate(seats, 1):
        before.append(sums)
        sums = [no * same + yes * fewer for same, fewer in zip(sums, [0.0, *sums], strict=False)]
        if index == len(living):
            sums = [one * other for one, other in zip(sums, possible, strict=True)]
    total = sums[black]
    shares = [0.0] * len(seats)
    if not total:
        return 0.0, shares

    after = [0.0] * black + [1.0]
    for index in reversed(range(len(seats))):
        if index + 1 == len(living):
            after = [one * other for one, other in zip(after, possible, strict=True)]
        no, yes = seats[index]
        more = [*after[1:], 0.0]
        shares[index] = yes * sum(map(float.__mul__, before[index], more)) / total
        after = [no * same + yes * one_more for same, one_more in zip(after, more, strict=True)]
    return total, shares


def chances_by_team(seats: Mapping[int, Weights], teams: Mapping[tuple[int, ...], float]) -> tuple[float, list[float]]:
    """The same, over listed teams that each have a weight of their own. Each holds every seat that must be black."""
    odds = {seat: yes / (no or 1) for seat, (no, yes) in seats.items()}
    total, shares = 0.0, dict.fromkeys(seats, 0.0)
    for team, weight in teams.items():
        fit = prod(map(odds.__getitem__, team), start=weight)
        total += fit
        for seat in team:
            shares[seat] += fit
    return total * prod(no or 1 for no, _ in seats.values()), [share / (total or 1) for share in shares.values()]
