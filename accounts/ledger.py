"""The only writer of rating, XP and coins."""

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet

from accounts.models import LedgerEntry, User


def post(entry: LedgerEntry) -> bool:
    """Write an entry and move the balances with it. False, with nothing changed, if its subject was posted before."""
    games = 0 if not entry.rated else -1 if entry.kind == LedgerEntry.Kind.REVERSAL else 1
    with transaction.atomic():
        try:
            with transaction.atomic():
                entry.save()
        except IntegrityError:
            return False
        User.objects.filter(pk=entry.user_id).update(
            rating=F("rating") + entry.rating,
            xp=F("xp") + entry.xp,
            coins=F("coins") + entry.coins,
            rated_games=F("rated_games") + games,
        )
    return True


def reverse(entry: LedgerEntry) -> bool:
    return post(
        LedgerEntry(
            user_id=entry.user_id,
            kind=LedgerEntry.Kind.REVERSAL,
            subject=entry.subject,
            rated=entry.rated,
            rating=-entry.rating,
            xp=-entry.xp,
            coins=-entry.coins,
        )
    )


def standing_games(user_id: int) -> QuerySet[LedgerEntry]:
    """A person's entries for games, less those that were reversed."""
    own = LedgerEntry.objects.filter(user_id=user_id)
    reversed_games = own.filter(kind=LedgerEntry.Kind.REVERSAL).values("subject")
    return own.filter(kind=LedgerEntry.Kind.GAME).exclude(subject__in=reversed_games)
