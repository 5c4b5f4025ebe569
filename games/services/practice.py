"""What a practice game is dealt with: a newcomer's first, or one that the person has chosen."""

from __future__ import annotations

from dataclasses import dataclass

from accounts.models import User
from games import engine
from games.bots.strengths import NORMAL
from games.system import randomness

from . import dealing, seats
from .change import Change

USUAL_PLAYERS = 10
SPEAK_AFTER_A_NEWCOMER = 2
"""A newcomer hears most of the table first, and some bots can still answer them on the same day."""


@dataclass(frozen=True, slots=True)
class Practice:
    variant: engine.Variant = engine.DEFAULT_VARIANT
    card: str | None = None
    """None leaves it to the shuffle."""
    strength: str = NORMAL
    teaches: bool = False

    @classmethod
    def first(cls) -> Practice:
        """With the town's investigator, who has something to do by night and something to say by day."""
        variant = engine.DEFAULT_VARIANT
        return cls(variant, variant.rules(variant.complete({})).investigators[0], teaches=True)

    @property
    def players(self) -> int:
        return USUAL_PLAYERS if USUAL_PLAYERS in self.variant.people else self.variant.people[-1]

    def own_deck(self) -> list[str]:
        """Empty if the variant's usual deck will do. Otherwise the card replaces a plain one, of its side if it can."""
        deck = list(self.variant.deck(self.players, self.players))
        if self.card is None or self.card in deck:
            return []
        if self.card not in self.variant.roles or self.variant.check_own_deck is None:
            raise engine.Refusal("unknown_card", role=self.card)
        role = engine.ROLES[self.card]
        plain = [key for key in deck if engine.ROLES[key].most is None and engine.ROLES[key].side is role.side]
        for _ in range(role.fewest):
            deck[deck.index(plain.pop() if plain else self.variant.roles[0])] = self.card
        return deck


def deal(change: Change, user: User, practice: Practice) -> None:
    seats.sit(change, user)
    seats.add_bots(change, practice.players - 1)
    seat = randomness.source("seat", practice.variant.key).randint(1, practice.players)
    if practice.teaches:
        seat = practice.players - SPEAK_AFTER_A_NEWCOMER
    seats.move(change, change.info.people[0], seat)
    chosen = {seat: practice.card} if practice.card else None
    dealing.start(change, chosen=chosen, learner=seat if practice.teaches else None)
