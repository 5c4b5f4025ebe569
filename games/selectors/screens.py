"""The key that lets a projector into a room with no spectators. It holds while the host who gave it is seated."""

from __future__ import annotations

from django.utils.crypto import constant_time_compare, salted_hmac

from games.models import Seat
from games.models.codes import ALPHABET, LENGTH, normalise_code


def screen_key(member_id: int) -> str:
    digest = salted_hmac("games.screen", str(member_id), algorithm="sha256").digest()
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:LENGTH])


def giver_of(table_id: int, key: str) -> int | None:
    """The seated member whose key this is."""
    seated = Seat.objects.filter(table_id=table_id, left=False, user__isnull=False).values_list("pk", flat=True)
    return next((pk for pk in seated if constant_time_compare(screen_key(pk), normalise_code(key))), None)
