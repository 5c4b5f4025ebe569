"""The roster, a player's page, and linking an account."""

from __future__ import annotations

from collections import Counter
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from games import engine
from games.clubs import selectors
from games.clubs.chart import chart
from games.clubs.forms.clubs import MergeForm, NamesForm, PlayerForm
from games.clubs.models import GameRow, LinkRequest, Player, Season
from games.clubs.points import Scoring, Standing
from games.clubs.services import clubs, merging, roster
from games.clubs.sheets import VOID

from .access import Visit, errors_as_messages, errors_on, for_accounts, for_anyone, for_organisers

LINES_A_PAGE = 100


@for_anyone
def index(visit: Visit) -> HttpResponse:
    club, form = visit.club, NamesForm(visit.posted)
    if form.is_bound and not visit.rights.judges:
        return visit.render("clubs/forbidden.html", status=403)
    if form.is_valid():
        with errors_on(form):
            added = clubs.add_players(club, form.cleaned_data["names"])
            messages.success(visit.request, gettext("New on the roster: %(count)d.") % {"count": added})
            return redirect("clubs:players", club.pk)
    rows = GameRow.objects.filter(game__club=club, game__hidden=False).exclude(game__winner=VOID)
    played = dict(rows.values_list("player_id").annotate(Count("pk")))
    players = [(player, played.get(player.pk, 0)) for player in club.players.all()]
    requests = LinkRequest.objects.filter(player__club=club).select_related("player", "user").order_by("pk")
    context = {
        "tab": "players",
        "form": form,
        "active": [entry for entry in players if entry[0].active],
        "former": [entry for entry in players if not entry[0].active],
        "requests": requests if visit.rights.organises else (),
    }
    return visit.render("clubs/players.html", context)


@require_safe
@for_anyone
def player(visit: Visit, player_id: int) -> HttpResponse:
    club, user = visit.club, visit.request.user
    player = get_object_or_404(club.players.select_related("user"), pk=player_id)
    played = club.games.filter(hidden=False, rows__player=player)
    seasons = list(club.seasons.filter(pk__in=played.values("season_id")))
    season = visit.asked_season() if "season" in visit.request.GET else next(iter(seasons), None)
    table = selectors.season_table(season) if season else selectors.table_of(club, played, Scoring())
    context = {
        "tab": "players",
        "player": player,
        "season": season,
        "seasons": seasons,
        "me": selectors.player_of(club, user),
        "asked": isinstance(user, User) and player.link_requests.filter(user=user).exists(),
    }
    if standing := next((one for one in table if one.player == player.pk), None):
        context |= _results(visit, standing, season)
    return visit.render("clubs/player.html", context)


def _results(visit: Visit, standing: Standing, season: Season | None) -> dict[str, Any]:
    """Outside a season there are no points, so the chart counts wins."""
    lines = standing.lines()
    played, won = Counter(line.row.role for line in lines), Counter(line.row.role for line in lines if line.won)
    return {
        "standing": standing,
        "chart": chart(lines, [line.total if season else line.result for line in lines]),
        "cards": [(key, played[key], won[key]) for key in engine.ROLES if played[key]],
        "page": Paginator(lines[::-1], LINES_A_PAGE).get_page(visit.request.GET.get("page")),
    }


def _player(visit: Visit, player_id: int) -> Player:
    return get_object_or_404(visit.club.players, pk=player_id)


@for_organisers
def edit(visit: Visit, player_id: int) -> HttpResponse:
    player = _player(visit, player_id)
    form = PlayerForm(visit.posted, initial={"name": player.name, "active": player.active})
    if form.is_valid():
        with errors_on(form):
            roster.edit(player, **form.cleaned_data)
            return redirect(player)
    context = {"form": form, "merge_form": MergeForm(player, None), "can_remove": roster.can_remove(player)}
    return visit.render("clubs/player_form.html", {"tab": "players", "player": player, **context})


@for_organisers
def merge(visit: Visit, player_id: int) -> HttpResponse:
    """Says what will happen, and then does it."""
    player = _player(visit, player_id)
    form = MergeForm(player, visit.posted or visit.request.GET)
    if not form.is_valid():
        return redirect("clubs:edit_player", visit.club.pk, player.pk)
    other = form.cleaned_data["other"]
    if visit.posted:
        with errors_on(form):
            merging.merge(player, other)
            messages.success(visit.request, gettext("The two entries are now one."))
            return redirect(player)
    return visit.render("clubs/merge.html", {"tab": "players", "player": player, "other": other, "form": form})


@require_POST
@for_organisers
def remove(visit: Visit, player_id: int) -> HttpResponse:
    with errors_as_messages(visit.request):
        roster.remove(_player(visit, player_id))
    return redirect("clubs:players", visit.club.pk)


@require_POST
@for_accounts
def ask_to_link(visit: Visit, player_id: int) -> HttpResponse:
    """An organiser needs nobody's consent but their own."""
    player = _player(visit, player_id)
    with errors_as_messages(visit.request):
        (roster.link if visit.rights.organises else roster.ask_to_link)(player, visit.user)
    return redirect(player)


@require_POST
@for_organisers
def answer_link(visit: Visit, request_id: int) -> HttpResponse:
    if asked := LinkRequest.objects.filter(player__club=visit.club, pk=request_id).first():
        with errors_as_messages(visit.request):
            (roster.link if "agree" in visit.request.POST else roster.drop_request)(asked.player, asked.user)
    return redirect("clubs:players", visit.club.pk)


@require_POST
@for_anyone
def unlink(visit: Visit, player_id: int) -> HttpResponse:
    """A person takes back their link or their request, or an organiser takes back consent."""
    player, user = _player(visit, player_id), visit.request.user
    if not isinstance(user, User):
        return visit.render("clubs/forbidden.html", status=403)
    roster.drop_request(player, user)
    if visit.rights.organises or player.user_id == user.pk:
        roster.unlink(player)
    return redirect(player)
