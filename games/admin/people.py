"""Accounts and guests. Moderators look and act. Only a superuser sees addresses, or changes logins and rights."""

from __future__ import annotations

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.models.user import duration
from games import engine
from games.models import Sanction, Table
from games.services import logins
from games.services.moderation import leaving, notices, reports, sanctions, staff
from games.texts import words

from .base import Desk, buttons, link, staff_of
from .logins import NewPersonForm, PersonForm

RECORD_SHOWN = 20

_LOCKED = next(key for key, variant in engine.VARIANTS.items() if variant.needs_unlock)


def offers_for(request: HttpRequest, user: User) -> list[tuple[str, object]]:
    if not sanctions.may_touch(staff_of(request), user):
        return []
    kinds = ["warn", "mute", *["unmute"] * user.is_muted, "ban", *["unban"] * user.is_banned, "rename"]
    return [(kind, user.pk) for kind in kinds]


class SanctionFilter(admin.SimpleListFilter):
    title = _("sanction")
    parameter_name = "sanction"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("banned", _("Banned")), ("muted", _("Muted"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        if self.value() in ("banned", "muted"):
            return queryset.filter(**{f"{self.value()}_until__gt": timezone.now()})
        return queryset


@admin.register(User)
class PersonAdmin(Desk[User], UserAdmin[User]):
    list_display = ["person", "is_guest", "sanction", "time_played", "city_granted", "rating", "last_seen"]
    list_filter = [SanctionFilter, "is_guest", "city_granted", "is_staff", "is_active"]
    ordering = ["-pk"]
    sortable_by = ["person", "time_played", "rating", "last_seen"]
    readonly_fields = [
        "person", "is_guest", "sanction", "ban_reason", "rated_wait", "time_played", "unlock", "rating", "xp", "coins",
        "last_seen", "date_joined",
    ]  # fmt: skip
    form = PersonForm
    add_form = NewPersonForm
    panels = "admin/moderation/person.html"
    bulk = ("warn", "mute", "ban", "grant_city")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return staff_of(request).is_superuser

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return staff_of(request).is_superuser and not (obj and obj.is_guest)

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return ["username", "guest_name", *["email"] * staff_of(request).is_superuser]

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        fieldsets: list[Any] = [(None, {"fields": self.readonly_fields[1:]})]
        if self.has_change_permission(request, obj):
            rights = ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]
            fieldsets += [(_("Login"), {"fields": ["email", "password"]}), (_("Permissions"), {"fields": rights})]
        return fieldsets

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            staff.save_access(obj)
            return
        # The group is of no use to someone who cannot open the admin.
        if "groups" in form.changed_data and form.cleaned_data["groups"].filter(name=staff.MODERATORS).exists():
            obj.is_staff = True
        staff.save_access(obj)
        if "email" in form.changed_data:
            logins.replace_email(obj, obj.email)

    def details(self, request: HttpRequest, row: User) -> dict[str, Any]:
        offers = offers_for(request, row)
        if offers and not row.is_guest:
            offers.append(("revoke_city" if row.city_granted else "grant_city", row.pk))
        tables = Table.objects.filter(seats__user=row, seats__left=False).exclude(status=Table.Status.CLOSED)
        return {
            "buttons": buttons(request, offers),
            "tables": [link(table) for table in tables],
            "report_count": reports.visible_to(staff_of(request)).filter(user=row).count(),
            "record": Sanction.objects.filter(user=row).order_by("-pk")[:RECORD_SHOWN],
        }

    @admin.display(description=_("name"), ordering="username")
    def person(self, row: User) -> str:
        return row.name

    @admin.display(description=_("sanction"))
    def sanction(self, row: User) -> str:
        if row.banned_until and row.banned_until >= notices.FOR_GOOD:
            return gettext("Banned for good")
        if row.banned_until and row.is_banned:
            return gettext("Banned until %(until)s") % {"until": notices.moment_text(row.banned_until)}
        if row.muted_until and row.is_muted:
            return gettext("Muted until %(until)s") % {"until": notices.moment_text(row.muted_until)}
        return "-"

    @admin.display(description=_("no rated games until"))
    def rated_wait(self, row: User) -> str:
        return notices.moment_text(end) if (end := leaving.wait_until(row.pk)) else "-"

    @admin.display(description=_("time played"), ordering="seconds_played")
    def time_played(self, row: User) -> str:
        return duration(row.seconds_played)

    @admin.display(description=words.VARIANTS[_LOCKED])
    def unlock(self, row: User) -> str:
        if row.city_granted:
            return gettext("Granted by a moderator")
        return gettext("Unlocked by time played") if row.city_unlocked else row.city_progress
