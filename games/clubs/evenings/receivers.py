"""What a club does when a game at one of its tables ends, or is voided."""

from __future__ import annotations

from typing import Any

from django.db import transaction
from django.dispatch import receiver

from games.models import Game
from games.services import results

from . import recording
from .models import Room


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
