"""A finished game, read from its events."""

from __future__ import annotations

from collections.abc import Sequence

from games import engine
from games.bots.seat import Cast
from games.engine import Event, Refusal


class Finished:
    def __init__(self, events: Sequence[Event]) -> None:
        self.log = engine.log_for(None, events, over=True)
        self.public_log = [told for told in engine.log_for(None, events, over=False) if told["kind"] != "result"]
        """What a spectator had been told before the cards were turned up."""
        once = {told["kind"]: told for told in self.log}
        self.start = once["start"]
        self.result: str = once["result"]["result"]
        self.roles: dict[int, str] = dict(enumerate(once["result"]["roles"], 1))
        self.cards = tuple(sorted(self.roles.values()))
        variant = engine.variant_for(self.start["variant"], self.start.get("mode", ""))
        try:
            self.rules = engine.setup_for(variant, self.start["settings"], self.cards)
        except Refusal:
            # A later release may no longer offer the settings that the game was played with.
            self.rules = engine.setup_for(variant, {}, self.cards)
        self.cast = Cast(self.rules, self.cards)

    @staticmethod
    def was_played(events: Sequence[Event]) -> bool:
        """Whether the game is over, and got as far as a card for everyone."""
        return any(event.kind == "result" and all(event.data["roles"]) for event in engine.standing(events))

    def team(self, seat: int) -> str:
        return self.rules.card[self.roles[seat]].team

    def knew_team(self, seat: int) -> bool:
        return self.is_enemy(seat) and self.rules.team_of[self.roles[seat]].knows_each_other

    def is_enemy(self, seat: int) -> bool:
        """Whether the town had to be rid of this seat."""
        return self.roles[seat] in self.cast.enemies
