from django.db import Error as DatabaseError
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts import identity
from games.services.moderation import notices, switches


def moderation(request: HttpRequest) -> dict[str, object]:
    """The site's switches, and what the person must be told. Each is looked up only if the template asks."""
    return {
        "site_notice": SimpleLazyObject(lambda: _switches().notice),
        "signups_closed": SimpleLazyObject(lambda: _switches().signups_closed),
        "standing": SimpleLazyObject(lambda: _standing(request)),
    }


def _switches() -> switches.Positions:
    try:
        return switches.current()
    except DatabaseError:
        # A page that needs no database still opens while it is down.
        return switches.Positions()


def _standing(request: HttpRequest) -> dict[str, object]:
    person = identity.person(request)
    if person is None:
        return {}
    return {"ban": notices.ban_text(person) if person.is_banned else "", "unread": notices.unread(person.pk)}
