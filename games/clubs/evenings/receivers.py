"""What a club does when a game at one of its tables ends, or is voided, and its part of a person's export."""

from __future__ import annotations

from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.dispatch import receiver

from accounts.models import User
from games.models import Game
from games.services import personal_data, results

from . import recording
from .models import Room, SignUp


@receiver(results.finished)
def count_game(game_id: int, table_id: int, **kwargs: Any) -> None:
    # A savepoint, so that a fault here leaves the game's own ending whole. The room's pages then try again.
    with transaction.atomic():
        if room := Room.objects.filter(table_id=table_id).select_related("club").first():
            recording.count_if_due(room, Game.objects.defer("state").get(pk=game_id))


@receiver(results.withdrawn)
def withdraw_game(game: Game, **kwargs: Any) -> None:
    with transaction.atomic():
        recording.withdraw(game)


@receiver(personal_data.exporting)
def export(user: User, **kwargs: Any) -> dict[str, Any]:
    own = SignUp.objects.filter(Q(user=user) | Q(player__user=user))
    return {"club_sign_ups": list(own.values(club_name=F("evening__club__name"), starts=F("evening__starts")))}
