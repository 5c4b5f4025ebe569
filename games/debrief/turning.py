"""The moment that a game turned.

Each night, vote and removal moves the winners' chance in a simple game of the same cards, played by lot. The turn is
the largest gain that they never gave back. The blow that ended the game counts only if there was no other.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from .finished import Finished

SUSPICION_WITH_CHECKS = 2
"""While an investigator lives, a vote is this many times as likely to fall on an enemy of the town."""

Group = tuple[str, bool]
"""A team, and whether these of its players make checks."""
Living = frozenset[tuple[Group, int]]


@dataclass(slots=True)
class Moment:
    round: int
    kind: str
    """night, vote or removal."""
    out: list[int] = field(default_factory=list)
    living: list[int] = field(default_factory=list)
    """Who was left."""


def turning_point(game: Finished) -> Moment | None:
    """None where no side won."""
    if not any(team.key == game.result for team in game.rules.teams):
        return None
    odds, moments = _Odds(game), _moments(game)
    by_day = game.rules.night.meeting_first
    chances = [odds.of(list(game.roles), by_day=by_day)]
    for moment in moments:
        by_day = {"night": True, "vote": False}.get(moment.kind, by_day)
        chances.append(odds.of(moment.living, by_day=by_day))
    gains = {
        index: after - before
        for index, (before, after) in enumerate(pairwise(chances[:-1]))
        if min(chances[index + 1 :]) > before
    }
    if gains:
        return moments[max(gains, key=gains.__getitem__)]
    return moments[-1] if moments else None


def _moments(game: Finished) -> list[Moment]:
    moments: dict[tuple[int, str, int], Moment] = {}

    def moment(day: int, kind: str, seat: int = 0) -> Moment:
        return moments.setdefault((day, kind, seat), Moment(day, kind))

    for told in game.public_log:
        day = told["round"]
        if told["kind"] == "morning" and (day > 1 or not game.rules.night.meeting_first):
            moment(day, "night")
        elif told["kind"] in ("verdict", "no_vote"):
            moment(day, "vote")
        elif told["kind"] == "out" and told["how"] in ("killed", "voted"):
            # Whoever is taken along by a player who was voted out goes with that vote.
            voted = told["how"] == "voted" or ((day, "vote", 0) in moments and moment(day, "vote").out)
            moment(day, "vote" if voted else "night").out.append(told["seat"])
        elif told["kind"] == "out":
            moment(day, "removal", told["seat"]).out.append(told["seat"])
    living = list(game.roles)
    for one in moments.values():
        living = one.living = [seat for seat in living if seat not in one.out]
    return list(moments.values())


class _Odds:
    """The winners' chance if each day put out a player by lot, and each night each hostile team shot one."""

    def __init__(self, game: Finished) -> None:
        self._game = game
        self._hostile = sorted({game.team(seat) for seat in game.roles if game.is_enemy(seat)})
        self._chance = cache(self._work_out)

    def of(self, seats: list[int], *, by_day: bool) -> float:
        game = self._game
        living = Counter((game.team(seat), game.roles[seat] in game.rules.investigators) for seat in seats)
        return self._chance(frozenset(living.items()), 0 if by_day else 1)

    def _work_out(self, position: Living, turn: int) -> float:
        """Turn 0 is the vote, and each later one a hostile team's shot."""
        living = Counter(dict(position))
        teams = Counter(team for team, _ in living.elements())
        for team in self._game.rules.teams:
            if team.win and team.win.holds(team.key, teams):
                return float(team.key == self._game.result)
        if not living:
            return 0.0
        following = (turn + 1) % (len(self._hostile) + 1)
        if turn:
            shooter = self._hostile[turn - 1]
            weights = {group: count for group, count in living.items() if teams[shooter] and group[0] != shooter}
        else:
            lean = SUSPICION_WITH_CHECKS if any(checks for _, checks in living) else 1
            weights = {group: count * (lean if group[0] in self._hostile else 1) for group, count in living.items()}
        if not weights:
            return self._chance(position, following)
        return sum(
            weight * self._chance(frozenset((living - Counter([group])).items()), following)
            for group, weight in weights.items()
        ) / sum(weights.values())
