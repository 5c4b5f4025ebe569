"""A club's own page."""

from __future__ import annotations

from django.http import HttpResponse

from .access import Visit, for_anyone


@for_anyone
def home(visit: Visit) -> HttpResponse:
    return visit.render("clubs/base.html", {"tab": "home"})
