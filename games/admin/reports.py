"""The queue of reports."""

from __future__ import annotations

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.text import shown_name
from games.models import Report, Sanction, Seat, Table
from games.models.codes import normalise_code
from games.services.moderation import reports, sanctions

from .base import ReadOnlyAdmin, buttons, link, named, search_term, staff_of
from .people import RECORD_SHOWN, offers_for
from .tables import CHANNELS, game_name


class StatusFilter(admin.SimpleListFilter):
    """The queue opens on the reports that are waiting."""

    title = _("status")
    parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [*Report.Status.choices, ("all", _("All"))]

    def value(self) -> str:
        value = super().value()
        return value if value and value in (*Report.Status.values, "all") else Report.Status.OPEN

    def choices(self, changelist: Any) -> Any:
        return list(super().choices(changelist))[1:]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset if self.value() == "all" else queryset.filter(status=self.value())


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin[Report]):
    list_display = ["reported", "category", "excerpt", "reporter", "table", "created", "status"]
    list_filter = [StatusFilter, "category"]
    lookups = ("user",)
    list_select_related = ["reporter", "table"]
    search_fields = ["name"]
    search_help_text = _("Part of the reported name or message, the reporter's whole name, or a table's code.")
    ordering = ["-created"]
    sortable_by = ["created", "reported"]
    fields = ["person", "category", "text", "reporters_note", "reporter", "created", "table", "its_game", "status"]
    panels = "admin/moderation/report.html"
    bulk = ("dismiss",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return reports.visible_to(staff_of(request)).order_by(*self.ordering)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Report], term: str
    ) -> tuple[QuerySet[Report], bool]:
        """Never in the note: a search would spell it out while its game runs."""
        if term := search_term(term):
            people, table = named(term), Table.objects.filter(code=normalise_code(term))
            written = Q(name__icontains=term) | Q(text__icontains=term)
            queryset = queryset.filter(written | Q(user__in=people) | Q(reporter__in=people) | Q(table__in=table))
        return queryset, False

    def details(self, request: HttpRequest, row: Report) -> dict[str, Any]:
        evidence = list(row.evidence.order_by("pk"))
        still_there = reports.open_messages().filter(key__in=[line.key for line in evidence])
        removed = dict(still_there.values_list("key", "removed"))
        chat = [
            {
                "line": line,
                "channel": CHANNELS.get(line.channel),
                "reported": line.key == row.message_key,
                "removed": removed.get(line.key),
                "buttons": buttons(request, [("remove_message", line.key)], row.pk)
                if removed.get(line.key) is False and line.author_id == row.user_id
                else [],
            }
            for line in evidence
        ]
        return {
            "buttons": buttons(
                request, self._offers(request, row, removable=removed.get(row.message_key) is False), row.pk
            ),
            "chat": chat,
            "answers": row.sanctions.order_by("-pk"),
            "record": Sanction.objects.filter(user_id=row.user_id or 0).order_by("-pk")[:RECORD_SHOWN],
        }

    def _offers(self, request: HttpRequest, row: Report, *, removable: bool) -> list[tuple[str, object]]:
        if not sanctions.may_touch(staff_of(request), row.user):
            return []
        offers: list[tuple[str, object]] = [("remove_message", row.message_key)] if removable else []
        offers += [("clear_setup", row.setup_id)] if row.setup and row.setup.name else []
        offers += offers_for(request, row.user) if row.user else []
        if row.table and row.table.status != Table.Status.CLOSED:
            seats = Seat.objects.filter(table=row.table, user_id=row.user_id or 0, left=False)
            offers += [("unseat", seat.pk) for seat in seats] + [("close_table", row.table_id)]
        if row.game and row.game.result != "void":
            offers.append(("void_game", row.game_id))
        return offers + ([("dismiss", row.pk)] if row.status == Report.Status.OPEN else [])

    @admin.display(description=_("name"), ordering="name")
    def reported(self, row: Report) -> str:
        return shown_name(row.name)

    @admin.display(description=_("person"))
    def person(self, row: Report) -> str:
        return link(row.user) if row.user else shown_name(row.name)

    @admin.display(description=_("message"))
    def excerpt(self, row: Report) -> str:
        return Truncator(row.text).chars(60)

    @admin.display(description=_("note"))
    def reporters_note(self, row: Report) -> str:
        if row.game and not row.game.result:
            return gettext("Any note is shown when the game ends, since it could name a role.")
        return row.note or "-"

    @admin.display(description=_("game"))
    def its_game(self, row: Report) -> str:
        return link(row.game, game_name(row.game)) if row.game else "-"
