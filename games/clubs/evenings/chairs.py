"""Telling which player of the roster sits where in a room."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from games.clubs.models import Club, Player
from games.clubs.services import roster
from games.models import Seat

from .models import Chair


def players_at(club: Club, seats: Iterable[Seat]) -> dict[int, Player]:
    """By a place's id, and each player once.

    A place that the club did not fill goes by its holder's linked account, and failing that by its name.
    """
    seats = list(seats)
    chairs = Chair.objects.filter(seat__in=seats, player__club=club).select_related("player")
    by_chair = {chair.seat_id: chair.player for chair in chairs}
    linked = {player.user_id: player for player in club.players.filter(user__in=[seat.user_id for seat in seats])}
    found: dict[int, Player] = {}
    ways: tuple[Callable[[Seat], Player | None], ...] = (
        lambda seat: by_chair.get(seat.pk),
        lambda seat: linked.get(seat.user_id),
        lambda seat: roster.find(club, seat.name) if seat.name and not seat.bot else None,
    )
    for way in ways:
        for seat in seats:
            if seat.pk not in found and (player := way(seat)) and player not in found.values():
                found[seat.pk] = player
    return found


def remember(places: dict[int, Player]) -> None:
    for seat_id, player in places.items():
        Chair.objects.update_or_create(seat_id=seat_id, defaults={"player": player})
