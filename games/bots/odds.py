"""The chance that each seat is black, given how many black cards there are."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import prod
from operator import add, mul

Weights = tuple[float, float]
"""How well a seat fits the evidence if it is not black, and if it is."""


def chances(
    living: Sequence[Weights], out: Sequence[Weights], black: int, black_alive: range
) -> tuple[float, list[float]]:
    """The total weight of every possible black team, and each seat's share of it, the living first.

    Teams are summed by their size, since a room of twenty has 38,760 of them.
    """
    seats = [*living, *out]
    # A seat that must be black is in every team, so only the other places are left to fill.
    places, sure_alive = black - [no for no, _ in seats].count(0), [no for no, _ in living].count(0)
    odds_alive, odds_out = ([yes / no if no else 0.0 for no, yes in group] for group in (living, out))
    alive, gone = _teams_by_size(odds_alive, places), _teams_by_size(odds_out, places)
    possible = [sure_alive + size in black_alive for size in range(places + 1)]
    rest_if_alive = [possible[size] * gone[places - size][-1] for size in range(places + 1)]
    rest_if_out = [possible[places - size] * alive[places - size][-1] for size in range(places + 1)]
    total = sum(alive[size][-1] * rest for size, rest in enumerate(rest_if_alive))
    if not total:
        return 0.0, [0.0] * len(seats)
    weights = [*_teams_with(odds_alive, alive, rest_if_alive), *_teams_with(odds_out, gone, rest_if_out)]
    shares = [weight / total if no else 1.0 for weight, (no, _) in zip(weights, seats, strict=True)]
    return total * prod([no or yes for no, yes in seats]), shares


def _teams_by_size(odds: list[float], most: int) -> list[list[float]]:
    """At [size][n], the weight of all the teams of that size among the first n seats."""
    teams = [[1.0] * (len(odds) + 1)]
    for _ in range(most):
        teams.append(list(accumulate(map(mul, odds, teams[-1]), initial=0.0)))
    return teams


def _teams_with(odds: list[float], teams: list[list[float]], rest: list[float]) -> list[float]:
    """For each seat, the weight of the teams that hold it. `rest[size]` weighs their members elsewhere."""
    backwards, weights = odds[::-1], [0.0] * len(odds)
    # At [n], the weight of every way to complete a team of the size reached, from the last n seats.
    endings = [rest[-1]] * (len(odds) + 1)
    for size in reversed(range(len(rest) - 1)):
        weights = list(map(add, weights, map(mul, teams[size], endings[-2::-1])))
        endings = list(accumulate(map(mul, backwards, endings), initial=rest[size]))
    return list(map(mul, odds, weights))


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
