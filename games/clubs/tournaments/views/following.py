"""The pages that anyone can follow a tournament on."""

from __future__ import annotations

from dataclasses import dataclass

from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.clubs import selectors
from games.clubs.files.writing import standings_csv
from games.clubs.points import Standing
from games.clubs.tournaments.models import LATEST_FIRST
from games.clubs.tournaments.schedule import Schedule
from games.clubs.views.access import Visit, for_anyone
from games.clubs.views.files import csv_response
from games.templatetags.ui import absolute_url
from games.views.tables import qr_picture

from .access import live, schedule_of, show


@dataclass(frozen=True, slots=True)
class Stage:
    key: str
    title: str
    table: list[Standing]


def stages(schedule: Schedule, *, with_hidden: bool) -> list[Stage]:
    """Those that have a result to show, the final first."""
    final = schedule.standings(final=True, with_hidden=with_hidden) if schedule.final else []
    title = gettext("Before the final") if final else gettext("Standings")
    both = (
        Stage("final", gettext("The final"), final),
        Stage("rounds", title, schedule.standings(with_hidden=with_hidden)),
    )
    return [stage for stage in both if stage.table]


@require_safe
@for_anyone
def index(visit: Visit) -> HttpResponse:
    tournaments = visit.club.tournaments.annotate(players=Count("entrants", filter=Q(entrants__withdrawn=False)))
    ordered = tournaments.order_by(*LATEST_FIRST)
    return visit.render("clubs/tournaments/index.html", {"tab": "tournaments", "tournaments": ordered})


@require_safe
@for_anyone
def overview(visit: Visit, tournament_id: int) -> HttpResponse:
    schedule, stamp = live(visit, tournament_id)
    by_player = {str(entrant.player_id): entrant for entrant in schedule.entrants.values()}
    if asked := by_player.get(visit.request.GET.get("player", "")):
        return redirect("tournaments:player", visit.club.pk, tournament_id, asked.player_id)
    me = selectors.player_of(visit.club, visit.request.user)
    entrant = by_player.get(str(me.pk)) if me else None
    return show(
        visit,
        schedule,
        "overview",
        stamp=stamp,
        me=me,
        entrant=entrant,
        turn=entrant and schedule.next_turn(entrant),
        stages=stages(schedule, with_hidden=bool(visit.rights.post)),
    )


@require_safe
@for_anyone
def player(visit: Visit, tournament_id: int, player_id: int) -> HttpResponse:
    schedule, stamp = live(visit, tournament_id)
    # A correction can put someone in a game who never entered.
    player = get_object_or_404(visit.club.players, pk=player_id)
    entrant = next((one for one in schedule.entrants.values() if one.player_id == player_id), None)
    totals = [
        (stage, standing)
        for stage in stages(schedule, with_hidden=bool(visit.rights.post))
        for standing in stage.table
        if standing.player == player_id
    ]
    turns = {"turns": schedule.turns(entrant), "turn": schedule.next_turn(entrant)} if entrant else {}
    return show(visit, schedule, "player", stamp=stamp, player=player, entrant=entrant, totals=totals, **turns)


@require_safe
@for_anyone
def seating(visit: Visit, tournament_id: int) -> HttpResponse:
    schedule = schedule_of(visit, tournament_id)
    return show(visit, schedule, "seating", fairness=schedule.fairness())


@require_safe
@for_anyone
def cards(visit: Visit, tournament_id: int) -> HttpResponse:
    schedule = schedule_of(visit, tournament_id)
    return show(visit, schedule, "cards", cards=[(entrant, schedule.turns(entrant)) for entrant in schedule.active])


@require_safe
@for_anyone
def projector(visit: Visit, tournament_id: int) -> HttpResponse:
    """The hall sees what the public sees, whoever is signed in at the projector."""
    schedule, stamp = live(visit, tournament_id)
    return show(visit, schedule, "projector", stamp=stamp, stages=stages(schedule, with_hidden=False))


@require_safe
@for_anyone
def qr_code(visit: Visit, tournament_id: int) -> HttpResponse:
    return qr_picture(absolute_url(visit.request, schedule_of(visit, tournament_id).tournament.get_absolute_url()))


@require_safe
@for_anyone
def standings_file(visit: Visit, tournament_id: int) -> HttpResponse:
    schedule, final = schedule_of(visit, tournament_id), visit.request.GET.get("stage") == "final"
    table = schedule.standings(final=final, with_hidden=bool(visit.rights.post))
    return csv_response(
        standings_csv(table), schedule.tournament, gettext("The final") if final else gettext("Standings")
    )


@require_safe
@never_cache
@for_anyone
def stamp(visit: Visit, tournament_id: int) -> HttpResponse:
    return HttpResponse(live(visit, tournament_id)[1], content_type="text/plain")
