"""Settings: a table's rules, who may come, and its deck."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from accounts.identity import person
from accounts.models import User
from games.engine import Refusal
from games.forms.deck import DeckForm
from games.forms.rules import SettingsForm
from games.models import Table
from games.selectors.setups import Setup
from games.services import tables
from games.texts.guides import GUIDES
from games.texts.refusals import sentence

from .access import with_table
from .setup_editor import edit_table
from .setup_parts import LOOKING
from .setups import show


@require_http_methods(["GET", "HEAD", "POST"])
@with_table
def table_settings(request: HttpRequest, table: Table) -> HttpResponse:
    editor, read_only = _editor(request, table)
    form = SettingsForm(table, request.POST if editor and request.method == "POST" else None)
    if editor and form.is_valid():
        variant = form.cleaned_data["variant"]
        try:
            cards = table.deck if variant == table.variant else ()
            columns = form.chosen_columns()
            tables.change_rules(
                table, editor, variant, form.chosen_settings(), cards, mode=form.chosen_mode(), **columns
            )
        except Refusal as refusal:
            form.add_error(None, sentence(refusal))
        else:
            edit_deck = "edit_deck" in request.POST and GUIDES[variant].has_own_deck
            return redirect("table_deck" if edit_deck else "table", table.code)
    context = {"table": table, "form": form, "options": form.options(editor), "read_only": read_only}
    return render(request, "tables/settings.html", context, status=_status(request, editor))


@require_http_methods(["GET", "HEAD", "POST"])
@with_table
def deck(request: HttpRequest, table: Table) -> HttpResponse:
    if not GUIDES[table.variant].has_own_deck:
        raise Http404
    editor, read_only = _editor(request, table)
    if table.rules.presets:
        if editor:
            return edit_table(request, table, editor)
        if "players" in request.POST:
            response = edit_table(request, table, None, read_only)
        else:
            response = show(request, Setup.at(table), table=table, read_only=read_only)
        response.status_code = 200 if request.POST.get("do") in LOOKING else _status(request, None)
        return response
    form = DeckForm(table, _players(request, table), request.POST if editor and request.method == "POST" else None)
    if editor and form.is_valid():
        try:
            tables.change_rules(table, editor, table.variant, table.settings, form.cleaned_data["deck"])
        except Refusal as refusal:
            form.add_error(None, sentence(refusal))
        else:
            if "preset" not in request.POST:
                return redirect(table)
            messages.success(request, gettext("The deck is saved."))
            return redirect(reverse("table_deck", args=[table.code], query={"players": form.cleaned_data["players"]}))
    context = {"table": table, "form": form, "read_only": read_only}
    return render(request, "tables/deck.html", context, status=_status(request, editor))


def _editor(request: HttpRequest, table: Table) -> tuple[User | None, str]:
    """The person who may change the rules now, or else why this visitor may not."""
    user = person(request)
    if user:
        # A host who lost the table by being away gets it back by coming here.
        tables.note_nearby(table.code, user)
        table.refresh_from_db(fields=["creator"])
    if user is None or user.pk != table.creator_id:
        return None, gettext("Only the table's creator can change these settings.")
    if table.status == Table.Status.PLAYING:
        return None, gettext("Nothing can be changed during a game.")
    return user, ""


def _status(request: HttpRequest, editor: User | None) -> int:
    return 403 if request.method == "POST" and editor is None else 200


def _players(request: HttpRequest, table: Table) -> int:
    try:
        return int(request.GET["players"])
    except (KeyError, ValueError):
        return table.seats.filter(left=False).count() - 1
