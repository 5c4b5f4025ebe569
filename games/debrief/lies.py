"""What was said to the table by someone who knew it to be untrue. A wrong guess, or a check that misled, is no lie."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from games.bots.record import Told

from .finished import Finished

Findings = dict[tuple[int, int], set[bool]]
"""For (seat, target): whether the seat has been told that the target is black."""


@dataclass(frozen=True, slots=True)
class Lie:
    round: int
    seat: int
    kind: str
    """card, innocent, vouched, invented_black, invented_red, reversed_black or reversed_red."""
    target: int | None = None
    card: str | None = None

    def is_check(self, seat: int, target: int, *, black: bool) -> bool:
        """Whether the lie was that this seat's check found this."""
        return (self.seat, self.target) == (seat, target) and self.kind.endswith("_black" if black else "_red")


def lies_in(game: Finished) -> list[Lie]:
    """In order, each at its first telling."""
    found: Findings = defaultdict(set)
    lies: dict[object, Lie] = {}
    for told in game.log:
        if told["kind"] == "answer":
            found[told["seat"], told["target"]] |= _readings(game, told)
        elif told["kind"] == "claim" and told["phase"] == "day" and (lie := _lie(game, told, found)):
            lies.setdefault((lie.seat, lie.kind, lie.target, lie.card), lie)
    return list(lies.values())


def _readings(game: Finished, answer: Told) -> set[bool]:
    """Whoever sees a lone killer's card may call it black, as an enemy, or red, as no member of the black team."""
    result = answer["result"]
    if isinstance(result, str):
        return {result in game.cast.black, result in game.cast.enemies}
    return {result} if isinstance(result, bool) and game.roles[answer["seat"]] in game.rules.investigators else set()


def _lie(game: Finished, claim: Told, found: Findings) -> Lie | None:
    day, seat, verb, option = claim["round"], claim["seat"], claim["verb"], claim["option"]
    target = next(iter(claim["targets"]), 0)
    if verb == "claim_role" and option != game.roles[seat]:
        return Lie(day, seat, "card", card=option)
    if verb == "remark" and option == "innocent" and game.is_enemy(seat):
        return Lie(day, seat, "innocent")
    if verb == "trust" and game.knew_team(seat) and game.team(seat) == game.team(target):
        return Lie(day, seat, "vouched", target)
    if verb in ("claim_black", "claim_red") and (verb == "claim_black") not in found[seat, target]:
        how = "reversed" if found[seat, target] else "invented"
        return Lie(day, seat, f"{how}_{verb.removeprefix('claim_')}", target)
    return None
