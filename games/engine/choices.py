"""Choices that can be changed. Every change counts, and the log takes only so many."""

from __future__ import annotations

from .abilities import Ability
from .events import NO_SEAT, Audience
from .play import Play
from .state import Changes, Move

LOGGED_CHANGES = 20
"""For one seat's choice in one step. Past that, only the last is logged, as the step ends."""


def count_change(play: Play, seat: int | None, verb: str, audience: Audience = NO_SEAT) -> bool:
    """Whether this change is to be logged now. Each choice is counted apart, so no seat learns of another's."""
    state = play.state
    before = next((one for one in state.changes if one.seat == seat and one.verb == verb), None)
    count = min(before.count if before else 0, LOGGED_CHANGES) + 1
    state.changes = (*[one for one in state.changes if one is not before], Changes(seat, verb, count, audience))
    return count <= LOGGED_CHANGES


def log_move(play: Play, move: Move, audience: Audience) -> None:
    play.emit("move", audience, seat=move.seat, verb=move.verb, target=move.target)


def log_last_changes(play: Play) -> None:
    """Bring the log up to date with the night's choices, as a step ends."""
    state = play.state
    if not state.changes:
        return
    late = [one for one in state.changes if one.count > LOGGED_CHANGES and state.phase == "night"]
    # The order of a team's picks can decide its shot, so those made since are logged again.
    unlogged: set[Ability | None] = set()
    for one in state.changes[state.changes.index(late[0]) :] if late else ():
        if one.seat is None or not state.is_alive(one.seat):
            continue
        ability = play.rules.night.ability(state.player(one.seat).role, one.verb)
        if one in late and ability and ability.team:
            unlogged.add(ability)
        if move := state.move_of(one.seat, one.verb):
            if one in late or ability in unlogged:
                log_move(play, move, one.audience)
        elif one in late:
            play.emit("struck", NO_SEAT, seat=one.seat, verb=one.verb)
    state.changes = ()
