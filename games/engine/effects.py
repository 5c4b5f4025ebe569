"""What abilities do. A night is resolved phase by phase, and each effect remembers the act that it came from.

Effects are stored with a game, so their names, fields and defaults are permanent.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import ClassVar, Final, Literal

from msgspec import Struct

Phase = Literal["block", "redirect", "protect", "kill", "silence", "learn"]
PHASES: Final[tuple[Phase, ...]] = ("block", "redirect", "protect", "kill", "silence", "learn")

Finding = bool | str | tuple[int, ...] | None
"""Yes or no, a card's key, seats in order, or None for no result."""


class Act(Struct, frozen=True):
    """A choice that is carried out, which is also a visit. A blind shot has no source."""

    source: int | None
    verb: str
    target: int


@dataclass(slots=True)
class Tonight:
    """What the phases so far have come to. Each set or mapping is of the seats that an effect fell on."""

    cards: tuple[str, ...]
    shielded: set[int]
    """Seats with an immunity card or a vest to spend."""
    visits: list[Act] = field(default_factory=list)
    blocked: set[int] = field(default_factory=set)
    guarded: dict[int, Act] = field(default_factory=dict)
    framed: dict[int, str] = field(default_factory=dict)
    protected: set[int] = field(default_factory=set)
    hits: Counter[int] = field(default_factory=Counter)
    doomed: set[int] = field(default_factory=set)
    """Seats that die whatever protects them."""
    intercepted: list[Act] = field(default_factory=list)
    """The guards that took a shot."""
    silenced: set[int] = field(default_factory=set)

    def saved(self) -> set[int]:
        return (self.hits.keys() & self.protected) - self.doomed

    def shields_spent(self) -> set[int]:
        return (self.hits.keys() - self.saved()) & self.shielded

    def dead(self) -> set[int]:
        return (self.hits.keys() - self.saved() - self.shielded) | self.doomed


class Effect(Struct, frozen=True, omit_defaults=True, tag_field="effect", tag=str.lower):
    phase: ClassVar[Phase]
    sways_answers: ClassVar[bool] = False
    """Whether it can change an answer that a moderator signals before dawn."""

    def apply(self, tonight: Tonight, act: Act) -> None:
        raise NotImplementedError


class Block(Effect, frozen=True):
    """Cancels the target's acts. An act that blocks cannot itself be blocked."""

    phase = "block"
    sways_answers = True

    def apply(self, tonight: Tonight, act: Act) -> None:
        tonight.blocked.add(act.target)


class Guard(Effect, frozen=True):
    """Shots that would hit the target turn on the source."""

    phase = "redirect"

    def apply(self, tonight: Tonight, act: Act) -> None:
        tonight.guarded[act.target] = act


class Frame(Effect, frozen=True):
    """The target reads as one of a side tonight."""

    side: str
    phase = "redirect"
    sways_answers = True

    def apply(self, tonight: Tonight, act: Act) -> None:
        tonight.framed[act.target] = self.side


class Protect(Effect, frozen=True):
    """Saves the target from every shot."""

    phase = "protect"

    def apply(self, tonight: Tonight, act: Act) -> None:
        tonight.protected.add(act.target)


class Shoot(Effect, frozen=True):
    must_fire: bool = False
    """Where the rules have blind shots, it goes off at random if it is blocked or has no target."""
    phase = "kill"

    def apply(self, tonight: Tonight, act: Act) -> None:
        victim, guard = act.target, tonight.guarded.get(act.target)
        if guard and guard.source and victim not in tonight.protected:
            tonight.intercepted.append(guard)
            victim = guard.source
        tonight.hits[victim] += 1


class Bomb(Effect, frozen=True):
    """Kills the source and the target, whatever protects them."""

    phase = "kill"

    def apply(self, tonight: Tonight, act: Act) -> None:
        tonight.doomed.update(seat for seat in (act.source, act.target) if seat)


class Silence(Effect, frozen=True):
    """Takes the target's voice for the coming day."""

    phase = "silence"

    def apply(self, tonight: Tonight, act: Act) -> None:
        tonight.silenced.add(act.target)


class Question(Effect, frozen=True):
    """An effect that gives its source an answer."""

    phase = "learn"
    early: ClassVar[bool] = False
    """Whether a moderator can signal the answer before the rest of the night is known."""
    if_target_gone: ClassVar[Finding] = None

    def answer(self, tonight: Tonight, act: Act) -> Finding:
        raise NotImplementedError


class Check(Question, frozen=True):
    """Whether the target reads as one of `side`, or with no side, holds one of the cards in `finds`."""

    side: str | None = None
    finds: tuple[str, ...] = ()
    """A setup lists here its cards that read as one of `side`."""
    early = True

    def answer(self, tonight: Tonight, act: Act) -> Finding:
        if self.side and act.target in tonight.framed:
            return tonight.framed[act.target] == self.side
        return tonight.cards[act.target - 1] in self.finds


class Inspect(Question, frozen=True):
    """The target's card."""

    early = True

    def answer(self, tonight: Tonight, act: Act) -> Finding:
        return tonight.cards[act.target - 1]


class Track(Question, frozen=True):
    """Whom the target visited."""

    def answer(self, tonight: Tonight, act: Act) -> Finding:
        return tuple(sorted({visit.target for visit in tonight.visits if visit.source == act.target}))


class Watch(Question, frozen=True):
    """Who else visited the target."""

    def answer(self, tonight: Tonight, act: Act) -> Finding:
        visitors = {visit.source for visit in tonight.visits if visit.source and visit.target == act.target}
        return tuple(sorted(visitor for visitor in visitors if visitor != act.source))


class Saved(Question, frozen=True):
    """Whether protection saved the target's life."""

    if_target_gone = False

    def answer(self, tonight: Tonight, act: Act) -> Finding:
        return act.target in tonight.saved()


AnyEffect = Block | Guard | Frame | Protect | Shoot | Bomb | Silence | Check | Inspect | Track | Watch | Saved
