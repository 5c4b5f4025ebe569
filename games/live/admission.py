"""Who is at the other end of a socket, and which table they mean."""

from __future__ import annotations

from typing import Any

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation

from accounts import limits
from accounts.compiled import compiled
from accounts.identity import person_for_session
from accounts.models import User
from games.codes import normalise_code
from games.engine import Refusal
from games.models import Table
from games.selectors.screens import giver_of
from games.selectors.snapshots import Person
from games.services.moderation.standing import ban_text

_HEADERS = {b"accept-language": "HTTP_ACCEPT_LANGUAGE", b"x-forwarded-for": "HTTP_X_FORWARDED_FOR"}
_table_with = compiled(lambda code: Table.objects.filter(code=code).values_list("pk"))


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
    table_id = next((pk for (pk,) in _table_with(normalise_code(code))), None)
    # Someone guessing codes from the same network must not lock the seated out.
    if limits.exhausted("wrong_code", address) and not (user and user.seats.filter(table_id=table_id or 0).exists()):
        raise Refusal("too_many_codes")
    if table_id is None:
        limits.allow("wrong_code", address)
        raise Refusal("no_table")
    return Person.of(user) if user else None, table_id


def admit_screen(table_id: int, key: str, address: str) -> int | None:
    """The member who gave a projector its key. A wrong one counts as a wrong code."""
    if (giver := giver_of(table_id, key)) is None:
        limits.allow("wrong_code", address)
    return giver


def ban_on(user_id: int, language: str) -> Refusal | None:
    user = User.objects.filter(pk=user_id).first()
    return _ban(user, language) if user and user.is_banned else None


def _ban(user: User, language: str) -> Refusal:
    with translation.override(language):
        return Refusal("banned", text=ban_text(user))
