"""A day on which everyone talks at once."""

from __future__ import annotations

from ..play import Action, Play, StepKind, Verb
from ..state import Command, State, Step
from ..variants import rules_of
from .claims import CLAIMS
from .reveal import REVEAL


def requests_needed(state: State) -> int | None:
    """How many must ask for the vote to end the discussion, where they can."""
    if state.step.kind != "discussion" or not rules_of(state).day.ends_on_request:
        return None
    return len(state.living()) // 2 + 1


def _offer(state: State, seat: int) -> Action | None:
    may_ask = rules_of(state).day.ends_on_request and state.is_alive(seat)
    return Action("ask_vote", options=("yes", "no"), plain=True) if may_ask else None


def _ask(play: Play, seat: int, command: Command) -> None:
    others = set(play.state.asked) - {seat}
    play.state.asked = tuple(sorted(others if command.option == "no" else others | {seat}))


def _enough_asked(state: State) -> bool:
    return 2 * len(state.asked) > len(state.living())


def _end(play: Play, step: Step) -> None:
    play.state.asked = ()


STEPS = {
    "discussion": StepKind(
        end=_end,
        verbs={**CLAIMS, "ask_vote": Verb(_offer, _ask), "reveal": REVEAL},
        keeps_clock=True,
        is_complete=_enough_asked,
    )
}
