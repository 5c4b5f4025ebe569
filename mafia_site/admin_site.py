from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest


class AdminSite(admin.AdminSite):
    def has_permission(self, request: HttpRequest) -> bool:
        """Banned staff get the refusal page, which shows the ban. A plain "no" would lead to the admin's login form."""
        if request.user.is_authenticated and request.user.is_banned:
            raise PermissionDenied
        return super().has_permission(request)
