"""Setting a tournament up, and changing it. Callers check rights. Bad input raises ValidationError."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

from games.clubs.evenings import rooms
from games.clubs.evenings.models import Room
from games.clubs.models import ClubGame, Player
from games.clubs.seating import MOST_PLAYERS
from games.clubs.services import roster
from games.clubs.services.locking import changing

from .models import ApartPair, Entrant, Fixture, Tournament
from .schedule import Schedule


@contextmanager
def editing(tournament: Tournament) -> Iterator[Schedule]:
    """Gives the tournament as it is under the club's lock, and saves it afterwards."""
    with changing(tournament.club):
        tournament.refresh_from_db()
        yield Schedule(tournament)
        tournament.revision += 1
        tournament.save()


def create(tournament: Tournament) -> Tournament:
    """A second tap on the button finds the first one's tournament."""
    with changing(tournament.club):
        same = tournament.club.tournaments.filter(name=tournament.name, date=tournament.date).first()
        if same is None:
            tournament.save()
            return tournament
        if any(getattr(same, name) != getattr(tournament, name) for name in ("rounds", "season_id", "scoring")):
            raise ValidationError(gettext("The club has a tournament of this name on that day already."))
        return same


def change(tournament: Tournament, values: dict[str, object]) -> None:
    with editing(tournament) as schedule:
        rounds, season, final, begun = tournament.rounds, tournament.season_id, schedule.final, schedule.last_begun
        for name, value in values.items():
            setattr(tournament, name, value)
        if tournament.rounds != rounds:
            if final:
                raise ValidationError(gettext("The final is set, so the number of rounds cannot change."))
            if tournament.rounds < begun:
                raise ValidationError(gettext("Round %(number)d has begun, so it must stay.") % {"number": begun})
            drop(tournament.fixtures.filter(round__gt=tournament.rounds))
            tournament.needs_seating = True
            # The final's number moves with the rounds, and it must stay hidden.
            if tournament.hidden_from and tournament.hidden_from > min(rounds, tournament.rounds):
                tournament.hidden_from = tournament.rounds + 1
        if tournament.season_id != season:
            _games(tournament).update(season=tournament.season)


def hide_from(tournament: Tournament, number: int | None) -> None:
    with editing(tournament):
        tournament.hidden_from = number
        _games(tournament).update(hidden=False)
        _show_strays(tournament)
        if number is not None:
            _games(tournament).filter(fixture__round__gte=number).update(hidden=True)


def _show_strays(tournament: Tournament) -> None:
    """A hidden game that belongs to no table, such as a void one that was played again, would stay hidden for ever."""
    tournament.club.games.filter(hidden=True, fixture=None).update(hidden=False)


def _games(tournament: Tournament) -> QuerySet[ClubGame]:
    return ClubGame.objects.filter(fixture__tournament=tournament)


def delete(tournament: Tournament) -> None:
    with changing(tournament.club):
        if Schedule(tournament).last_begun:
            raise ValidationError(gettext("A tournament that has begun cannot be deleted."))
        drop(tournament.fixtures.all())
        _show_strays(tournament)
        tournament.delete()


def enter(tournament: Tournament, players: Sequence[Player], names: Iterable[str] = ()) -> None:
    """`names` that are not on the roster are added to it. Someone who withdrew is back in."""
    with editing(tournament):
        for player in [*players, *(roster.find_or_add(tournament.club, name) for name in names)]:
            tournament.needs_seating |= admit(tournament, player)[1]


def admit(tournament: Tournament, player: Player) -> tuple[Entrant, bool]:
    """Gives the entrant, and whether they were not one until now."""
    entrant, new = tournament.entrants.get_or_create(player=player)
    if new:
        check_size(tournament.entrants.count())
    if entrant.withdrawn:
        entrant.withdrawn, new = False, True
        entrant.save(update_fields=["withdrawn"])
    return entrant, new


def check_size(entrants: int) -> None:
    if entrants > MOST_PLAYERS:
        raise ValidationError(gettext("A tournament holds %(most)d entrants at most.") % {"most": MOST_PLAYERS})


def keep_apart(tournament: Tournament, one: Entrant, other: Entrant) -> None:
    if one == other:
        raise ValidationError(gettext("Choose two different players."))
    with editing(tournament):
        low, high = sorted([one.pk, other.pk])
        tournament.needs_seating |= ApartPair.objects.get_or_create(one_id=low, other_id=high)[1]


def let_meet(tournament: Tournament, pair_id: int) -> None:
    with editing(tournament):
        ApartPair.objects.filter(pk=pair_id, one__tournament=tournament).delete()


def drop(fixtures: QuerySet[Fixture]) -> None:
    close_rooms(fixtures)
    fixtures.delete()


def close_rooms(fixtures: QuerySet[Fixture]) -> None:
    """Their rooms hold a seating that no longer stands. A table's lock comes before a club's, so this waits."""
    for room in Room.objects.filter(pk__in=fixtures.values("room")).select_related("table"):
        transaction.on_commit(partial(_close, room))
    fixtures.update(room=None)


def _close(room: Room) -> None:
    # A game that was dealt in this very moment plays on, and counts as one of the club's own.
    with suppress(ValidationError):
        rooms.close_room(room)
