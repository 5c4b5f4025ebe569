"""Tables and games. Only what a spectator could know is named here, so a column added later stays out of sight."""

from __future__ import annotations

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.text import shown_name
from games.models import Game, Participation, Seat, Table
from games.models.codes import normalise_code
from games.services.moderation import reports, sanctions
from games.texts import words

from .base import ReadOnlyAdmin, buttons, choice_filter, link, named, search_term, staff_of

CHAT_SHOWN = 100
GAMES_SHOWN = 20
RESULTS = {"": _("Being played"), **words.RESULTS}
CHANNELS = {**words.TEAM_CHANNELS, "out": _("Out of the game")}
WAYS_OUT = {
    "killed": _("Killed"),
    "voted": _("Voted out"),
    "left": _("Left the game"),
    "fouls": _("Four fouls"),
    "removed": _("Removed"),
}
VARIANT_FILTER = choice_filter("variant", _("variant"), words.VARIANTS)


def game_name(game: Game) -> str:
    return gettext("Game %(number)d (%(variant)s)") % {"number": game.pk, "variant": words.VARIANTS[game.variant]}


def _roster(request: HttpRequest, table: Table) -> list[dict[str, Any]]:
    seats = Seat.objects.filter(table=table).select_related("user")
    shown = seats.filter(Q(left=False) | Q(number__isnull=False) | Q(barred=True))
    return [
        {
            "seat": seat,
            "name": link(seat.user, seat.name) if seat.user else shown_name(seat.name),
            "buttons": buttons(request, [("unseat", seat.pk)] if _can_unseat(request, table, seat) else []),
        }
        for seat in shown
    ]


def _can_unseat(request: HttpRequest, table: Table, seat: Seat) -> bool:
    seated = seat.user is not None and not seat.left and table.status != Table.Status.CLOSED
    return seated and sanctions.may_touch(staff_of(request), seat.user)


def _chat(request: HttpRequest, **where: Any) -> list[dict[str, Any]]:
    lines = reports.open_messages().filter(**where).order_by("-pk")[:CHAT_SHOWN]
    return [
        {
            "line": line,
            "channel": CHANNELS.get(line.channel),
            "removed": line.removed,
            "buttons": buttons(request, [] if line.removed else [("remove_message", line.key)]),
        }
        for line in reversed(lines)
    ]


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin[Table]):
    list_display = ["code", "name", "its_variant", "status", "public", "creator", "games_played", "created"]
    list_filter = ["status", VARIANT_FILTER, "public", "kind"]
    list_select_related = ["creator"]
    search_fields = ["code"]
    search_help_text = _("A table's code, part of its name, or the whole name of someone who sat there.")
    ordering = ["-pk"]
    sortable_by = ["code"]
    fields = ["name", "its_variant", "kind", "status", "public", "creator", "created", "closed_reason"]
    panels = "admin/moderation/table.html"
    bulk = ("close_table",)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Table], term: str
    ) -> tuple[QuerySet[Table], bool]:
        if term := search_term(term):
            sat = Seat.objects.filter(user__in=named(term)).values("table")
            queryset = queryset.filter(Q(code=normalise_code(term)) | Q(name__icontains=term) | Q(pk__in=sat))
        return queryset, False

    def details(self, request: HttpRequest, row: Table) -> dict[str, Any]:
        offers = [("void_game", row.game_id)] if row.status == Table.Status.PLAYING else []
        offers += [("close_table", row.pk)] if row.status != Table.Status.CLOSED else []
        games = row.games.only("table", "variant", "started", "result").order_by("-pk")[:GAMES_SHOWN]
        return {
            "title": gettext("Table %(code)s") % {"code": row.code},
            "buttons": buttons(request, offers),
            "roster": _roster(request, row),
            "games": [(link(game, game_name(game)), game.started, RESULTS[game.result]) for game in games],
            "chat": _chat(request, table=row),
        }

    @admin.display(description=_("variant"))
    def its_variant(self, row: Table) -> str:
        return str(words.VARIANTS[row.variant])


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin[Game]):
    list_display = ["title", "table", "its_result", "rated", "public", "started"]
    list_filter = [choice_filter("result", _("result"), RESULTS), VARIANT_FILTER, "rated"]
    list_select_related = ["table"]
    search_fields = ["table__code"]
    search_help_text = _("A game's number, a table's code, or the whole name of a player in a finished game.")
    ordering = ["-pk"]
    sortable_by = ()
    fields = ["table", "its_result", "rated", "public", "started", "finished"]
    panels = "admin/moderation/game.html"
    bulk = ("void_game",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).defer("state", "due_at", "bot_turns", "round_starts")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], term: str
    ) -> tuple[QuerySet[Game], bool]:
        if term := search_term(term):
            played = Participation.objects.filter(user__in=named(term)).values("game")
            found = Q(table__in=Table.objects.filter(code=normalise_code(term))) | Q(pk__in=played)
            queryset = queryset.filter(found | Q(pk=term) if term.isascii() and term.isdigit() else found)
        return queryset, False

    def details(self, request: HttpRequest, row: Game) -> dict[str, Any]:
        # A participation is written when its game ends.
        parts = row.participations.select_related("user").order_by("number")
        return {
            "title": game_name(row),
            "buttons": buttons(request, [] if row.result == "void" else [("void_game", row.pk)]),
            "roster": None if row.result else _roster(request, row.table),
            "players": [
                {
                    "part": part,
                    "name": link(part.user, part.name) if part.user else part.shown_name,
                    "role": words.ROLES.get(part.role),
                    "out": WAYS_OUT.get(part.out),
                }
                for part in parts
            ],
            "chat": _chat(request, game=row),
        }

    @admin.display(description=_("game"))
    def title(self, row: Game) -> str:
        return game_name(row)

    @admin.display(description=_("result"))
    def its_result(self, row: Game) -> str:
        return str(RESULTS[row.result])
