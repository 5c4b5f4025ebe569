"""Who may be seen, heard and read at this moment."""

from __future__ import annotations

from collections.abc import Collection
from typing import Final, Literal, TypeVar

from .events import EVERYONE, Audience
from .state import BLACK, State
from .variants import VARIANTS, rules_of

SPEECHES: Final = frozenset({"speech", "tie_speech", "best_move", "last_word"})

T = TypeVar("T")
Track = Literal["audio", "video"]


def speaker(state: State) -> int | None:
    step = state.step
    return step.seat if step.kind in SPEECHES and not step.silent else None


def meeting(state: State) -> tuple[int, ...]:
    """The black seats that are awake together."""
    step = state.step
    if step.kind == "meeting" or (step.kind == "night" and rules_of(state).night.step(step.key).team_meets):
        return state.living_with(BLACK)
    return ()


def conferring(state: State) -> tuple[int, ...]:
    """Those of the meeting who may talk, write and tap phrases."""
    return meeting(state) if rules_of(state).night.audio_meeting else ()


def has_floor(state: State, seat: int) -> bool:
    return speaker(state) == seat or (state.step.kind == "discussion" and state.is_alive(seat))


def is_silenced(state: State, seat: int) -> bool:
    """Out, with no last word to come. Only then may a seat hear the others who are out: it cannot pass anything on."""
    if state.is_alive(seat):
        return False
    return not any(step.seat == seat and step.kind == "last_word" for step in (state.step, *state.queue))


def chat_channel(state: State, seat: int) -> str | None:
    """Where a seat's message goes now: `table`, `black`, `out`, or nowhere."""
    if state.result or has_floor(state, seat):
        return "table"
    if any(shout.seat == seat and not shout.written for shout in state.shouts):
        return "table"
    if seat in conferring(state):
        return "black"
    return "out" if is_silenced(state, seat) else None


def chat_audience(state: State, channel: str) -> Audience:
    """The seats that can read a message at the moment that it is written."""
    if channel == "table":
        return EVERYONE
    if channel == "black":
        return conferring(state)
    return tuple(seat for seat in state.seats() if is_silenced(state, seat))


def media_links(
    state: State | None, seated: Collection[tuple[T, int | None]], spectators: Collection[T] = ()
) -> set[tuple[T, T, Track]]:
    """Every allowed (sender, receiver, track).

    `seated` pairs each person at the table with their seat in the game, if they have one. With no game, it is the
    waiting room.
    """
    tracks: tuple[Track, ...] = ("audio", "video")
    everyone = [person for person, _ in seated]
    if state is None or state.result:
        return {(one, other, track) for one in everyone for other in everyone for track in tracks if one != other}
    if not VARIANTS[state.variant].online:
        return set()

    senders: dict[Track, Collection[int | None]]
    if state.phase == "day":
        talking = [seat] if (seat := speaker(state)) else []
        senders = {"video": [*state.living(), *talking], "audio": [*talking, *(s.seat for s in state.shouts)]}
        receivers = [*everyone, *spectators]
    else:
        team = meeting(state)
        senders = {"video": team, "audio": conferring(state)}
        receivers = [person for person, number in seated if number in team]
    return {
        (sender, receiver, track)
        for track in tracks
        for sender, number in seated
        if number in senders[track]
        for receiver in receivers
        if receiver != sender
    }
