"""Seating the rounds that have not begun, as a background job, and setting the final."""

from __future__ import annotations

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from accounts import limits
from games import jobs
from games.clubs.seating import SEATS, Draw, MustMeet, Round, seat_players
from games.system import randomness

from .models import Assignment, Entrant, Fixture, Tournament
from .planning import drop, editing
from .schedule import Schedule


def start_seating(tournament: Tournament) -> None:
    with editing(tournament) as schedule:
        ask_for_seating(schedule)


def ask_for_seating(schedule: Schedule) -> None:
    """While the tournament is being edited. A job that is under way will see what changed."""
    tournament = schedule.tournament
    if (job := jobs.get(tournament.job)) and job.pending:
        return
    _check_seatable(schedule)
    if not limits.allow("seating", tournament.club_id):
        raise ValidationError(gettext("The club has drawn many seatings just now. Try again in ten minutes."))
    try:
        tournament.job = jobs.start(seat, {"tournament_id": tournament.pk, "seed": _seed(tournament)}).pk
    except jobs.JobError as error:
        raise ValidationError(str(error)) from None


def _seed(tournament: Tournament) -> int:
    return randomness.source("seating", tournament.pk, tournament.revision).getrandbits(48)


def _check_seatable(schedule: Schedule) -> None:
    if not schedule.open_rounds:
        raise ValidationError(gettext("Every round has begun, so none is left to seat."))
    if len(schedule.active) < SEATS:
        raise ValidationError(
            gettext("A table needs ten players, and the tournament has %(count)d.") % {"count": len(schedule.active)}
        )


def seat(progress: jobs.Progress, tournament_id: int, seed: int) -> None:
    """The job. If the tournament changes while it works, it starts over."""
    while tournament := Tournament.objects.filter(pk=tournament_id).first():
        schedule = Schedule(tournament)
        try:
            _check_seatable(schedule)
            draw = schedule.draw()
            rounds = seat_players(draw, seed, lambda share: progress(share, 1))
        except ValidationError as error:
            raise jobs.JobError(error.messages[0]) from None
        except MustMeet as clash:
            names = {pk: str(entrant) for pk, entrant in schedule.entrants.items()}
            raise jobs.JobError(clash.explain(names.__getitem__)) from None
        with editing(tournament) as now:
            if now.draw() == draw:
                drop(tournament.fixtures.filter(round__gte=now.open_rounds.start))
                _store(tournament, now.open_rounds.start, rounds)
                tournament.needs_seating = False
                return


def _store(tournament: Tournament, first: int, rounds: list[Round]) -> None:
    fixtures = Fixture.objects.bulk_create(
        Fixture(tournament=tournament, round=number, number=at + 1)
        for number, tables in enumerate(rounds, first)
        for at in range(len(tables))
    )
    Assignment.objects.bulk_create(
        Assignment(fixture=fixture, seat=seat, entrant_id=entrant)
        for fixture, table in zip(fixtures, (table for tables in rounds for table in tables), strict=True)
        for seat, entrant in enumerate(table, 1)
    )


def set_final(tournament: Tournament, finalists: Sequence[Entrant], games: int) -> None:
    """Until its first game begins, it can be set again. With no games, there is no final."""
    with editing(tournament) as schedule:
        if schedule.final_begun:
            raise ValidationError(gettext("The final has begun."))
        drop(tournament.fixtures.filter(round__gt=tournament.rounds))
        if not games:
            return
        if not schedule.qualified:
            raise ValidationError(gettext("The final is set once every round has been played."))
        players = tuple(entrant.pk for entrant in schedule.active if entrant in finalists)
        if len(players) != SEATS:
            raise ValidationError(gettext("Choose ten finalists, not %(count)d.") % {"count": len(players)})
        _store(tournament, tournament.rounds + 1, seat_players(Draw(players, games), _seed(tournament)))
