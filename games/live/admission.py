"""Who is at the other end of a socket, and which table they mean."""

from __future__ import annotations

from typing import Any

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation

from accounts.identity import person_for_session
from accounts.models import User
from games.engine import Refusal
from games.selectors.screens import giver_of
from games.selectors.snapshots import Person
from games.services import guesses
from games.services.moderation.notices import ban_text

_HEADERS = {b"accept-language": "HTTP_ACCEPT_LANGUAGE", b"x-forwarded-for": "HTTP_X_FORWARDED_FOR"}


def request_of(scope: dict[str, Any]) -> HttpRequest:
    """Enough of a request for Django to read the session cookie, the language and the address from."""
    request = HttpRequest()
    request.META["REMOTE_ADDR"] = (scope.get("client") or [""])[0]
    for name, value in scope["headers"]:
        if name == b"cookie":
            request.COOKIES.update(parse_cookie(value.decode("latin-1")))
        elif name in _HEADERS:
            request.META[_HEADERS[name]] = value.decode("latin-1")
    return request


def admit(request: HttpRequest, code: str, address: str, language: str) -> tuple[Person | None, int]:
    """The person, if the session names one, and the table's id. Raises a refusal."""
    user = person_for_session(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    if user and user.is_banned:
        raise _ban(user, language)
    table_id = guesses.table_id_for(code, address, lambda: user)
    return Person.of(user) if user else None, table_id


def admit_screen(table_id: int, key: str, address: str) -> int | None:
    """The member who gave a projector its key. A wrong one counts as a wrong code."""
    if (giver := giver_of(table_id, key)) is None:
        guesses.count_wrong(address)
    return giver


def ban_on(user_id: int, language: str) -> Refusal | None:
    user = User.objects.filter(pk=user_id).first()
    return _ban(user, language) if user and user.is_banned else None


def _ban(user: User, language: str) -> Refusal:
    with translation.override(language):
        return Refusal("banned", text=ban_text(user))
