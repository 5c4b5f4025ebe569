"""What a role's file says: its rules, which a game stores, and its words, which stay here."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from .abilities import Ability
from .teams import Card, Team
from .wording import PowerWords, RoleWords, SideWords


@dataclass(frozen=True, slots=True)
class Power:
    ability: Ability
    """With its loosest limits. A variant may tighten them."""
    words: PowerWords


@dataclass(frozen=True, slots=True)
class Side:
    team: Team
    words: SideWords
    powers: tuple[Power, ...] = ()
    """Every member picks for these, and the picks come to one act."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Role:
    key: str
    """Permanent. The card's art is static/img/cards/<key>.svg."""
    side: Side
    words: RoleWords
    powers: tuple[Power, ...] = ()
    most: int | None = 1
    """How many a deck may hold. None is any number."""
    fewest: int = 1
    """How many a deck must hold, if it has any."""
    reads_as: str | None = None
    """The side that a check takes it for, if not its own."""
    leads: bool = False
    """Where a team's leader decides its shot, this card does."""
    knows_own_kind: bool = False
    vests: int = 0
    goal: Literal["voted_out", "alive"] | None = None
    avenges: bool = False
    """On being killed or voted out, it takes a living player along."""
    votes_revealed: int = 0
    """If set, its holder may turn it up by day, and from then on has this many votes."""
    joins: tuple[str, ...] = ()
    """The keys of variants that do not list this role, and are to deal it in place of one plain card."""

    @property
    def card(self) -> Card:
        traits = (self.reads_as, self.knows_own_kind, self.vests, self.goal, self.avenges, self.votes_revealed)
        return Card(self.key, self.side.team.key, *traits)

    @property
    def all_powers(self) -> tuple[Power, ...]:
        return (*self.side.powers, *self.powers)
