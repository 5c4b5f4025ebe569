"""A fixture gets its result from a judge's console, or from paper. Callers check rights."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from django.core.exceptions import ValidationError
from django.dispatch import receiver
from django.utils.translation import gettext
from msgspec import structs

from accounts.models import User
from games.clubs.evenings import recording, rooms
from games.clubs.evenings.models import Room
from games.clubs.models import ClubGame, Player
from games.clubs.names import LABEL_LENGTH
from games.clubs.services import games
from games.clubs.sheets import Sheet

from .models import Fixture, Tournament
from .planning import close_rooms, editing


def players_of(fixture: Fixture) -> list[Player]:
    return [one.entrant.player for one in fixture.assignments.select_related("entrant__player")]


def label_of(fixture: Fixture) -> str:
    """It is stored, so it has no words: the tournament's name, then the round and the table."""
    return f"{fixture.tournament.name[: LABEL_LENGTH - 12]} · {fixture}"


def unplayed(tournament: Tournament, fixture_id: int) -> Fixture:
    fixture = tournament.fixtures.filter(pk=fixture_id).select_related("room__table", "result").first()
    if fixture is None:
        raise ValidationError(gettext("The seating has changed. Choose your table again."))
    if fixture.played:
        raise ValidationError(gettext("This table's game has been played."))
    return fixture


def open_console(fixture: Fixture, judge: User, zone: str) -> Room:
    """The fixture's room, which is opened with its players seated if it has none. Another judge's stays theirs."""
    tournament = fixture.tournament
    if room := fixture.open_room:
        return room
    players = players_of(fixture)
    if any(player.user_id == judge.pk for player in players):
        raise ValidationError(gettext("You play at this table, so you cannot judge it."))
    # A table's lock comes before a club's, so the room is opened first, and closed again if it is not wanted.
    opened = rooms.open_room(
        tournament.club,
        judge,
        players,
        name=label_of(fixture),
        label=label_of(fixture),
        season=tournament.season,
        hidden=tournament.hides(fixture.round),
        zone=zone,
        one_game=True,
        back_to=tournament.get_absolute_url(),
    )
    room = None
    try:
        with editing(tournament):
            now = unplayed(tournament, fixture.pk)
            if players_of(now) != players:
                raise ValidationError(gettext("The seating has changed. Choose your table again."))
            now.room = room = now.open_room or opened
            now.save(update_fields=["room"])
        return room
    finally:
        if room != opened:
            rooms.close_room(opened)


@receiver(recording.recorded)
def take_result(room: Room, club_game: ClubGame, **kwargs: Any) -> None:
    fixture = Fixture.objects.filter(room=room).select_related("tournament__club", "result").first()
    if fixture and not fixture.played:
        with editing(fixture.tournament):
            _attach(fixture, club_game)


def enter_from_paper(fixture: Fixture, sheet: Callable[[], Sheet], by: User) -> ClubGame:
    tournament = fixture.tournament
    with editing(tournament):
        now = unplayed(tournament, fixture.pk)
        if now.running:
            raise ValidationError(gettext("This table's game is running on a console."))
        labelled = structs.replace(sheet(), label=label_of(fixture))
        game = games.record(tournament.club, labelled, by=by)
        _attach(now, game)
        close_rooms(Fixture.objects.filter(pk=now.pk))
        return game


def _attach(fixture: Fixture, game: ClubGame) -> None:
    tournament = fixture.tournament
    game.season, game.hidden = tournament.season, tournament.hides(fixture.round)
    game.save(update_fields=["season", "hidden"])
    fixture.result = game
    fixture.save(update_fields=["result"])
