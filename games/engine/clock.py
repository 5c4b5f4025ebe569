"""Deadlines, pauses and time played."""

from __future__ import annotations

from .state import State

WAIT_COUNTED_SECONDS = 600
ABANDONED_SECONDS = 1800
"""A move with no clock on it still runs out, unseen, or a game that was walked away from would never end."""


def span(state: State, seconds: float) -> int:
    return round(seconds * 1000 / state.speed)


def count_time(state: State, now: int) -> None:
    """Add the time since the last command to the time played. Pauses and outages add nothing."""
    if state.paused_at is None:
        if state.moderated or state.deadline is None:
            most = state.step.seconds if state.learner else None
            allowance = span(state, most or WAIT_COUNTED_SECONDS) - state.played_in_step
        else:
            allowance = state.deadline - state.counted_to
        passed = max(0, min(now - state.counted_to, allowance))
        state.played += passed
        state.played_in_step += passed
    state.counted_to = now


def wind(state: State, now: int) -> None:
    """Give the current step its whole time, from now."""
    seconds = state.step.seconds
    state.started = now
    state.deadline = None if seconds is None else now + span(state, seconds)
    state.paused_at = None
    state.played_in_step = 0


def ends_at(state: State) -> int | None:
    """When the step runs out by itself."""
    if state.moderated or state.result:
        return None
    if state.learner and state.deadline is None:
        return state.started + span(state, ABANDONED_SECONDS)
    return state.deadline


def due_at(state: State) -> int | None:
    """When the game next changes with nobody acting."""
    moments = [shout.until for shout in state.shouts]
    if (end := ends_at(state)) is not None:
        moments.append(end)
    return min(moments, default=None)
