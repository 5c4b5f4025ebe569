"""What a card can do at night, and within which limits. These are stored with a game, defaults included."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, TypeVar

from msgspec import Struct

from .effects import AnyEffect, Check, Effect, Saved

E = TypeVar("E", bound=Effect)

Hint = Literal["suspect", "trusted", "unchecked", "certain", "threat", "rival"]
"""Whom a bot chooses: the likeliest enemy, a friend worth keeping, a seat that it has not asked about, an enemy only
when it is sure, whoever endangers its team, or the other killers."""


class Use(Struct, frozen=True, omit_defaults=True):
    """What a player has chosen with one ability, whether or not a block cancelled it."""

    verb: str
    nights: int = 0
    own_seat: int = 0
    last: int | None = None
    """Last night's target."""


class Limits(Struct, frozen=True, omit_defaults=True):
    """A count is for a whole game, and None is any number."""

    own_seat: int | None = None
    nights: int | None = None
    """On how many nights a target may be chosen."""
    twice_running: bool = True
    """Whether the same seat may be chosen two nights running."""
    teammates: bool = True

    def tightened(self, other: Limits) -> Limits:
        """The stricter of the two in everything."""
        return Limits(
            _fewer(self.own_seat, other.own_seat),
            _fewer(self.nights, other.nights),
            self.twice_running and other.twice_running,
            self.teammates and other.teammates,
        )

    @property
    def need_memory(self) -> bool:
        return bool(self.own_seat) or self.nights is not None or not self.twice_running

    def objections(self, use: Use, seat: int, team: Iterable[int]) -> dict[int, str]:
        """The seats that cannot be chosen, each with the reason."""
        barred = {} if self.teammates else {other: "teammate" for other in team if other != seat}
        if use.last and not self.twice_running:
            barred[use.last] = "twice_running"
        if self.own_seat is not None and use.own_seat >= self.own_seat:
            barred[seat] = "own_seat_once" if self.own_seat == 1 else "own_seat"
        return barred


def _fewer(one: int | None, other: int | None) -> int | None:
    return min((count for count in (one, other) if count is not None), default=None)


NO_LIMITS = Limits()
OTHERS_ONLY = Limits(own_seat=0)


class Ability(Struct, frozen=True, omit_defaults=True, dict=True):
    verb: str
    effects: tuple[AnyEffect, ...]
    hint: Hint
    limits: Limits = OTHERS_ONLY
    cards: tuple[str, ...] = ()
    """Who has it. A setup fills this in."""
    team: str | None = None
    """Set where a team's picks come to one act."""

    def effect(self, kind: type[E]) -> E | None:
        for effect in self.effects:
            if isinstance(effect, kind):
                return effect
        return None

    @cached_property
    def roles(self) -> frozenset[str]:
        return frozenset(self.cards)

    @property
    def sways_answers(self) -> bool:
        return any(effect.sways_answers for effect in self.effects)

    @property
    def finds(self) -> frozenset[str]:
        """The cards for which a check says yes."""
        check = self.effect(Check)
        return frozenset(check.finds if check else ())

    @property
    def tells_if_saved(self) -> bool:
        return self.effect(Saved) is not None

    @property
    def own_seat(self) -> Literal["never", "once", "always"]:
        return "never" if self.limits.own_seat == 0 else "once" if self.limits.own_seat == 1 else "always"

    @property
    def teammates(self) -> bool:
        return self.limits.teammates

    @property
    def twice_running(self) -> bool:
        return self.limits.twice_running
