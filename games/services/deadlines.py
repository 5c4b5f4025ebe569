"""Ending a step on time, unless an outage took that time from the players."""

from __future__ import annotations

from games import engine
from games.engine import SYSTEM, Command
from games.system.metrics import TIMER_LATENESS

from .change import Change

OUTAGE_MS = 3000
"""A timer this late, or a web process this silent, is an outage."""
SIGN_OF_LIFE_MS = 1000
"""A step ends only if its players' web processes were alive this close to its deadline. A longer silence is a stall."""
AFTER_STALL_MS = 2000
"""How long the taps that a stall kept waiting have to arrive, or to be sent again."""
LONGEST_HOLD_MS = 10_000
"""Stalls keep a step open this long at most, so that an overloaded site still moves on."""
LOOK_AGAIN_MS = 200


def catch_up(change: Change) -> bool:
    """Let what is due happen, and say whether anything did. Nothing here depends on who has acted."""
    state = change.running
    if state is None or (due := engine.due_at(state)) is None or due > change.now:
        return False
    end = engine.ends_at(state)
    if end is not None and end <= change.now:
        cut_off, open_until = False, end
        if worst := change.heartbeats():
            seen_at, recovered_at, stalled_at = worst
            cut_off = seen_at < change.now - OUTAGE_MS or recovered_at > state.started
            open_until = min(max(end, stalled_at + AFTER_STALL_MS), end + LONGEST_HOLD_MS)
            if not cut_off and (seen_at < open_until - SIGN_OF_LIFE_MS or change.now < open_until):
                change.not_before = change.now + LOOK_AGAIN_MS
                return False
        TIMER_LATENESS.observe((change.now - end) / 1000)
        # Lateness repeats a step only once, so that an overloaded site still moves on.
        if cut_off or (change.now - open_until > OUTAGE_MS and not state.repeated):
            change.apply(Command(SYSTEM, "again"))
    change.apply(Command(SYSTEM, "tick"))
    return True
