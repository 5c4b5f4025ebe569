"""A room's projector page, and the evening's standings."""

from __future__ import annotations

import csv
from collections.abc import Callable, Iterator
from functools import wraps

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import limits
from accounts.addresses import client_address
from accounts.identity import person
from games import words
from games.codes import normalise_code
from games.engine import Refusal
from games.models import Participation, Table
from games.selectors.standings import Evening, Standing, evening_of
from games.sentences import sentence

TableView = Callable[[HttpRequest, Table], HttpResponse]


def _is_member(request: HttpRequest, table: Table) -> bool:
    """Someone who went home early is still one of the evening's players."""
    user = person(request)
    return user is not None and table.seats.filter(user=user, barred=False).exists()


def _at_table(view: TableView) -> Callable[[HttpRequest, str], HttpResponse]:
    @require_safe
    @never_cache
    @wraps(view)
    def found(request: HttpRequest, code: str) -> HttpResponse:
        table, address = Table.objects.filter(code=normalise_code(code)).first(), client_address(request)
        if limits.exhausted("wrong_code", address) and not (table and _is_member(request, table)):
            return render(request, "429.html", {"reason": sentence(Refusal("too_many_codes"))}, status=429)
        if table is None:
            limits.allow("wrong_code", address)
            return render(request, "404.html", {"reason": sentence(Refusal("no_table"))}, status=404)
        return view(request, table)

    return found


def _for_members(view: TableView) -> TableView:
    @wraps(view)
    def checked(request: HttpRequest, table: Table) -> HttpResponse:
        if table.public or _is_member(request, table):
            return view(request, table)
        reason = _("The standings of a private table are for its players only.")
        return render(request, "403.html", {"reason": reason}, status=403)

    return checked


@_at_table
def screen(request: HttpRequest, table: Table) -> HttpResponse:
    origin = settings.MAFIA_URL or request.build_absolute_uri("/")
    context = {"table": table, "screen": True, "invitation": origin.rstrip("/") + table.get_absolute_url()}
    return render(request, "games/table.html", context)


@_at_table
@_for_members
def standings(request: HttpRequest, table: Table) -> HttpResponse:
    evening = evening_of(table)
    user = person(request)
    rows = [
        {
            "standing": standing,
            "own": user is not None and any(part and part.user_id == user.pk for part in standing.parts),
            "games": [(part, _card(table, part)) for part in standing.parts],
        }
        for standing in evening.standings
    ]
    games = [(game, words.RESULTS[game.result]) for game in evening.games]
    return render(request, "games/standings.html", {"table": table, "rows": rows, "games": games})


@_at_table
@_for_members
def standings_csv(request: HttpRequest, table: Table) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="standings-{table.code}.csv"'
    # Without the byte order mark Excel misreads Cyrillic names.
    response.write("\ufeff")
    csv.writer(response, quoting=csv.QUOTE_NONNUMERIC).writerows(_csv_rows(table, evening_of(table)))
    return response


def _card(table: Table, part: Participation | None) -> str:
    if part is None or not part.role:
        return ""
    return str(words.VARIANT_ROLES.get(table.variant, {}).get(part.role) or words.ROLES[part.role])


def _as_text(name: str) -> str:
    """A spreadsheet takes a cell that starts with a sign or a digit for a formula, a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"


def _csv_rows(table: Table, evening: Evening) -> Iterator[list[object]]:
    # The name comes first: there its quotes hold even in a spreadsheet that splits on semicolons.
    heading: list[object] = [_("Player"), _("Place"), _("Games"), _("Wins")]
    heading += [_("Wins for the town"), _("Wins for the Mafia"), _("Wins as the Maniac"), _("Survived"), _("Fouls")]
    for number in range(1, len(evening.games) + 1):
        heading += [text % {"number": number} for text in (_("Game %(number)s: card"), _("Game %(number)s: result"))]
    yield heading
    for standing in evening.standings:
        yield _csv_row(table, standing)


def _csv_row(table: Table, standing: Standing) -> list[object]:
    row: list[object] = [_as_text(standing.name), standing.place, len(standing.played), standing.wins]
    row += [standing.wins_by_side[side] for side in ("town", "mafia", "maniac")]
    row += [standing.survived, standing.fouls]
    for part in standing.parts:
        row += [_card(table, part), part.get_outcome_display() if part else ""]
    return row
