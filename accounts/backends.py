from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.auth.backends import BaseBackend
from django.http import HttpRequest

from accounts.models import User


class UnconfirmedAddressBackend(BaseBackend):
    """Logs in by an address that another account has confirmed.

    allauth tries only that other account, so a refused login would tell a newcomer that there is one.
    """

    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> User | None:
        holders = EmailAddress.objects.filter(email=(credentials.get("email") or "").lower())
        if not holders.filter(verified=True).exists():
            return None
        newest = holders.filter(verified=False, user__is_active=True).order_by("pk").last()
        user: User | None = newest.user if newest else None
        if user and user.check_password(credentials.get("password") or ""):
            return user
        return None

    def get_user(self, user_id: Any) -> User | None:
        return User.objects.filter(pk=user_id, is_active=True).first()
