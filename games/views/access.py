"""Finding a table by its code, and telling a visitor why not."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.addresses import client_address
from accounts.identity import person
from games.engine import Refusal, UnreadableStateError
from games.models import Table
from games.services import guesses
from games.templatetags.ui import absolute_url
from games.texts.refusals import sentence

STATUS = {"no_table": 404, "table_closed": 410, "too_many_codes": 429, "unreadable": 409}


def find_table(request: HttpRequest, code: str) -> Table:
    """Raises a refusal."""
    table = Table.objects.get(pk=guesses.table_id_for(code, client_address(request), lambda: person(request)))
    if table.status == Table.Status.CLOSED:
        raise Refusal("table_closed", why=table.closed_reason)
    return table


def with_table(view: Callable[[HttpRequest, Table], HttpResponse]) -> Callable[[HttpRequest, str], HttpResponse]:
    """Hands the view the open table that the address names."""

    @wraps(view)
    def found(request: HttpRequest, code: str) -> HttpResponse:
        try:
            return view(request, find_table(request, code))
        except UnreadableStateError:
            return _no_entry(request, Refusal("unreadable"))
        except Refusal as refusal:
            return _no_entry(request, refusal)

    return found


def _no_entry(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    context = {"reason": sentence(refusal), "why": refusal.details.get("why")}
    return render(request, "tables/no_entry.html", context, status=STATUS.get(refusal.reason, 403))


def refused(request: HttpRequest, refusal: Refusal, to: str = "lobby") -> HttpResponse:
    messages.error(request, sentence(refusal))
    return redirect(to)


def invitation_url(request: HttpRequest, table: Table) -> str:
    return absolute_url(request, reverse("table_join", args=[table.code]))
