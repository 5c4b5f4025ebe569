from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as BaseUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User


@admin.register(User)
class UserAdmin(BaseUserAdmin[User]):
    list_display = ["__str__", "email", "is_guest", "seconds_played", "city_granted", "rating", "last_seen"]
    list_filter = ["is_guest", "city_granted", "is_staff", "is_active"]
    search_fields = ["username", "guest_name", "email"]
    readonly_fields = ["is_guest", "seconds_played", "rating", "xp", "coins", "last_seen", "last_login", "date_joined"]
    actions = ["grant_city"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "is_guest", "guest_name"]}),
        (_("Play"), {"fields": ["seconds_played", "city_granted", "rating", "xp", "coins"]}),
        (_("Sanctions"), {"fields": ["banned_until", "ban_reason", "muted_until"]}),
        (_("Permissions"), {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]}),
        (_("Important dates"), {"fields": ["last_seen", "last_login", "date_joined"]}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # A guest's generated username is one that the form would refuse.
        return [*self.readonly_fields, "username" if obj and obj.is_guest else "guest_name"]

    @admin.action(description=_("Unlock City for the selected people"), permissions=["change"])
    def grant_city(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        queryset.update(city_granted=True)
        self.message_user(request, _("City is unlocked for them."))
