"""The setup editor: by itself, on a saved setup, or on a table's. A link in the address fills it in."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from accounts.models import User
from games.engine import Refusal
from games.forms.setup_link import query_of
from games.forms.setups import ModeForm, SetupForm, SetupNameForm
from games.models import SavedSetup, Table
from games.selectors.setups import PLAYERS, USUAL_PLAYERS, Setup, suggested
from games.services import setups, tables
from games.texts.refusals import sentence

from .setup_parts import LOOKING, described, explains, linked_setup, meter, page_or_parts
from .setups import find_own, presets

_SUGGESTED = msgspec.json.encode({players: Counter(suggested(players)) for players in PLAYERS}).decode()


@require_http_methods(["GET", "HEAD", "POST"])
@explains
def new_setup(request: HttpRequest) -> HttpResponse:
    def finish(setup: Setup, kept: SavedSetup | None) -> HttpResponse:
        return redirect(kept or f"{reverse('new_friends')}?{query_of(setup)}")

    return _edit(request, Setup.of(USUAL_PLAYERS), finish)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@explains
def edit_saved(request: HttpRequest, key: str) -> HttpResponse:
    row = find_own(request, key)

    def finish(setup: Setup, kept: SavedSetup | None) -> HttpResponse:
        if not kept:
            setups.change(row, setup)
            messages.success(request, gettext("The setup is saved. Tables that are open keep what they had."))
        return redirect(kept or row)

    return _edit(request, Setup.saved(row), finish, saved=row)


@explains
def edit_table(request: HttpRequest, table: Table, editor: User | None, why_not: str = "") -> HttpResponse:
    """With no `editor`, the right to save went while the page was open. The edits stay on it."""
    mode_form = ModeForm(table.mode, request.POST if request.method == "POST" else None)

    def finish(setup: Setup, kept: SavedSetup | None) -> HttpResponse:
        if editor is None:
            raise Refusal("not_now", text=why_not)
        if not mode_form.is_valid():
            raise Refusal("bad_setting")
        mode = mode_form.cleaned_data["mode"]
        tables.change_rules(table, editor, table.variant, setup.settings, setup.cards, mode=mode)
        return redirect(f"{request.path}?{query_of(setup)}" if kept else table)

    return _edit(request, Setup.at(table), finish, table=table, mode_form=mode_form)


def _edit(
    request: HttpRequest, start: Setup, finish: Callable[[Setup, SavedSetup | None], HttpResponse], **more: Any
) -> HttpResponse:
    """The button named `do` says what a post is for: one of `LOOKING`, to `keep` it, or else to finish."""
    user, asked = request.user, request.POST.get("do")
    start = linked_setup(request) or start
    form = SetupForm(start, request.POST if request.method == "POST" else None)
    name_form = SetupNameForm(request.POST if asked == "keep" else None, initial={"name": request.POST.get("name")})
    setup = form.cleaned_data["setup"] if form.is_valid() else None if form.is_bound else start
    if setup and form.is_bound and asked not in LOOKING:
        try:
            if asked != "keep":
                return finish(setup, None)
            if not user.is_authenticated:
                raise Refusal("account_needed")
            if not name_form.is_valid():
                raise Refusal("bad_name", text=str(name_form.errors["name"][0]))
            kept = setups.keep(user, name_form.cleaned_data["name"], setup)
            messages.success(request, gettext("The setup is saved to your account."))
            return finish(setup, kept)
        except Refusal as refusal:
            form.add_error(None, sentence(refusal))
    own = user.setups.all() if user.is_authenticated else ()
    context = {
        "form": form,
        "name_form": name_form,
        "problem": form.problem(),
        "suggested": _SUGGESTED,
        "suggested_query": query_of(Setup.of((setup or start).players)),
        "presets": presets(),
        "own": [(row, query_of(Setup.saved(row))) for row in own],
        **(described(request, setup) | meter(request, setup) if setup else {}),
        **more,
    }
    return page_or_parts(request, "setups/editor.html", context)
