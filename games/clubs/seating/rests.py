"""In which order the rounds are played. That changes nobody's games or meetings, only how long they wait."""

from __future__ import annotations

from itertools import combinations

from .draw import Draw, Round


def spread_rests(draw: Draw, rounds: list[Round]) -> list[Round]:
    """Exchange two rounds for as long as that shortens the runs of rests."""
    resting = [set(draw.players).difference(*tables) for tables in rounds]
    order = list(range(len(rounds)))
    least = _waiting(resting)
    improved = least > 0
    while improved:
        improved = False
        for one, other in combinations(range(len(order)), 2):
            tried = order.copy()
            tried[one], tried[other] = order[other], order[one]
            if (cost := _waiting([resting[at] for at in tried])) < least:
                order, least, improved = tried, cost, True
    return [rounds[at] for at in order]


def _waiting(resting: list[set[int]]) -> int:
    """A rest costs the cube of the rests just before it, so one long wait is worse than several short ones."""
    runs: dict[int, int] = {}
    cost = 0
    for players in resting:
        runs = {player: runs.get(player, -1) + 1 for player in players}
        cost += sum(run**3 for run in runs.values())
    return cost
