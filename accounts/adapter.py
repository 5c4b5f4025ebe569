import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext

from accounts.addresses import client_address
from accounts.text import clean_name

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = clean_name(username)
        # One field takes a name or an email address at login, and a name is shown to everyone.
        if "@" in name or " " in name:
            raise ValidationError(gettext("A name can have letters, digits, dots, hyphens and underscores."))
        return str(super().clean_username(name, shallow))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """A mail server that is down must not fail a sign-up."""
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            logger.error("Could not send mail (%s). Check EMAIL_URL.", type(error).__name__)
