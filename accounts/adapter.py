import logging
from hashlib import sha256
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import pgettext

from accounts import limits, mail, names
from accounts.addresses import client_address
from accounts.models import User
from accounts.text import clean_name, name_key

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = str(super().clean_username(clean_name(username), shallow=True))
        names.check_not_reserved(name)
        if not shallow:
            names.check_free(name)
        return str(super().clean_username(name, shallow))

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        """A try is counted before it is checked, so that guesses sent at once cannot slip past the limit."""
        key = _login_key(credentials.get("email") or credentials.get("username") or "")
        if not limits.allow("failed_login", key):
            raise self.validation_error("too_many_login_attempts")
        user: User | None = super().authenticate(request, **credentials)
        if user:
            limits.refund("failed_login", key)
        return user

    def is_reauthentication_required(self, *, app: str, **kwargs: Any) -> bool:
        """Someone with only a social login, and no confirmed address, has nothing to be asked for."""
        can_be_asked = bool(self.get_reauthentication_methods(self.request.user))
        return can_be_asked and bool(super().is_reauthentication_required(app=app, **kwargs))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        host = urlsplit(_public(self.request.build_absolute_uri("/"))).hostname
        site = {"name": pgettext("site name", "Mafia"), "domain": host}
        message = self.render_mail(template_prefix, email, {"email": email, **context, "current_site": site})
        if settings.MAFIA_SENDS_MAIL:
            mail.queue(message, context.get("user"))
            return
        try:
            message.send()
        except OSError as error:
            logger.error("Could not write out a mail (%s). Set EMAIL_URL.", type(error).__name__)

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return _public(super().get_email_confirmation_url(request, emailconfirmation))

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _public(super().get_reset_password_from_key_url(key))


def forgive_failed_logins(user: User, **kwargs: Any) -> None:
    """After a password reset, which shows that the account is theirs."""
    # Anyone can list another's address, and would win fresh guesses at it with each reset of their own password.
    shared = EmailAddress.objects.exclude(user=user).values("email")
    own = EmailAddress.objects.filter(Q(verified=True) | ~Q(email__in=shared), user=user)
    for login in (user.username, *own.values_list("email", flat=True)):
        limits.forget("failed_login", _login_key(login))


def _login_key(login: str) -> str:
    """One for every spelling that a database may take for the same login."""
    return sha256(name_key(login[:320].upper()).encode()).hexdigest()


def _public(url: str) -> str:
    """A link in a mail leads to the site's own address, whatever Host the request named."""
    return f"{settings.MAFIA_URL}{urlsplit(url).path}" if settings.MAFIA_URL else url
