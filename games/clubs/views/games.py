"""A club's games: the list, one game with its log, and the form that enters or corrects one."""

from __future__ import annotations

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.identity import person
from games.clubs import points, selectors
from games.clubs.forms.games import GameForm
from games.clubs.log import told
from games.clubs.models import ClubGame
from games.clubs.sheets import SIDE_OF, VOID, ZERO
from games.selectors.privacy import games_open_to

from .access import Visit, errors_on, for_anyone, for_judges

GAMES_A_PAGE = 40


@require_safe
@for_anyone
def index(visit: Visit) -> HttpResponse:
    games, season = selectors.games_seen(visit.club, visit.rights), visit.asked_season()
    games = (games.filter(season=season) if season else games).order_by(*selectors.LATEST_FIRST)
    page = Paginator(games, GAMES_A_PAGE).get_page(visit.request.GET.get("page"))
    context = {"tab": "games", "page": page, "season": season, "seasons": visit.club.seasons.all()}
    return visit.render("clubs/games.html", context)


@require_safe
@for_anyone
def game(visit: Visit, game_id: int) -> HttpResponse:
    game = get_object_or_404(selectors.games_seen(visit.club, visit.rights), pk=game_id)
    names = dict(game.rows.values_list("player_id", "player__name"))
    context = {
        "tab": "games",
        "game": game,
        "scored": game.season and game.winner != VOID,
        "seats": [(line, names.get(line.row.player), SIDE_OF[line.row.role]) for line in _lines(game)],
        "log": [(entry, told(entry)) for entry in game.corrections.select_related("by").reverse()],
        "replay": game.game_id and games_open_to(person(visit.request)).filter(pk=game.game_id).exists(),
    }
    return visit.render("clubs/game.html", context)


def _lines(game: ClubGame) -> list[points.Line]:
    """Compensation depends on all the season's games of whoever was killed first."""
    sheet, season = selectors.sheet_of(game), game.season
    if season is None:
        return [points.line(sheet, row, points.Scoring()) for row in sheet.rows]
    killed = [row.player for row in sheet.rows if row.first_killed]
    theirs = season.games.filter(hidden=False, rows__player__in=killed).distinct()
    rates = {one.player: one.rate for one in selectors.table_of(game.club, theirs, season.scoring)}
    return [points.line(sheet, row, season.scoring, rates.get(row.player, ZERO)) for row in sheet.rows]


@for_judges
def enter(visit: Visit, game_id: int | None = None) -> HttpResponse:
    game = None if game_id is None else get_object_or_404(visit.club.games, pk=game_id)
    form = GameForm(visit.club, visit.posted, game=game)
    if season := not game and visit.asked_season():
        form.initial["season"] = season
    if form.is_valid():
        with errors_on(form):
            saved = form.save(visit.user)
            messages.success(visit.request, gettext("The game is saved."))
            return redirect(saved)
    return visit.render("clubs/game_form.html", {"tab": "games", "form": form, "game": game})
