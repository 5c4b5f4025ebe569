"""What a moderator's undo returns to, and what it plays again."""

from __future__ import annotations

from collections.abc import Callable

from msgspec.structs import replace

from . import clock
from .events import EVERYONE, NO_SEAT
from .play import Play
from .refusal import Refusal
from .state import MODERATOR, Checkpoint, Command, Later, State

UNDO_DEPTH = 12
_NOT_UNDONE = frozenset({"pause", "resume", "add_time"})
_NOT_NEWS = frozenset({"phase", "speech", "move", "correction"})


def _place(state: State) -> str:
    """Names a step of a moderator's game. Unlike its token, the name is the same when the step comes back."""
    return ":".join(map(str, (state.round, *state.moment())))


def remember(play: Play, before: State, command: Command) -> None:
    state = play.state
    shown = any(event.audience != NO_SEAT and event.kind not in _NOT_NEWS for event in play.events)
    if command.actor == MODERATOR and command.verb not in _NOT_UNDONE:
        public = any(event.audience is EVERYONE for event in play.events)
        checkpoint = Checkpoint(replace(before, history=(), setup=None), command, shown=shown, public=public)
        state.history = (*state.history[1 - UNDO_DEPTH :], checkpoint)
    elif isinstance(command.actor, int) and state.history:
        last, place = state.history[-1], _place(before)
        later = last.later
        # Only the choice that stands needs playing again, so a restless thumb cannot grow the state.
        if command.verb in ("vote", "ask_vote") or state.move_of(command.actor, command.verb):
            same = (command.actor, command.verb, place)
            later = tuple(item for item in later if (item.command.actor, item.command.verb, item.place) != same)
        later += (Later(command, play.now, place),)
        state.history = (*state.history[:-1], replace(last, later=later, shown=last.shown or shown))


def undo(play: Play, perform: Callable[[Play, Command], None]) -> list[Command]:
    """Take back the moderator's last command. What players did since stays where it can, and the rest is returned."""
    current = play.state
    last = current.history[-1]
    play.state = replace(last.state, history=current.history[:-1], emitted=current.emitted, paused_at=None)
    play.state.setup, play.state.undos = current.setup, current.undos + 1
    play.emit("undone", NO_SEAT, kept=last.state.emitted)
    # Whether the room is told must not depend on a secret, such as whether anyone had been given an answer.
    if last.public or last.command.verb == "next":
        play.emit("correction", EVERYONE, what="undone")
    else:
        undone = last.command
        play.emit("correction", NO_SEAT, what="undone", seat=undone.seat, verb=undone.verb, target=undone.target)
    erased = _play_again(play, last.later, perform)

    state = play.state
    state.played, state.counted_to = current.played, current.counted_to
    for seat, player in enumerate(current.players, 1):
        state.update(seat, played_until=player.played_until)
    if (state.round, state.step) == (current.round, current.step):
        for field in ("token", "started", "deadline", "paused_at", "played_in_step"):
            setattr(state, field, getattr(current, field))
    else:
        # A step that comes back gets a token never used before, so that no old tap lands in it.
        state.token = current.token + 1
        clock.wind(state, play.now)
    return erased


def _play_again(play: Play, later: tuple[Later, ...], perform: Callable[[Play, Command], None]) -> list[Command]:
    erased = []
    for item in later:
        before = play.state
        if before.result or (item.command.verb != "leave" and item.place != _place(before)):
            erased.append(item.command)
            continue
        again = Play(before, item.at)
        try:
            perform(again, item.command)
        except Refusal:
            erased.append(item.command)
            continue
        remember(again, before, item.command)
        play.state = again.state
        play.events += again.events
    return erased
