"""A room's projector page."""

from __future__ import annotations

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.addresses import client_address
from accounts.identity import person
from games.forms.screen import ScreenKeyForm
from games.models import Table
from games.selectors.screens import giver_of
from games.services import guesses

from .access import invitation_url, with_table


@require_safe
@with_table
def screen(request: HttpRequest, table: Table) -> HttpResponse:
    user = person(request)
    form = ScreenKeyForm(request.GET if "key" in request.GET else None)
    key = form.cleaned_data["key"] if form.is_valid() else ""
    if key and giver_of(table.pk, key) is None:
        guesses.count_wrong(client_address(request))
        form.add_error("key", gettext("That is not this room's projector key. Ask the host for it."))
        key = ""
    if not (key or table.spectators or (user and table.seats.filter(user=user, left=False).exists())):
        return render(request, "tables/screen_key.html", {"form": form})
    context = {"table": table, "screen": True, "screen_key": key, "invitation": invitation_url(request, table)}
    return render(request, "games/table.html", context)
