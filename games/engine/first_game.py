"""The pace of a newcomer's first game, alone among bots: no clock on their own moves, and no empty waits."""

from __future__ import annotations

from .actions import seat_actions
from .clock import span
from .floor import speaker
from .roles import NIGHT_VERBS
from .state import State
from .steps.night import is_meeting_night

DECISIONS = frozenset({"pick", "vote", "lift", "pass", "revenge", *NIGHT_VERBS})
"""The verbs that a table waits for."""

AFTER_OWN_MOVE_SECONDS = 2
_TO_READ_SECONDS = {"deal": 7, "dusk": 2, "morning": 5}
_OTHERWISE_SECONDS = 3


def has_a_speaker(state: State) -> bool:
    return speaker(state) is not None and state.step.kind != "best_move"


def _awaits(state: State, seat: int) -> bool:
    return any(
        action.verb in DECISIONS and not state.move_of(seat, action.verb) for action in seat_actions(state, seat)
    )


def awaits_arrival(state: State) -> bool:
    """The deal has no clock until `begin`, or a slow phone would load the table after the card had been shown."""
    if state.learner is None or state.step.kind != "deal":
        return False
    return state.deadline is None and not _awaits(state, state.learner)


def keep_pace(state: State, now: int) -> None:
    """Call after every change. A step with no speaker lasts only as long as its title and its hint take to read."""
    if state.learner is None or state.result or awaits_arrival(state):
        return
    if _awaits(state, state.learner):
        state.deadline = None
    elif state.deadline is None:
        state.deadline = now + span(state, AFTER_OWN_MOVE_SECONDS)
    elif state.started == now and not has_a_speaker(state):
        no_news = state.step.kind == "morning" and is_meeting_night(state)
        seconds = _OTHERWISE_SECONDS if no_news else _TO_READ_SECONDS.get(state.step.kind, _OTHERWISE_SECONDS)
        state.deadline = min(state.deadline, now + span(state, seconds))
