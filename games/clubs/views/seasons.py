"""A season's table, and its settings."""

from __future__ import annotations

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from games.clubs import selectors
from games.clubs.forms.seasons import SeasonForm
from games.clubs.models import Season
from games.clubs.services import clubs

from .access import Visit, errors_as_messages, for_anyone, for_organisers


@require_safe
@for_anyone
def standings(visit: Visit, season_id: int | None = None) -> HttpResponse:
    club = visit.club
    season = selectors.current_season(club) if season_id is None else get_object_or_404(club.seasons, pk=season_id)
    context = {
        "tab": "standings",
        "season": season,
        "seasons": club.seasons.all(),
        "table": selectors.season_table(season) if season else [],
        "me": selectors.player_of(club, visit.request.user),
    }
    return visit.render("clubs/season.html", context)


@for_organisers
def edit(visit: Visit, season_id: int | None = None) -> HttpResponse:
    club = visit.club
    season = Season(club=club) if season_id is None else get_object_or_404(club.seasons, pk=season_id)
    form = SeasonForm(visit.posted, instance=season)
    if form.is_valid():
        clubs.save_season(season)
        return redirect(season)
    context = {"tab": "standings", "form": form, "season": season, "empty": season.pk and not season.games.exists()}
    return visit.render("clubs/season_form.html", context)


@require_POST
@for_organisers
def delete(visit: Visit, season_id: int) -> HttpResponse:
    with errors_as_messages(visit.request):
        clubs.delete_season(get_object_or_404(visit.club.seasons, pk=season_id))
    return redirect("clubs:standings", visit.club.pk)
