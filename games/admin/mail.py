"""Emails that have not gone out. Their text opens accounts, so no page shows, searches or filters by it."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Mail
from games.services.moderation import notices

from .base import ReadOnlyAdmin


@admin.register(Mail)
class MailAdmin(ReadOnlyAdmin[Mail]):
    list_display = ["recipient", "error", "tries", "next_try", "subject", "created"]
    fields = ["recipient", "error", "tries", "next_try", "subject", "created"]
    ordering = ["-pk"]
    sortable_by = ()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Mail]:
        return super().get_queryset(request).defer("body")

    @admin.display(description=_("next try"))
    def next_try(self, row: Mail) -> str:
        return notices.moment_text(row.due) if row.due else gettext("None: the site gave up")
