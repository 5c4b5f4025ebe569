"""Clubs on the moderator's desk. As everywhere there, pages only read, and each change is an action with a reason."""

from __future__ import annotations

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.admin.actions import ACTIONS, Action
from games.admin.base import ReadOnlyAdmin, buttons, link, search_term
from games.admin.forms import ReasonForm
from games.admin.reports import StatusFilter
from games.models import Report

from .forms.clubs import AccountField
from .forms.fields import LineField
from .models import Club, ClubReport
from .names import NAME_LENGTH, key_of
from .services import moderation


class RenameForm(ReasonForm):
    name = LineField(label=_("New name"), max_length=NAME_LENGTH)


class HandOverForm(ReasonForm):
    account = AccountField(label=_("Their name on this site"))
    field_order = ["account", "reason"]


def _clubs(staff: User, ids: list[str]) -> QuerySet[Club]:
    return Club.objects.filter(pk__in=ids)


def _reports(staff: User, ids: list[str]) -> QuerySet[ClubReport]:
    return ClubReport.objects.filter(pk__in=ids, status=Report.Status.OPEN)


ACTIONS.update(
    close_club=Action(
        _clubs,
        _("Its pages leave the site, and nobody can change it. Its staff can still read them, with your reason."),
        do=moderation.close,
    ),
    reopen_club=Action(_clubs, _("Its pages return, as they were."), do=moderation.reopen),
    rename_club=Action(_clubs, _("The name changes on all its pages."), RenameForm, moderation.rename),
    hand_over_club=Action(
        _clubs,
        _("The account becomes an organiser of the club. Use it when none is left."),
        HandOverForm,
        moderation.hand_over,
    ),
    dismiss_club=Action(_reports, _("The report leaves the queue, and nobody is told."), do=moderation.dismiss),
)


def _offers(club: Club) -> list[tuple[str, object]]:
    return [
        (kind, club.pk) for kind in ("reopen_club" if club.closed else "close_club", "rename_club", "hand_over_club")
    ]


@admin.register(Club)
class ClubAdmin(ReadOnlyAdmin[Club]):
    list_display = ["name", "place", "founded", "closed"]
    search_fields = ["search_key"]
    ordering = ["-pk"]
    fields = ["name", "place", "about", "its_staff", "founded", "closed", "closed_reason"]
    bulk = ("close_club",)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Club], term: str
    ) -> tuple[QuerySet[Club], bool]:
        return queryset.filter(search_key__contains=key_of(search_term(term))), False

    def view_on_site(self, obj: Club) -> str:
        return obj.get_absolute_url()

    def details(self, request: HttpRequest, row: Club) -> dict[str, Any]:
        return {"buttons": buttons(request, _offers(row))}

    @admin.display(description=_("Organisers and judges"))
    def its_staff(self, row: Club) -> str:
        staff = row.staff.select_related("user").order_by("-role", "since")
        return format_html_join(", ", "{} ({})", ((link(one.user), one.get_role_display()) for one in staff)) or "-"


@admin.register(ClubReport)
class ClubReportAdmin(ReadOnlyAdmin[ClubReport]):
    list_display = ["name", "note", "reporter", "created", "status"]
    list_filter = [StatusFilter]
    list_select_related = ["reporter"]
    ordering = ["-pk"]
    fields = ["its_club", "name", "note", "reporter", "created", "status"]
    bulk = ("dismiss_club",)

    def details(self, request: HttpRequest, row: ClubReport) -> dict[str, Any]:
        dismissal: list[tuple[str, object]] = [("dismiss_club", row.pk)] if row.status == Report.Status.OPEN else []
        return {"buttons": buttons(request, [*_offers(row.club), *dismissal])}

    @admin.display(description=Club._meta.verbose_name)
    def its_club(self, row: ClubReport) -> str:
        return link(row.club)
