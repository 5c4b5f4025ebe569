"""A card that goes out takes a living player along. The win is checked only after that."""

from __future__ import annotations

from ..endings import put_out
from ..events import EVERYONE
from ..play import Action, Play, StepKind, Verb
from ..state import Command, State, Step
from .reveal import REVEAL

SECONDS = 15


def _begin(play: Play, step: Step) -> Step | None:
    state = play.state
    if not state.avengers:
        return None
    seat = state.avengers[0]
    if state.player(seat).played_until is not None:
        _take(play, seat, None)
        return None
    return Step("revenge", SECONDS, seat=seat)


def _take(play: Play, seat: int, target: int | None) -> None:
    state = play.state
    state.avengers = state.avengers[1:]
    play.emit("revenge", EVERYONE, seat=seat, target=target, role=state.player(seat).role)
    put_out(play, [target] if target else [], "killed")
    if state.avengers:
        play.insert(Step("revenge"))


def _offer(state: State, seat: int) -> Action | None:
    return Action("revenge", state.living(), no_one=True) if state.step.seat == seat else None


def _choose(play: Play, seat: int, command: Command) -> None:
    _take(play, seat, command.target)
    play.step_over = True


def _end(play: Play, step: Step) -> None:
    if step.seat is not None and step.seat in play.state.avengers:
        _take(play, step.seat, None)


STEPS = {
    "revenge": StepKind(
        _begin, _end, {"revenge": Verb(_offer, _choose), "reveal": REVEAL}, for_listeners=(REVEAL,), keeps_clock=True
    )
}
