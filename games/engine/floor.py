"""Who may be seen, heard and read at this moment."""

from __future__ import annotations

from collections.abc import Collection
from typing import Final, Literal, TypeVar

from .events import EVERYONE, Audience
from .state import State
from .variants import is_online, rules_of

SPEECHES: Final = frozenset({"speech", "tie_speech", "best_move", "last_word"})

T = TypeVar("T")
Track = Literal["audio", "video"]


def speaker(state: State) -> int | None:
    step = state.step
    return step.seat if step.kind in SPEECHES and not step.silent else None


def _teams_are_awake(state: State) -> bool:
    step = state.step
    meets = step.kind == "meeting" or (step.kind == "night" and rules_of(state).night.step(step.key).team_meets)
    # In a room, whoever typed to a teammate would be seen to.
    return meets and is_online(state)


def meetings(state: State) -> dict[str, tuple[int, ...]]:
    """The seats that are awake together, by their team's channel."""
    if not _teams_are_awake(state):
        return {}
    rules = rules_of(state)
    return {team.chat: state.living_with(rules.cards_of[team.key]) for team in rules.teams if team.chat}


def team_channel(state: State, seat: int) -> str | None:
    """Where a seat may talk, write and tap phrases with its team now."""
    if not _teams_are_awake(state) or not state.is_alive(seat):
        return None
    rules = rules_of(state)
    return rules.team_of[state.player(seat).role].chat if rules.night.audio_meeting else None


def has_voice(state: State, seat: int) -> bool:
    return state.is_alive(seat) and seat not in state.silenced


def has_floor(state: State, seat: int) -> bool:
    return speaker(state) == seat or (state.step.kind == "discussion" and has_voice(state, seat))


def is_silenced(state: State, seat: int) -> bool:
    """Out, with no last word or revenge to come.

    Only then may a seat hear the others who are out: it cannot pass anything on.
    """
    if state.is_alive(seat) or seat in state.avengers:
        return False
    return not any(step.seat == seat and step.kind == "last_word" for step in (state.step, *state.queue))


def chat_channel(state: State, seat: int) -> str | None:
    """Where a seat's message goes now: `table`, its team's channel, `out`, or nowhere."""
    if state.result or has_floor(state, seat):
        return "table"
    if any(shout.seat == seat and not shout.written for shout in state.shouts):
        return "table"
    return team_channel(state, seat) or ("out" if is_silenced(state, seat) else None)


def chat_audience(state: State, channel: str) -> Audience:
    """The seats that can read a message at the moment that it is written."""
    if channel == "table":
        return EVERYONE
    if channel == "out":
        return tuple(seat for seat in state.seats() if is_silenced(state, seat))
    return meetings(state).get(channel, ()) if rules_of(state).night.audio_meeting else ()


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
    if not is_online(state):
        return set()

    if state.phase == "day":
        talking = [seat for seat in state.seats() if has_floor(state, seat)]
        shouting = [shout.seat for shout in state.shouts]
        return _links(seated, [*everyone, *spectators], video=[*state.living(), *talking], audio=[*talking, *shouting])
    links: set[tuple[T, T, Track]] = set()
    for channel, team in meetings(state).items():
        members = [person for person, number in seated if number in team]
        links |= _links(seated, members, video=team, audio=chat_audience(state, channel) or ())
    return links


def _links(
    seated: Collection[tuple[T, int | None]], receivers: list[T], *, video: Collection[int], audio: Collection[int]
) -> set[tuple[T, T, Track]]:
    senders: dict[Track, Collection[int]] = {"video": video, "audio": audio}
    return {
        (sender, receiver, track)
        for track, seats in senders.items()
        for sender, number in seated
        if number in seats
        for receiver in receivers
        if receiver != sender
    }
