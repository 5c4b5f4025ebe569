"""A room's projector page, and the evening's standings."""

from __future__ import annotations

import csv
from collections.abc import Callable, Iterator
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.identity import person
from games import words
from games.codes import normalise_code
from games.engine import Refusal
from games.models import Participation, Table
from games.selectors.standings import Evening, Standing, evening_of
from games.sentences import sentence

from .access import STATUS, find_table, invitation_url, with_table

TableView = Callable[[HttpRequest, Table], HttpResponse]


def _for_members(view: TableView) -> Callable[[HttpRequest, str], HttpResponse]:
    """The standings outlast the table, and someone who went home early is still one of its players."""

    @wraps(view)
    def checked(request: HttpRequest, code: str) -> HttpResponse:
        try:
            table = find_table(request, code)
        except Refusal as refusal:
            if refusal.reason != "table_closed":
                context = {"reason": sentence(refusal)}
                return render(request, "tables/no_entry.html", context, status=STATUS[refusal.reason])
            table = Table.objects.get(code=normalise_code(code))
        user = person(request)
        if table.public or (user and table.seats.filter(user=user, barred=False).exists()):
            return view(request, table)
        reason = _("The standings of a private table are for its players only.")
        return render(request, "403.html", {"reason": reason}, status=403)

    return checked


@require_safe
@with_table
def screen(request: HttpRequest, table: Table) -> HttpResponse:
    context = {"table": table, "screen": True, "invitation": invitation_url(request, table)}
    return render(request, "games/table.html", context)


@require_safe
@never_cache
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


@require_safe
@never_cache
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
    return str(words.VARIANT_ROLES.get(table.variant, words.ROLES)[part.role])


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
