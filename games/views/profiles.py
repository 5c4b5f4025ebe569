"""Profiles, game history and the rating list."""

from __future__ import annotations

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.levels import level_of
from accounts.models import User
from accounts.models.user import duration
from games.selectors import progress
from games.texts import words

CHART_WIDTH, CHART_HEIGHT = 600, 160


@dataclass
class Chart:
    points: str
    first: int
    last: int
    low: int
    high: int
    games: int


def chart_of(ratings: list[int]) -> Chart | None:
    if len(ratings) < 2:
        return None
    low, high = min(ratings), max(ratings)
    points = (
        (CHART_WIDTH * index / (len(ratings) - 1), CHART_HEIGHT * (high - rating) / (high - low or 1))
        for index, rating in enumerate(ratings)
    )
    return Chart(" ".join(f"{x:.1f},{y:.1f}" for x, y in points), ratings[0], ratings[-1], low, high, len(ratings) - 1)


def _account(pk: int) -> User:
    return get_object_or_404(User, pk=pk, is_guest=False, is_active=True)


@require_safe
def profile(request: HttpRequest, pk: int) -> HttpResponse:
    player = _account(pk)
    record = progress.record_of(player)
    groups = (
        ("variant", gettext("By variant"), words.VARIANTS),
        ("side", gettext("By side"), words.SIDES),
        ("role", gettext("By role"), words.ROLES),
    )
    context = {
        "player": player,
        "own": player == request.user,
        "level": level_of(player.xp),
        "place": progress.place_of(player),
        "time_played": duration(player.seconds_played),
        "total": record.total,
        "groups": [
            (title, [(names[key], tally) for key, tally in record.by.get(by, {}).items()])
            for by, title, names in groups
        ],
        "chart": chart_of(progress.rating_history(player)),
        "history": progress.history_of(player, private_too=player == request.user),
    }
    return render(request, "progress/profile.html", context)


@require_safe
def history(request: HttpRequest, pk: int) -> HttpResponse:
    player, before = _account(pk), request.GET.get("before", "")
    older_than = int(before) if before.isascii() and before.isdigit() and len(before) < 18 else None
    games = progress.history_of(player, private_too=player == request.user, before=older_than)
    return render(request, "progress/history.html", {"player": player, "own": player == request.user, "history": games})


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    page = Paginator(progress.ranked(), progress.LEADERS_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "leaders": [(place, user, level_of(user.xp).number) for place, user in enumerate(page, page.start_index())],
        "place": progress.place_of(request.user) if isinstance(request.user, User) else None,
    }
    return render(request, "progress/leaderboard.html", context)
