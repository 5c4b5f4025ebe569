"""Django admin as a moderator's desk. Its pages only read: every change is an action with a reason."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from . import group, ledger, log, mail, people, reports, tables

__all__ = ["group", "ledger", "log", "mail", "people", "reports", "tables"]

admin.site.site_header = admin.site.site_title = _("Mafia moderation")
admin.site.index_title = _("Dashboard")
admin.site.index_template = "admin/moderation/dashboard.html"
