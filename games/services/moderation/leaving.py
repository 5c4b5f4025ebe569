"""The wait before the next rated game, for those who leave one alive or foul out. Classic's rules page publishes it."""

from __future__ import annotations

from collections.abc import Collection
from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Game, Leaving
from games.services.change import Change
from games.system.times import from_ms

WAITS = (timedelta(minutes=5), timedelta(minutes=30), timedelta(hours=2), timedelta(hours=24))
REMEMBERED = timedelta(days=14)


def note(user_id: int, game_id: int | None, now: int) -> None:
    """Call when a living player leaves a game."""
    if game_id and Game.objects.filter(pk=game_id, rated=True).exists():
        Leaving.objects.filter(user_id=user_id, created__lte=from_ms(now) - REMEMBERED).delete()
        Leaving.objects.create(user_id=user_id, game_id=game_id, created=from_ms(now))


def note_fouled_out(change: Change) -> None:
    seats = [event.data["seat"] for event in change.events if event.kind == "out" and event.data["how"] == "fouls"]
    for member in change.info.people if seats else ():
        if member.user_id and member.seat in seats:
            note(member.user_id, change.game_id, change.now)


def waits(user_ids: Collection[int]) -> dict[int, datetime]:
    """Who must still wait, and until when."""
    now = timezone.now()
    counted = Leaving.objects.filter(user_id__in=user_ids, created__gt=now - REMEMBERED).exclude(game__result="void")
    moments: dict[int, list[datetime]] = {}
    for user_id, moment in counted.values_list("user_id", "created"):
        moments.setdefault(user_id, []).append(moment)
    ends = {user_id: max(left) + WAITS[min(len(left), len(WAITS)) - 1] for user_id, left in moments.items()}
    return {user_id: end for user_id, end in ends.items() if end > now}


def wait_until(user_id: int) -> datetime | None:
    return waits([user_id]).get(user_id)
