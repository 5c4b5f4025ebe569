"""The standings of a table's evenings."""

from __future__ import annotations

import csv
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.identity import person
from games.engine import SIDES, VARIANTS, Refusal, side_of
from games.engine.role import Side
from games.models import Game, Participation, Table
from games.models.codes import normalise_code
from games.selectors.privacy import places_of
from games.selectors.standings import Evening, Standing, counted_games, evenings_open_to, ranked
from games.texts import words
from games.texts.refusals import sentence

from .access import STATUS, find_table


@dataclass(frozen=True)
class Asked:
    """The evening that a request names, among those that its sender may see."""

    table: Table
    evenings: list[list[Game]]
    number: int
    """From 1, or 0 if there are none."""
    belongs: bool

    @property
    def games(self) -> list[Game]:
        return self.evenings[self.number - 1] if self.number else []

    @property
    def variant(self) -> str:
        return self.games[0].variant if self.games else self.table.variant


def _with_evening(view: Callable[[HttpRequest, Asked], HttpResponse]) -> Callable[[HttpRequest, str], HttpResponse]:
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
        evenings = evenings_open_to(user, table)
        belongs = user is not None and places_of(user).filter(table=table, barred=False).exists()
        if not (evenings or belongs or table.public):
            reason = _("The standings of a private table are for its players only.")
            return render(request, "403.html", {"reason": reason}, status=403)
        numbers = {str(number): number for number in range(1, len(evenings) + 1)}
        if "evening" in request.GET and request.GET["evening"] not in numbers:
            return render(request, "404.html", {"reason": _("This table has no such evening.")}, status=404)
        return view(
            request, Asked(table, evenings, numbers.get(request.GET.get("evening", ""), len(evenings)), belongs)
        )

    return checked


@require_safe
@never_cache
@_with_evening
def standings(request: HttpRequest, asked: Asked) -> HttpResponse:
    evening, user = ranked(asked.games), person(request)
    own_places = set(places_of(user).filter(table=asked.table).values_list("pk", flat=True)) if user else set()
    rows = [
        {
            "standing": standing,
            "own": any(part and part.seat_id in own_places for part in standing.parts),
            "games": [(part, _card(asked.variant, part)) for part in standing.parts],
        }
        for standing in evening.standings
    ]
    context = {
        "table": asked.table,
        "asked": asked,
        "rows": rows,
        "games": [(game, words.RESULTS[game.result]) for game in evening.games],
        "some_hidden": asked.belongs and counted_games(asked.table.pk).count() > sum(map(len, asked.evenings)),
    }
    return render(request, "games/standings.html", context)


@require_safe
@never_cache
@_with_evening
def standings_csv(request: HttpRequest, asked: Asked) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    name = f"{asked.table.code}-{asked.number}" if asked.number > 1 else asked.table.code
    response["Content-Disposition"] = f'attachment; filename="standings-{name}.csv"'
    # Without the byte order mark Excel misreads Cyrillic names.
    response.write("\ufeff")
    csv.writer(response, quoting=csv.QUOTE_NONNUMERIC).writerows(_csv_rows(asked.variant, ranked(asked.games)))
    return response


def _card(variant: str, part: Participation | None) -> str:
    if part is None or not part.role:
        return ""
    return str(words.VARIANT_ROLES.get(variant, words.ROLES)[part.role])


def _as_text(name: str) -> str:
    """A spreadsheet takes a cell that starts with a sign or a digit for a formula, a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"


def _sides(variant: str) -> dict[str, Side]:
    """A side that can win a game always has its column. Any other has one only where it is dealt."""
    dealt = {side_of(role) for role in VARIANTS[variant].roles}
    return {key: side for key, side in SIDES.items() if side.team.win or key in dealt}


def _csv_rows(variant: str, evening: Evening) -> Iterator[list[object]]:
    # The name comes first: there its quotes hold even in a spreadsheet that splits on semicolons.
    heading: list[object] = [_("Player"), _("Place"), _("Games"), _("Wins")]
    heading += [words.lazily(side.words.tally or side.words.name) for side in _sides(variant).values()]
    heading += [_("Survived"), _("Fouls")]
    for number in range(1, len(evening.games) + 1):
        heading += [text % {"number": number} for text in (_("Game %(number)s: card"), _("Game %(number)s: result"))]
    yield heading
    for standing in evening.standings:
        yield _csv_row(variant, standing)


def _csv_row(variant: str, standing: Standing) -> list[object]:
    row: list[object] = [_as_text(standing.name), standing.place, len(standing.played), standing.wins]
    row += [standing.wins_by_side[side] for side in _sides(variant)]
    row += [standing.survived, standing.fouls]
    for part in standing.parts:
        row += [_card(variant, part), part.get_outcome_display() if part else ""]
    return row
