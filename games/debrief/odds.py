"""The winners' chance if each day put out a player by lot, and each night each enemy of the town shot one."""

from __future__ import annotations

from collections import Counter
from functools import cache
from statistics import fmean

from .finished import Finished
from .looks import Look

LEAN_WITH_CHECKS = 1.5
"""What the vote's lean is multiplied by while an investigator lives."""
DOUBT = 0.05
"""Added to how black a seat looks, since no table follows the evidence all the way."""

Group = tuple[str, bool]
"""A team, and whether these of its players make checks."""
Living = frozenset[tuple[Group, int]]


class Odds:
    def __init__(self, game: Finished) -> None:
        self._game = game
        self._hostile = sorted({game.team(seat) for seat in game.roles if game.is_enemy(seat)})
        self._chance = cache(self._work_out)

    def of(self, seats: list[int], look: Look | None, *, by_day: bool) -> float:
        """With these seats alive, and a vote or a night to come."""
        game = self._game
        living = Counter((game.team(seat), game.roles[seat] in game.rules.investigators) for seat in seats)
        return self._chance(frozenset(living.items()), 0 if by_day else 1, self._lean(seats, look))

    def _lean(self, seats: list[int], look: Look | None) -> float:
        """How many times as likely a vote is to fall on an enemy as on another seat, going by how they look."""
        chances = {seat: look.chances[seat] + DOUBT for seat in seats if look and seat in look.chances}
        enemies = [chance for seat, chance in chances.items() if self._game.is_enemy(seat)]
        others = [chance for seat, chance in chances.items() if not self._game.is_enemy(seat)]
        return round(fmean(enemies) / fmean(others), 1) if enemies and others else 1.0

    def _work_out(self, position: Living, turn: int, lean: float) -> float:
        """Turn 0 is the vote, and each later one a hostile team's shot."""
        living = Counter(dict(position))
        teams = Counter(team for team, _ in living.elements())
        for team in self._game.rules.teams:
            if team.win and team.win.holds(team.key, teams):
                return float(team.key == self._game.result)
        if not living:
            return 0.0
        following = (turn + 1) % (len(self._hostile) + 1)
        weights: dict[Group, float]
        if turn:
            shooter = self._hostile[turn - 1]
            weights = {group: count for group, count in living.items() if teams[shooter] and group[0] != shooter}
        else:
            pull = max(lean, DOUBT) * (LEAN_WITH_CHECKS if any(checks for _, checks in living) else 1)
            weights = {group: count * (pull if group[0] in self._hostile else 1) for group, count in living.items()}
        if not weights:
            return self._chance(position, following, lean)
        return sum(
            weight * self._chance(frozenset((living - Counter([group])).items()), following, lean)
            for group, weight in weights.items()
        ) / sum(weights.values())
