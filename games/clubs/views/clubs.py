"""The list of clubs, a club's own page, and its settings."""

from __future__ import annotations

from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from games.clubs import selectors
from games.clubs.forms.clubs import ClubForm, ReportForm, StaffForm
from games.clubs.models import Club, ClubGame, LinkRequest, Player, Staff
from games.clubs.names import key_of
from games.clubs.services import clubs

from .access import Visit, errors_as_messages, errors_on, for_accounts, for_anyone, for_organisers

CLUBS_A_PAGE = 30
LEADERS_SHOWN, GAMES_SHOWN = 10, 5


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    def counted(model: type[ClubGame | Player]) -> Coalesce:
        rows = model.objects.filter(club=OuterRef("pk")).order_by().values("club_id")
        return Coalesce(Subquery(rows.annotate(count=Count("*")).values("count")), 0)

    every = Club.objects.annotate(game_count=counted(ClubGame), player_count=counted(Player)).order_by(
        "-game_count", "pk"
    )
    search = request.GET.get("q", "").replace("\0", "").strip()[:100]
    own = every.none()
    if isinstance(user := request.user, User) and not search:
        posts, entries = (model.objects.filter(user=user).values("club_id") for model in (Staff, Player))
        own = every.filter(Q(pk__in=posts) | Q(pk__in=entries, closed=None))
    found = every.filter(closed=None, search_key__contains=key_of(search)).exclude(pk__in=[club.pk for club in own])
    page = Paginator(found, CLUBS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "clubs/index.html", {"own": own, "page": page, "search": search})


@login_required
def found(request: HttpRequest) -> HttpResponse:
    form = ClubForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with errors_on(form):
            return redirect(clubs.found(cast(User, request.user), **form.cleaned_data))
    return render(request, "clubs/found.html", {"form": form})


@require_safe
@for_anyone
def home(visit: Visit) -> HttpResponse:
    club, season = visit.club, selectors.current_season(visit.club)
    staff = list(club.staff.select_related("user").order_by("-role", "since"))
    context = {
        "tab": "home",
        "season": season,
        "table": selectors.season_table(season)[:LEADERS_SHOWN] if season else [],
        "me": selectors.player_of(club, visit.request.user),
        "games": selectors.games_seen(club, visit.rights).order_by(*selectors.LATEST_FIRST)[:GAMES_SHOWN],
        "staff": staff,
        "unorganised": not any(member.role == Staff.Role.ORGANISER for member in staff),
        "has_players": club.players.exists(),
        "waiting": visit.rights.organises and LinkRequest.objects.filter(player__club=club).count(),
    }
    return visit.render("clubs/home.html", context)


@for_organisers
def settings(visit: Visit) -> HttpResponse:
    club, appointing = visit.club, "account" in visit.request.POST
    details = ClubForm(
        None if appointing else visit.posted, initial={name: getattr(club, name) for name in ClubForm.base_fields}
    )
    staff_form = StaffForm(visit.posted if appointing else None)
    if details.is_valid():
        with errors_on(details):
            clubs.describe(club, visit.user, **details.cleaned_data)
            messages.success(visit.request, gettext("Saved."))
            return redirect(club)
    if staff_form.is_valid():
        with errors_on(staff_form):
            user = staff_form.cleaned_data["account"]
            clubs.appoint(club, user, staff_form.cleaned_data["post"])
            return redirect(club) if user == visit.user else redirect("clubs:settings", club.pk)
    context = {
        "tab": "settings",
        "details": details,
        "staff_form": staff_form,
        "staff": club.staff.select_related("user").order_by("-role", "since"),
        "can_delete": clubs.can_delete(club),
    }
    return visit.render("clubs/settings.html", context)


@require_POST
@for_anyone
def dismiss(visit: Visit, user_id: int) -> HttpResponse:
    """Anyone may give up their own post."""
    own = visit.request.user.pk == user_id
    if not (own or visit.rights.organises):
        return visit.render("clubs/forbidden.html", status=403)
    with errors_as_messages(visit.request):
        clubs.dismiss(visit.club, get_object_or_404(User, pk=user_id))
    return redirect(visit.club) if own else redirect("clubs:settings", visit.club.pk)


@require_POST
@for_organisers
def delete(visit: Visit) -> HttpResponse:
    with errors_as_messages(visit.request):
        clubs.delete(visit.club)
        messages.success(visit.request, gettext("The club is deleted."))
        return redirect("clubs:index")
    return redirect(visit.club)


@for_accounts
def report(visit: Visit) -> HttpResponse:
    form = ReportForm(visit.posted)
    if form.is_valid():
        with errors_on(form):
            clubs.report(visit.club, visit.user, form.cleaned_data["note"])
            messages.success(visit.request, gettext("Thank you. The site's moderators will look at it."))
            return redirect(visit.club)
    return visit.render("clubs/report.html", {"form": form})
