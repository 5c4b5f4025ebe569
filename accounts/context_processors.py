from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts import identity


def person(request: HttpRequest) -> dict[str, object]:
    """The account or guest, false for a stranger. Looked up only if the template asks."""
    return {"person": SimpleLazyObject(lambda: identity.person(request))}


def mail(request: HttpRequest) -> dict[str, object]:
    return {"sends_mail": settings.MAFIA_SENDS_MAIL}
