"""A judge takes a table."""

from __future__ import annotations

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from games.clubs.evenings.forms import OwnZoneField
from games.clubs.forms.games import GameForm
from games.clubs.tournaments import judging
from games.clubs.tournaments.schedule import round_title
from games.clubs.views.access import Visit, errors_as_messages, errors_on, for_judges

from .access import schedule_of, show


@require_POST
@for_judges
def console(visit: Visit, tournament_id: int, fixture_id: int) -> HttpResponse:
    tournament = schedule_of(visit, tournament_id).tournament
    with errors_as_messages(visit.request):
        zone = OwnZoneField().clean(visit.request.POST.get("zone"))
        room = judging.open_console(judging.unplayed(tournament, fixture_id), visit.user, zone)
        # The room's own page says who has its console, and offers it to another judge.
        return redirect(room.table if room.table.creator_id == visit.user.pk else room)
    return redirect(tournament)


@for_judges
def paper(visit: Visit, tournament_id: int, fixture_id: int) -> HttpResponse:
    schedule = schedule_of(visit, tournament_id)
    with errors_as_messages(visit.request):
        fixture = judging.unplayed(schedule.tournament, fixture_id)
        form = GameForm(visit.club, visit.posted, players=judging.players_of(fixture))
        if form.is_valid():
            with errors_on(form):
                judging.enter_from_paper(fixture, form.sheet, visit.user)
                messages.success(visit.request, gettext("The game is saved."))
                return redirect(schedule.tournament)
        title = round_title(schedule.tournament, fixture.round)
        return show(visit, schedule, "paper", form=form, fixture=fixture, round_title=title)
    return redirect(schedule.tournament)
