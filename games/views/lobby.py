"""The front page, and the ways of starting to play from it."""

from dataclasses import asdict, replace
from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import limits
from accounts.addresses import client_address
from accounts.identity import become_guest, person
from accounts.models import User
from games.bots.strengths import NORMAL
from games.engine import DEFAULT_VARIANT, Refusal, every_way
from games.forms.entry import CodeForm, GuestForm, NewTableForm, unnamed_guest
from games.forms.practice import VARIANTS as PRACTICE_VARIANTS
from games.forms.practice import PracticeForm
from games.forms.setups import ModeForm
from games.models import Table
from games.selectors.lobby import (
    PLAYING,
    WAITING,
    Filter,
    fullest_open_tables,
    has_played,
    own_tables,
    running_practice,
)
from games.selectors.lobby_html import draw_list
from games.selectors.progress import unread_voids
from games.selectors.setups import USUAL_PLAYERS, VARIANT, Setup
from games.services import tables
from games.services.moderation import switches
from games.services.practice import Practice
from games.texts import words
from games.texts.guides import GUIDES, guide_for
from games.texts.refusals import sentence

from .access import refused
from .once import open_once
from .setup_parts import explains, linked_setup

QUICK_PLAY_TRIES = 5


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    wanted = Filter.of(request.GET.get("variant"), request.GET.get("status"))
    user = person(request)
    variants = {"": gettext("All"), **words.VARIANTS}
    statuses = {"": gettext("Any status"), WAITING: gettext("Open"), PLAYING: words.STATUSES[PLAYING]}
    context = {
        "parts": draw_list(wanted, request.LANGUAGE_CODE).values(),
        "query": _query(wanted),
        "variant_tabs": [
            (name, _query(replace(wanted, variant=k)), k == wanted.variant) for k, name in variants.items()
        ],
        "status_tabs": [(name, _query(replace(wanted, status=k)), k == wanted.status) for k, name in statuses.items()],
        "own_tables": own_tables(user) if user else [],
        "voids": unread_voids(user) if user else [],
        "has_played": user and has_played(user),
        "code_form": CodeForm(),
        "guides": GUIDES.values(),
    }
    return render(request, "lobby/lobby.html", context)


def _query(wanted: Filter) -> str:
    query = urlencode({key: value for key, value in asdict(wanted).items() if value})
    return query and f"?{query}"


@require_http_methods(["GET", "HEAD", "POST"])
def practice(request: HttpRequest) -> HttpResponse:
    """The page of choices. A post that makes none deals at once."""
    posted = request.method == "POST"
    form = PracticeForm(request.POST if posted else None, (request.POST if posted else request.GET).get("variant"))
    if form.is_valid():
        chosen = form.cleaned_data
        wanted = Practice(form.rules, chosen["card"] or None, chosen["strength"] or NORMAL)
        try:
            user = person(request) or become_guest(request, unnamed_guest())
            _count_new_table(request, user)
            return redirect(tables.create_practice(user, wanted if any(chosen.values()) else None))
        except ValidationError as error:
            return refused(request, Refusal("too_fast", text=error.messages[0]))
        except Refusal as refusal:
            return refused(request, refusal)
    visitor = person(request)
    context = {
        "form": form,
        "variants": [(key, words.VARIANTS[key]) for key in PRACTICE_VARIANTS],
        "description": words.VARIANT_DESCRIPTIONS[form.rules.key],
        "running": visitor and running_practice(visitor),
    }
    try:
        tables.check_may_choose(visitor or User(is_guest=True), form.rules, practice=True)
    except Refusal as refusal:
        context["locked"] = sentence(refusal)
    return render(request, "tables/practice.html", context)


@require_POST
def quick_play(request: HttpRequest) -> HttpResponse:
    user = request.user
    if not user.is_authenticated:
        if switches.current().signups_closed:
            text = gettext("A public table needs an account, and sign-ups are closed for now.")
            messages.info(request, text)
            return redirect_to_login(reverse("lobby"))
        messages.info(request, gettext("A public table needs an account. It takes a minute."))
        return redirect_to_login(reverse("lobby"), reverse("account_signup"))
    try:
        return redirect(_join_fullest(user) or _open(request, user))
    except Refusal as refusal:
        return refused(request, refusal)


def _join_fullest(user: User) -> Table | None:
    for table in fullest_open_tables(user)[:QUICK_PLAY_TRIES]:
        try:
            tables.join(table, user)
        except Refusal:
            # It filled up or started just now. A reason that concerns the person is given when opening a table.
            continue
        return table
    return None


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def new_table(request: HttpRequest) -> HttpResponse:
    assert request.user.is_authenticated
    form = NewTableForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return redirect(_open(request, request.user, **form.cleaned_data))
        except Refusal as refusal:
            form.add_error(None, sentence(refusal))
    return render(request, "tables/new_table.html", {"form": form, "guide": GUIDES[DEFAULT_VARIANT.key]})


@require_http_methods(["GET", "HEAD", "POST"])
@explains
def new_friends(request: HttpRequest) -> HttpResponse:
    """With the suggested deck, or with the setup that the address holds."""
    setup = linked_setup(request) or Setup.of(USUAL_PLAYERS)
    form, mode_form = GuestForm(request), ModeForm("", request.POST if request.method == "POST" else None)
    if mode_form.is_valid() and (user := form.identify()):
        mode = mode_form.cleaned_data["mode"]
        try:
            return redirect(_open(request, user, VARIANT.key, public=False, mode=mode, setup=setup))
        except Refusal as refusal:
            form.add_error(None, sentence(refusal))
    context = {"form": form, "mode_form": mode_form, "setup": setup, "guide": GUIDES[VARIANT.key]}
    return render(request, "tables/new_friends.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def new_room(request: HttpRequest, variant: str) -> HttpResponse:
    guide = next((guide_for(way) for way in every_way() if way.key == variant and not way.online), None)
    if guide is None:
        raise Http404
    if not (guide.variant.guests_create or request.user.is_authenticated):
        messages.info(request, gettext("The game master needs an account. The players do not."))
        return redirect_to_login(request.path)
    form = GuestForm(request)
    if user := form.identify():
        try:
            return redirect(_open(request, user, variant, public=False, mode=guide.variant.mode))
        except Refusal as refusal:
            form.add_error(None, sentence(refusal))
    return render(request, "tables/new_room.html", {"form": form, "guide": guide})


def _open(
    request: HttpRequest,
    user: User,
    variant: str = DEFAULT_VARIANT.key,
    *,
    public: bool = True,
    name: str = "",
    mode: str = "",
    setup: Setup | None = None,
) -> Table:
    def create() -> Table:
        _count_new_table(request, user)
        settings, deck = (setup.settings, setup.cards) if setup else (None, ())
        return tables.create_table(user, variant, public=public, name=name, mode=mode, settings=settings, deck=deck)

    return open_once(request, user, create)


def _count_new_table(request: HttpRequest, user: User) -> None:
    """A guest can be made anew at will, so guests count by address."""
    if not limits.allow("table", client_address(request) if user.is_guest else user.pk):
        text = gettext("Too many tables were opened just now. Try again in ten minutes.")
        raise Refusal("too_fast", text=text)
