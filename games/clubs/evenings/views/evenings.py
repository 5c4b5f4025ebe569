"""A club's evenings: the list, one evening with its sign-ups, and the form that announces one."""

from __future__ import annotations

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from games.clubs import selectors
from games.clubs.evenings import announcements, rooms
from games.clubs.evenings.calendar import calendar_file
from games.clubs.evenings.forms import EveningForm, NameForm
from games.clubs.evenings.models import Evening
from games.clubs.evenings.ways import ways
from games.clubs.views.access import (
    Visit,
    errors_as_messages,
    errors_on,
    for_accounts,
    for_anyone,
    for_judges,
    for_organisers,
)
from games.templatetags.ui import absolute_url

PAST_A_PAGE = 20


def _evening(visit: Visit, evening_id: int) -> Evening:
    return get_object_or_404(visit.club.evenings, pk=evening_id)


@require_safe
@for_anyone
def index(visit: Visit) -> HttpResponse:
    coming = [evening.pk for evening in announcements.coming(visit.club)]
    every = visit.club.evenings.annotate(signed_up=Count("sign_ups"))
    past = every.exclude(pk__in=coming).order_by("-starts", "-pk")
    context = {
        "tab": "evenings",
        "coming": every.filter(pk__in=coming).order_by("starts", "pk"),
        "page": Paginator(past, PAST_A_PAGE).get_page(visit.request.GET.get("page")),
        "rooms": rooms.open_to(visit.club.rooms.all(), visit.request.user, visit.rights),
    }
    return visit.render("clubs/evenings/index.html", context)


@require_safe
@for_anyone
def evening(visit: Visit, evening_id: int) -> HttpResponse:
    evening, user = _evening(visit, evening_id), visit.request.user
    games = selectors.games_seen(visit.club, visit.rights).filter(game__table__in=evening.rooms.values("table"))
    context = {
        "tab": "evenings",
        "evening": evening,
        "way": ways().get(evening.variant),
        "sign_ups": evening.sign_ups.select_related("player", "user"),
        "signed_up": isinstance(user, User) and announcements.sign_ups_of(evening, user).exists(),
        "rooms": rooms.open_to(evening.rooms.all(), user, visit.rights),
        "games": games.order_by("pk"),
        "names": visit.club.players.filter(active=True) if visit.rights.judges else (),
    }
    return visit.render("clubs/evenings/evening.html", context)


@for_organisers
def edit(visit: Visit, evening_id: int | None = None) -> HttpResponse:
    evening = Evening(club=visit.club) if evening_id is None else _evening(visit, evening_id)
    form = EveningForm(evening, visit.posted)
    if form.is_valid():
        with errors_on(form):
            announcements.save(form.filled(), visit.user)
            return redirect(evening)
    return visit.render("clubs/evenings/evening_form.html", {"tab": "evenings", "form": form, "evening": evening})


@require_POST
@for_organisers
def cancel(visit: Visit, evening_id: int) -> HttpResponse:
    evening = _evening(visit, evening_id)
    announcements.set_cancelled(evening, cancelled="restore" not in visit.request.POST)
    return redirect(evening)


@require_POST
@for_accounts
def sign_up(visit: Visit, evening_id: int) -> HttpResponse:
    evening = _evening(visit, evening_id)
    with errors_as_messages(visit.request):
        if "withdraw" in visit.request.POST:
            announcements.strike(evening, announcements.sign_ups_of(evening, visit.user))
        else:
            announcements.sign_up(evening, visit.user)
            messages.success(visit.request, gettext("You are signed up."))
    return redirect(evening)


@require_POST
@for_judges
def add_sign_up(visit: Visit, evening_id: int) -> HttpResponse:
    evening, form = _evening(visit, evening_id), NameForm(visit.posted)
    if form.is_valid():
        with errors_as_messages(visit.request):
            announcements.sign_up_player(evening, form.cleaned_data["name"])
    else:
        messages.error(visit.request, " ".join(map(str, form.errors["name"])))
    return redirect(evening)


@require_POST
@for_judges
def strike_sign_up(visit: Visit, evening_id: int, sign_up_id: int) -> HttpResponse:
    evening = _evening(visit, evening_id)
    announcements.strike(evening, evening.sign_ups.filter(pk=sign_up_id))
    return redirect(evening)


@require_safe
@for_anyone
def calendar(visit: Visit, evening_id: int) -> HttpResponse:
    evening = _evening(visit, evening_id)
    content = calendar_file(evening, absolute_url(visit.request, evening.get_absolute_url()))
    download = {"Content-Disposition": f'attachment; filename="evening-{evening.local_start:%Y-%m-%d}.ics"'}
    return HttpResponse(content, content_type="text/calendar; charset=utf-8", headers=download)
