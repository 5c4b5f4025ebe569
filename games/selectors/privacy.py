"""Who may open a finished game. That is settled at its deal, so no later change of the table counts."""

from __future__ import annotations

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from games.models import FormerHolder, Game, Participation, Seat


def places_of(user: User) -> QuerySet[Seat]:
    """With those that moved from this device or account to another."""
    moved_away = FormerHolder.objects.filter(user=user).values("seat_id")
    return Seat.objects.filter(Q(user=user) | Q(pk__in=moved_away))


def games_open_to(user: User | None) -> QuerySet[Game]:
    """Finished games that were public, or that this person played or ran."""
    allowed = Q(public=True)
    if user:
        in_time = Q(last_game=None) | Q(last_game__gte=OuterRef("game_id"))
        held_then = FormerHolder.objects.filter(in_time, user=user, seat=OuterRef("seat"))
        own = Q(user=user) | Q(seat__user=user) | Q(Exists(held_then))
        allowed |= Q(Exists(Participation.objects.filter(own, game=OuterRef("pk"))))
    return Game.objects.filter(allowed, finished__isnull=False).defer("state")
