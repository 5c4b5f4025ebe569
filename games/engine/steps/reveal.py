"""Turning one's own card up by day, for a weightier vote."""

from __future__ import annotations

from ..events import EVERYONE
from ..play import Action, Play, Verb
from ..state import Command, State
from ..variants import rules_of


def votes_of(state: State, seat: int) -> int:
    player = state.player(seat)
    return (player.revealed and player.out is None and rules_of(state).card[player.role].votes_revealed) or 1


def _offer(state: State, seat: int) -> Action | None:
    player = state.players[seat - 1]
    if not rules_of(state).card[player.role].votes_revealed or player.out or player.revealed:
        return None
    return None if state.ballots or state.vote == "decided" else Action("reveal")


def _reveal(play: Play, seat: int, command: Command) -> None:
    state = play.state
    state.update(seat, revealed=True)
    play.emit("reveal", EVERYONE, seat=seat, role=state.player(seat).role, moment=list(state.moment()))


REVEAL = Verb(_offer, _reveal)
