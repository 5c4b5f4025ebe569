"""Who may open a finished game. That is settled at its deal, so no later change of the table counts."""

from __future__ import annotations

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from games.models import Game, Participation, Seat


def places_of(user: User) -> QuerySet[Seat]:
    """A place that moved to another device is still the same person's, on either of them."""
    moved_away = Seat.former_holders.through.objects.filter(user=user).values("seat_id")
    return Seat.objects.filter(Q(user=user) | Q(pk__in=moved_away))


def games_open_to(user: User | None) -> QuerySet[Game]:
    """Finished games that were public, or that this person played or ran."""
    allowed = Q(public=True)
    if user:
        own = Q(user=user) | Q(seat__in=places_of(user))
        allowed |= Q(Exists(Participation.objects.filter(own, game=OuterRef("pk"))))
    return Game.objects.filter(allowed, finished__isnull=False).defer("state")
