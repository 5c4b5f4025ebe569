"""A seat's view, read into the terms that bots think in."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any

from games.engine import VARIANTS, Command, View
from games.engine.rules import Ability, Rules
from games.engine.state import BLACK, SettingValue


@cache
def _rules(variant: str, settings: tuple[tuple[str, SettingValue], ...]) -> tuple[Rules, Ability]:
    rules = VARIANTS[variant].rules(dict(settings))
    abilities = [ability for step in rules.night.steps for ability in step.abilities]
    return rules, next(ability for ability in abilities if ability.finds & BLACK)


class Seat:
    def __init__(self, view: View) -> None:
        game, mine = view["game"], view["mine"]
        self.step: dict[str, Any] = view["step"]
        self.mine: dict[str, Any] = mine
        self.number: int = mine["seat"]
        self.role: str | None = mine["role"]
        self.actions: dict[str, dict[str, Any]] = {action["verb"]: action for action in mine["actions"]}
        self.team: dict[int, str] = dict(mine["team"])
        self.cards: list[str] = game["cards"]
        self.moderated: bool = game["moderated"]
        self.rules, check = _rules(game["variant"], tuple(game["settings"].items()))
        (self.investigator,) = check.roles
        """The town's card that checks: Sheriff, Commissioner or Police."""
        self.check_finds = check.finds
        self.black_cards = sum(card in BLACK for card in self.cards)
        self.seats: list[int] = [seat["seat"] for seat in view["seats"]]
        self.living: list[int] = [seat["seat"] for seat in view["seats"] if not seat["out"]]
        self.shown: dict[int, str] = {seat["seat"]: seat["role"] for seat in view["seats"] if seat["role"]}
        self.others = [seat for seat in self.living if seat != self.number]
        self.partners = [seat for seat in self.others if seat in self.team]

    def targets(self, verb: str) -> list[int]:
        return list(self.actions.get(verb, {}).get("targets") or ())

    def answers(self, verb: str) -> dict[int, bool]:
        told = self.mine["answers"]
        return {one["target"]: one["result"] for one in told if one["verb"] == verb and one["result"] is not None}

    def checks(self) -> dict[int, bool]:
        """Whether each seat that this one checked came out black."""
        return self.answers("check") if self.role == self.investigator else {}

    def one_vote_from_winning(self) -> bool:
        """For a black seat: whether one more red player voted out, and the night's shot, would win the game."""
        return bool(self.team) and len(self.living) - 2 <= 2 * (len(self.partners) + 1)

    def do(
        self, verb: str, target: int | None = None, *, option: str | None = None, targets: Iterable[int] = ()
    ) -> Command:
        return Command(self.number, verb, target, tuple(targets), option)
