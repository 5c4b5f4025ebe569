"""What follows when a club's game ends or is voided, or its room is deleted, and its part of a person's export."""

from __future__ import annotations

from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts.models import User
from games.models import Game
from games.services import personal_data, results

from . import recording, rooms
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


@receiver(post_delete, sender=Room)
def release_table(instance: Room, **kwargs: Any) -> None:
    # Afterwards, since a table's lock comes before a club's.
    transaction.on_commit(partial(rooms.release, instance.table_id), robust=True)


@receiver(personal_data.exporting)
def export(user: User, **kwargs: Any) -> dict[str, Any]:
    own = SignUp.objects.filter(Q(user=user) | Q(player__user=user))
    return {"club_sign_ups": list(own.values(club_name=F("evening__club__name"), starts=F("evening__starts")))}
