"""The moderation log, which nobody can change."""

from __future__ import annotations

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from accounts.text import shown_name
from games.models import Sanction
from games.services.moderation import notices, reports

from .actions import act
from .base import ReadOnlyAdmin, link, staff_of
from .tables import game_name


@admin.register(Sanction)
class SanctionAdmin(ReadOnlyAdmin[Sanction]):
    list_display = ["created", "kind", "its_subject", "moderator_name", "reason", "end"]
    list_filter = ["kind"]
    lookups = ("user",)
    search_fields = ["subject", "moderator_name", "reason"]
    search_help_text = _("A name, a table's code, or words of the reason.")
    ordering = ["-pk"]
    sortable_by = ()
    fields = ["created", "kind", "moderator_name", "reason", "user", "end", "detail", "unread", "table", "its_game"]

    def get_urls(self) -> list[URLPattern]:
        return [path("new/<slug:kind>/", self.admin_site.admin_view(act), name="act"), *super().get_urls()]

    def details(self, request: HttpRequest, row: Sanction) -> dict[str, Any]:
        report = reports.visible_to(staff_of(request)).filter(pk=row.report_id).first() if row.report_id else None
        return {"see_also": link(report) if report else None}

    @admin.display(description=_("subject"))
    def its_subject(self, row: Sanction) -> str | None:
        return None if row.kind == Sanction.Kind.SWITCH else shown_name(row.subject)

    @admin.display(description=_("until"))
    def end(self, row: Sanction) -> str | None:
        return notices.until_text(row.until) if row.until else None

    @admin.display(description=_("game"))
    def its_game(self, row: Sanction) -> str | None:
        return link(row.game, game_name(row.game)) if row.game else None
