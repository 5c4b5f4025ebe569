"""The moment that a game turned.

Each night, vote, removal and claimed check moves the winners' chance in a simple game of the same cards, played by lot.
The turn is the largest gain that they never gave back. The blow that ended the game counts only if there was no other.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from .finished import Finished
from .lies import Lie, lies_in
from .looks import Look
from .odds import Odds

LEAST_GAIN = 0.2
"""As a share of the weaker side's chance before it."""


class Claimed(NamedTuple):
    seat: int
    target: int
    black: bool


@dataclass(slots=True)
class Moment:
    round: int
    kind: str
    """night, vote, removal, true_check or false_check."""
    seats: list[int] = field(default_factory=list)
    """Who went out, or who claimed the check."""
    living: list[int] = field(default_factory=list)
    """Who was left."""
    checks: list[Claimed] = field(default_factory=list)
    """What was claimed, or for a vote, the false checks against those who went out that the table had heard by then."""

    @property
    def is_talk(self) -> bool:
        return self.kind in ("true_check", "false_check")


def turning_point(game: Finished, looks: Sequence[Look]) -> Moment | None:
    """None where no side won."""
    if not any(team.key == game.result for team in game.rules.teams):
        return None
    odds, moments = Odds(game), _moments(game)
    by_round = {look.round: look for look in looks}
    by_day, look = game.rules.night.meeting_first, None
    chances = [odds.of(list(game.roles), look, by_day=by_day)]
    for moment in moments:
        by_day = {"night": True, "vote": False}.get(moment.kind, by_day)
        if moment.is_talk or moment.kind == "vote":
            look = by_round.get(moment.round, look)
        chances.append(odds.of(moment.living, look, by_day=by_day))
    gains = {
        index: after - before
        for index, (before, after) in enumerate(pairwise(chances[:-1]))
        if after - before > LEAST_GAIN * min(before, 1 - before) and min(chances[index + 1 :]) > before
    }
    if gains:
        return moments[max(gains, key=gains.__getitem__)]
    return moments[-1] if moments else None


def _moments(game: Finished) -> list[Moment]:
    moments: dict[tuple[int, str, int], Moment] = {}
    false_checks: list[Claimed] = []
    lies = lies_in(game)

    def moment(day: int, kind: str, seat: int = 0) -> Moment:
        return moments.setdefault((day, kind, seat), Moment(day, kind))

    for told in game.public_log:
        day, kind, seat = told["round"], told["kind"], told.get("seat", 0)
        vote = moments.get((day, "vote", 0))
        if kind == "morning" and (day > 1 or not game.rules.night.meeting_first):
            moment(day, "night")
        elif kind in ("verdict", "no_vote"):
            moment(day, "vote").checks = [one for one in false_checks if one.target in told.get("seats", ())]
        elif kind == "claim" and told["verb"] in ("claim_black", "claim_red"):
            claimed = Claimed(seat, told["targets"][0], told["verb"] == "claim_black")
            check = _kind_of_check(game, claimed, lies)
            if check == "false_check" and claimed.black and claimed not in false_checks:
                false_checks.append(claimed)
            if check and game.team(seat) == game.result:
                talk = moment(day, check)
                talk.seats = sorted({*talk.seats, seat})
                talk.checks = list(dict.fromkeys([*talk.checks, claimed]))
        elif kind == "out" and told["how"] in ("killed", "voted"):
            # Whoever is taken along by a player who was voted out goes with that vote.
            moment(day, "vote" if told["how"] == "voted" or (vote and vote.seats) else "night").seats.append(seat)
        elif kind == "out":
            moment(day, "removal", seat).seats.append(seat)
    living = list(game.roles)
    for one in moments.values():
        living = one.living = [seat for seat in living if one.is_talk or seat not in one.seats]
    return list(moments.values())


def _kind_of_check(game: Finished, claimed: Claimed, lies: Sequence[Lie]) -> str | None:
    """None for a check that misled its maker: it is neither true nor a lie."""
    if any(lie.is_check(claimed.seat, claimed.target, black=claimed.black) for lie in lies):
        return "false_check"
    return "true_check" if claimed.black == (game.roles[claimed.target] in game.cast.black) else None
