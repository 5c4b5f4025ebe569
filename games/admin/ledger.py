"""The ledger of rating, XP and coins, for those who are given the right to see it."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import LedgerEntry

from .base import ReadOnlyAdmin, named, search_term


@admin.register(LedgerEntry)
class LedgerAdmin(ReadOnlyAdmin[LedgerEntry]):
    list_display = ["created", "user", "kind", "subject", "rating", "xp", "coins"]
    fields = ["created", "user", "kind", "subject", "rated", "rating", "xp", "coins"]
    list_select_related = ["user"]
    search_fields = ["user__username"]
    search_help_text = _("A person's whole name.")
    ordering = ["-pk"]
    sortable_by = ()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[LedgerEntry], term: str
    ) -> tuple[QuerySet[LedgerEntry], bool]:
        if term := search_term(term):
            queryset = queryset.filter(user__in=named(term))
        return queryset, False
