"""What the pages of setups share: reading a link, and the context that describes a setup and its balance."""

from collections import Counter
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.addresses import client_address
from games.engine import Refusal
from games.forms.setup_link import query_of, read_query
from games.selectors.setups import VARIANT, Setup
from games.services import balance
from games.templatetags.ui import absolute_url
from games.texts import words
from games.texts.guides import GUIDES
from games.texts.refusals import sentence

P = ParamSpec("P")
MEASURING = ("measure", "more")
LOOKING = ("check", *MEASURING)
"""The posts that change nothing."""


def linked_setup(request: HttpRequest) -> Setup | None:
    return read_query(request.META.get("QUERY_STRING", ""))


def explains(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """A setup that cannot be opened gets a page that says why."""

    @wraps(view)
    def explained(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            status = {"no_setup": 404, "not_yours": 403}.get(refusal.reason, 400)
            return render(request, "setups/bad_link.html", {"reason": sentence(refusal)}, status=status)

    return explained


def described(request: HttpRequest, setup: Setup) -> dict[str, Any]:
    counts, query = Counter(setup.deck), query_of(setup)
    return {
        "setup": setup,
        "query": query,
        "link": absolute_url(request, f"{reverse('setup')}?{query}"),
        "cards": [(role, counts[role.key]) for role in GUIDES[VARIANT.key].roles if counts[role.key]],
        "changes": [words.SETTINGS_IN_BRIEF[change] for change in setup.changes.items()],
        "warning": words.FIRST_NIGHT_WARNING if setup.first_night_could_decide else "",
    }


def meter(request: HttpRequest, setup: Setup) -> dict[str, Any]:
    """Starts a measurement if the request asks for one, and otherwise shows one that is known."""
    error, asked = "", request.POST.get("do")
    try:
        if asked in MEASURING:
            balance.measure(setup, request.user.pk or client_address(request), more=asked == "more")
    except Refusal as refusal:
        error = sentence(refusal)
    batches = balance.known(setup)
    reading = balance.Reading.of(setup, batches)
    return {
        "meter_error": error,
        "job": next((job for job in batches if job.pending), None),
        "reading": reading,
        "shares": [(key, words.RESULTS[key], share) for key, share in reading.results] if reading else [],
    }


def page_or_parts(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """setup.js asks for just the parts that follow the form."""
    return render(request, "setups/parts.html" if "parts" in request.POST else template, context)
