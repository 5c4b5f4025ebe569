"""Announcing an evening, and signing up for it. Callers check rights. Bad input raises ValidationError."""

from __future__ import annotations

from django.core.exceptions import ValidationError
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import User
from games.clubs import selectors
from games.clubs.models import Club, Player
from games.clubs.services import roster
from games.clubs.services.locking import changing

from .models import MOST_HOURS, Evening, SignUp

MOST_COMING = 200
MOST_SIGN_UPS = 500


def coming(club: Club) -> list[Evening]:
    """Those that are not over, soonest first."""
    now = timezone.now()
    return [evening for evening in club.evenings.filter(starts__gt=now - MOST_HOURS) if evening.ends > now]


def save(evening: Evening, by: User) -> None:
    if by.is_muted:
        raise ValidationError(gettext("You cannot announce an evening while you are muted."))
    with changing(evening.club):
        if evening.pk:
            evening.revision += 1
        elif same := evening.club.evenings.filter(starts=evening.starts, name=evening.name, cancelled=False).first():
            raise ValidationError(gettext("“%(name)s” is announced for that time already.") % {"name": same})
        elif len(coming(evening.club)) >= MOST_COMING:
            raise ValidationError(gettext("A club can announce %(most)d evenings ahead.") % {"most": MOST_COMING})
        evening.save()


def set_cancelled(evening: Evening, *, cancelled: bool) -> None:
    with changing(evening.club):
        Evening.objects.filter(pk=evening.pk).update(cancelled=cancelled, revision=F("revision") + 1)


def sign_ups_of(evening: Evening, user: User) -> QuerySet[SignUp]:
    return evening.sign_ups.filter(Q(user=user) | Q(player__user=user))


def sign_up(evening: Evening, user: User) -> None:
    """Under the name of the roster entry that the account is linked to, if it has one."""
    with changing(evening.club):
        if not sign_ups_of(evening, user).exists():
            player = selectors.player_of(evening.club, user)
            _add(evening, player=player, user=None if player else user)


def sign_up_player(evening: Evening, name: str) -> None:
    """For someone who told the staff that they are coming. A new name joins the roster."""
    with changing(evening.club):
        player = roster.find_or_add(evening.club, name)
        if not (player.user and sign_ups_of(evening, player.user).exists()):
            _add(evening, player=player, user=None)


def _add(evening: Evening, *, player: Player | None, user: User | None) -> None:
    evening.refresh_from_db()
    if not evening.takes_sign_ups:
        raise ValidationError(gettext("This evening is over or cancelled."))
    if evening.sign_ups.count() >= MOST_SIGN_UPS:
        raise ValidationError(gettext("An evening takes %(most)d sign-ups at most.") % {"most": MOST_SIGN_UPS})
    SignUp.objects.get_or_create(evening=evening, player=player, user=user)


def strike(evening: Evening, sign_ups: QuerySet[SignUp]) -> None:
    with changing(evening.club):
        sign_ups.delete()
