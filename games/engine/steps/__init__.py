"""Every kind of step, and the loop that moves from one to the next."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import replace

from .. import clock
from ..choices import log_last_changes
from ..play import Play, StepKind, Verb
from ..state import State
from . import ballots, day, deal, discussion, night, revenge

STEPS: dict[str, StepKind] = {
    **deal.STEPS,
    **night.STEPS,
    **day.STEPS,
    **discussion.STEPS,
    **ballots.STEPS,
    **revenge.STEPS,
    "over": StepKind(),
}


def verbs_now(state: State) -> Mapping[str, Verb]:
    kind = STEPS[state.step.kind]
    return kind.verbs_from_setup(state) if kind.verbs_from_setup else kind.verbs


def advance(play: Play) -> None:
    """End the current step, and begin the next one that takes time."""
    state = play.state
    play.step_over = False
    log_last_changes(play)
    STEPS[state.step.kind].end(play, state.step)
    while not state.result:
        queued, state.queue = state.queue[0], state.queue[1:]
        kind = STEPS[queued.kind]
        step = kind.begin(play, queued)
        if step is not None and not state.result:
            state.step = replace(step, seconds=None) if state.moderated and not kind.keeps_clock else step
            state.token += 1
            state.claims, state.repeated = (), False
            clock.wind(state, play.now)
            return
