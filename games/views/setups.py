"""Setups that are shared or saved: opening one, listing one's own, and reporting a name."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.identity import become_guest, person
from games.engine import Refusal
from games.forms.entry import unnamed_guest
from games.forms.setup_link import query_of
from games.forms.setups import SetupNameForm, SetupReportForm
from games.models import SavedSetup
from games.selectors.setups import VARIANT, Setup
from games.services import setups
from games.services.moderation import reports
from games.templatetags.ui import absolute_url
from games.texts import words
from games.texts.refusals import sentence

from .setup_parts import described, explains, linked_setup, meter, page_or_parts


def presets() -> list[dict[str, Any]]:
    return [
        {
            "name": words.lazily(preset.name),
            "description": words.lazily(preset.description),
            "players": preset.players,
            "cards": list(dict.fromkeys(preset.cards)),
            "query": query_of(Setup.preset(preset)),
        }
        for preset in VARIANT.presets
    ]


def find_saved(key: str) -> SavedSetup:
    rows = SavedSetup.objects.select_related("owner").filter(owner__is_active=True)
    if not (key.isascii() and key.isalnum() and (row := rows.filter(key=key.lower()).first())):
        text = gettext("No setup has this link. It was copied wrongly, or its owner has deleted the setup.")
        raise Refusal("no_setup", text=text)
    return row


def find_own(request: HttpRequest, key: str) -> SavedSetup:
    row = find_saved(key)
    if row.owner_id != request.user.pk:
        raise Refusal("not_yours", text=gettext("Only its owner can change this setup. You can edit a copy."))
    return row


def show(request: HttpRequest, setup: Setup, **more: Any) -> HttpResponse:
    context = described(request, setup) | meter(request, setup) | more
    return page_or_parts(request, "setups/setup.html", context)


@require_safe
def setup_list(request: HttpRequest) -> HttpResponse:
    own = request.user.setups.all() if request.user.is_authenticated else ()
    return render(request, "setups/list.html", {"own": own, "presets": presets()})


@require_http_methods(["GET", "HEAD", "POST"])
@explains
def shared_setup(request: HttpRequest) -> HttpResponse:
    if not (setup := linked_setup(request)):
        raise Refusal("bad_link", text=gettext("This link is cut short: its cards and settings are missing."))
    name = next((preset["name"] for preset in presets() if preset["query"] == query_of(setup)), "")
    return show(request, setup, name=name)


@require_http_methods(["GET", "HEAD", "POST"])
@explains
def saved_setup(request: HttpRequest, key: str) -> HttpResponse:
    row = find_saved(key)
    link = absolute_url(request, row.get_absolute_url())
    return show(request, Setup.saved(row), name=str(row), saved=row, link=link, report_form=SetupReportForm())


@require_POST
@login_required
@explains
def rename(request: HttpRequest, key: str) -> HttpResponse:
    row, form = find_own(request, key), SetupNameForm(request.POST)
    try:
        if not form.is_valid():
            raise Refusal("bad_name", text=str(form.errors["name"][0]))
        setups.rename(row, form.cleaned_data["name"])
        messages.success(request, gettext("The setup is renamed."))
    except Refusal as refusal:
        messages.error(request, sentence(refusal))
    return redirect("setups")


@require_POST
@login_required
@explains
def delete(request: HttpRequest, key: str) -> HttpResponse:
    setups.delete(find_own(request, key))
    messages.success(request, gettext("The setup is deleted. Tables that play it keep their copy."))
    return redirect("setups")


@require_POST
@explains
def report(request: HttpRequest, key: str) -> HttpResponse:
    row, form = find_saved(key), SetupReportForm(request.POST)
    try:
        if not form.is_valid():
            raise Refusal("malformed", text=str(form.errors["note"][0]))
        reporter = person(request) or become_guest(request, unnamed_guest())
        reports.report_setup(reporter, row, form.cleaned_data["note"])
        messages.success(request, gettext("Thank you. A moderator will look at this name."))
    except ValidationError as error:
        messages.error(request, error.messages[0])
    except Refusal as refusal:
        messages.error(request, sentence(refusal))
    return redirect(row)
