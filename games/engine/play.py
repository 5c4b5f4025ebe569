"""The working copy that one command changes, and the shapes that steps are written in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from .events import Audience, Event
from .state import Command, State, Step
from .variants import rules_of


class Action(Struct, frozen=True, omit_defaults=True):
    """Something that an actor may do now. The same object is shown to them and checks their command."""

    verb: str
    targets: tuple[int, ...] | None = None
    no_one: bool = False
    """Whether the target may be left out."""
    several: tuple[int, int] | None = None
    """The least and most different targets, where the command names a list."""
    options: tuple[str, ...] = ()
    plain: bool = False
    """Whether the option may be left out."""
    seat: int | None = None


class Play:
    __slots__ = ("events", "now", "rules", "state", "step_over")

    def __init__(self, state: State, now: int) -> None:
        self.state = replace(state)
        self.rules = rules_of(state)
        self.now = now
        self.events: list[Event] = []
        self.step_over = False

    def emit(self, kind: str, audience: Audience, /, **data: Any) -> None:
        state = self.state
        state.emitted += 1
        self.events.append(Event(kind, audience, state.round, state.phase, self.now, data))

    def insert(self, *steps: Step) -> None:
        """Put steps next in line."""
        self.state.queue = (*steps, *self.state.queue)


@dataclass(frozen=True, slots=True)
class Verb:
    """One thing that a seat can do."""

    offer: Callable[[State, int], Action | None]
    perform: Callable[[Play, int, Command], None]
    explain: Callable[[State, int, Command], str | None] = lambda state, seat, command: None
    """A more helpful reason for a refusal. It may use only what the seat knows."""


def _as_queued(play: Play, step: Step) -> Step | None:
    return step


@dataclass(frozen=True, slots=True)
class StepKind:
    begin: Callable[[Play, Step], Step | None] = _as_queued
    """Gives the step as it will run, or None if it takes no time."""
    end: Callable[[Play, Step], None] = lambda play, step: None
    verbs: Mapping[str, Verb] = field(default_factory=dict)
    for_listeners: tuple[Verb, ...] = ()
    """In a step with a speaker, those of `verbs` that the other seats may have."""
    for_card: Callable[[State, str], Iterable[Verb]] | None = None
    """Where each card has only a few of the step's verbs, those that it may have."""
    verbs_from_setup: Callable[[State], Mapping[str, Verb]] | None = None
    """In place of `verbs`, where they depend on the game's cards."""
    keeps_clock: bool = False
    """Whether a moderator's game shows this step's clock. It never moves such a game on."""
    is_complete: Callable[[State], bool] | None = None
    """Whether the players have done all that the step waits for."""
