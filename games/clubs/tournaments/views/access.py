"""What every page of a tournament shares."""

from __future__ import annotations

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from games.clubs.tournaments.schedule import Schedule, round_title, stamp
from games.clubs.views.access import Visit


def schedule_of(visit: Visit, tournament_id: int) -> Schedule:
    return Schedule(get_object_or_404(visit.club.tournaments, pk=tournament_id))


def show(visit: Visit, schedule: Schedule, page: str, **context: Any) -> HttpResponse:
    tournament = schedule.tournament
    shared = {
        "tab": "tournaments",
        "part": page,
        "tournament": tournament,
        "schedule": schedule,
        "hidden_title": tournament.hidden_from and round_title(tournament, tournament.hidden_from),
    }
    return visit.render(f"clubs/tournaments/{page}.html", shared | context)


def live(visit: Visit, tournament_id: int) -> tuple[Schedule, str]:
    """The stamp is read before all else, so that a change in between makes the page ask again."""
    schedule = schedule_of(visit, tournament_id)
    return schedule, stamp(schedule.tournament)
