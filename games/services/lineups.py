"""Filling a room from a list that is kept elsewhere, such as a club's roster."""

from __future__ import annotations

from collections.abc import Sequence

from accounts.models import User
from games.engine import SYSTEM, Command, Refusal
from games.models import Seat
from games.selectors.snapshots import TableInfo

from . import hosting, seats
from .change import Change
from .table_timers import ROOM_HOST_AWAY


def seat_in_order(change: Change, places: Sequence[tuple[int | None, str]]) -> list[int]:
    """The host keeps the console, and these become the players. Gives their places' ids.

    Each is the id of a place to keep or bring back, or None for a new one with no device, and its name.
    """
    info = change.info
    host = info.member_of(info.creator_id)
    if info.playing:
        raise Refusal("game_running")
    if host is None or host.user_id != change.user_id:
        raise Refusal("not_host")
    if info.rules.moderator(info.settings) != "creator":
        raise Refusal("device_needed")
    if len(places) >= info.rules.people[-1]:
        raise Refusal("too_many_people", most=info.rules.people[-1] - 1, count=len(places))
    kept = {host.id, *(place for place, _ in places)}
    if leaving := [member for member in info.seated if member.id not in kept]:
        seats.unseat(change, *leaving)
    seats.row_of(host).update(position=1)
    taken = []
    for position, (place, name) in enumerate(places, 2):
        seat = Seat.objects.get(pk=place, table_id=info.id) if place else Seat(table_id=info.id)
        seat.name, seat.position, seat.left = name, position, False
        seat.save()
        taken.append(seat.pk)
    change.touch()
    return taken


def is_deserted(info: TableInfo, now: int) -> bool:
    """Whether a game is running whose moderator has been on no page of the room for as long as a host may be."""
    moderator = next((member for member in info.seated if member.moderates), None)
    gone = moderator.gone_since if info.playing and moderator else None
    return gone is not None and now >= gone + ROOM_HOST_AWAY


def take_console(change: Change, user: User, *, ends_game: bool = False) -> None:
    """Make this person the host, in place of the last. A player who does so stops being one.

    A running game's cards never come with it. With `ends_game` a deserted one is void, so that the next can be dealt.
    """
    if change.info.creator_id == user.pk and change.info.member_of(user.pk):
        return
    if change.info.playing:
        if not (ends_game and is_deserted(change.info, change.now)):
            raise Refusal("game_running")
        change.apply(Command(SYSTEM, "void"))
    info = change.info
    # Someone who only stands in for an absent host is one of the players, and stays.
    absent = next((member for member in info.seated if member.id == info.returns_to_id), None)
    if (host := absent or info.member_of(info.creator_id)) and host.user_id != user.pk:
        seats.row_of(host).update(left=True)
    Seat.objects.filter(table_id=info.id, user=user).update(barred=False)
    change.set(creator_id=None, returns_to=None)
    if change.info.member_of(user.pk) is None:
        if change.info.full and change.info.spare_bot is None:
            # Someone sat down in the console's place while it had no host, and nobody else could take them off.
            seats.unseat(change, change.info.seated[-1])
        seats.sit(change, user, among_namesakes=True)
    hosting.appoint(change, change.info.member_of(user.pk), returns_to=None)


def forget_home(change: Change) -> None:
    """The room goes on as any other."""
    change.set(home="", round_page="")
    if change.info.creator_id is None:
        hosting.pass_on(change)
