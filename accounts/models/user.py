from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import portraits
from accounts.text import NAME_LENGTH, name_key, name_shape

FIRST_RATING = 1000


class User(AbstractUser):
    """An account, or a guest: a person known only by a browser's session, who cannot log in."""

    is_guest = models.BooleanField(_("guest"), default=False)
    guest_name = models.CharField(_("guest's name"), max_length=NAME_LENGTH, blank=True)
    username_key = models.TextField(default="", db_default="", db_index=True, editable=False)
    username_shape = models.TextField(default="", db_default="", db_index=True, editable=False)
    """With the key, what the name looks like. Not unique: older accounts that look alike keep their names."""
    last_seen = models.DateTimeField(_("last seen"), default=timezone.now)

    seconds_played = models.PositiveIntegerField(_("seconds played"), default=0)
    city_granted = models.BooleanField(
        _("City granted"), default=False, help_text=_("Unlocks City whatever the time played.")
    )
    rating = models.IntegerField(_("rating"), default=FIRST_RATING)
    rated_games = models.PositiveIntegerField(_("rated games"), default=0)
    xp = models.PositiveIntegerField(_("experience"), default=0)
    # Below zero only when a game was voided after its coins were spent.
    coins = models.IntegerField(_("coins"), default=0)
    card_back = models.CharField(_("card back"), max_length=32, blank=True)
    seat_frame = models.CharField(_("seat frame"), max_length=32, blank=True)
    portrait = models.CharField(_("portrait"), max_length=32, blank=True, default="", db_default="", editable=False)

    banned_until = models.DateTimeField(_("banned until"), null=True, blank=True)
    ban_reason = models.CharField(_("reason for the ban"), max_length=500, blank=True)
    muted_until = models.DateTimeField(_("muted until"), null=True, blank=True)

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        indexes = [models.Index(fields=["-rating", "id"], condition=models.Q(rated_games__gt=0), name="user_by_rating")]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **options: Any) -> None:
        self.username_key = "" if self.is_guest else name_key(self.username)
        self.username_shape = "" if self.is_guest else name_shape(self.username)
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = {*options["update_fields"], "username_key", "username_shape"}
        super().save(*args, **options)

    @property
    def name(self) -> str:
        """What other people see."""
        return self.guest_name if self.is_guest else self.username

    @property
    def shown_portrait(self) -> str:
        return self.portrait or portraits.usual(self.pk)

    @property
    def city_unlocked(self) -> bool:
        return self.city_granted or self.seconds_played >= _seconds_to_unlock_city()

    @property
    def city_progress(self) -> str:
        needed = _seconds_to_unlock_city()
        return gettext("%(played)s of %(needed)s") % {
            "played": duration(min(self.seconds_played, needed)),
            "needed": duration(needed),
        }

    @property
    def city_percent(self) -> int:
        return 100 if self.city_unlocked else 100 * self.seconds_played // _seconds_to_unlock_city()

    @property
    def is_banned(self) -> bool:
        return self.banned_until is not None and self.banned_until > timezone.now()

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()


def outlasts(end: datetime | None, other: datetime | None) -> bool:
    """Of two sanctions' ends. None is no sanction."""
    return end is not None and (other is None or end > other)


def _seconds_to_unlock_city() -> int:
    return round(settings.MAFIA_CITY_UNLOCK_HOURS * 3600)


def duration(seconds: int) -> str:
    """Whole hours and minutes, such as "1 h 20 min"."""
    hours, minutes = divmod(seconds // 60, 60)
    if hours and minutes:
        return gettext("%(hours)d h %(minutes)d min") % {"hours": hours, "minutes": minutes}
    if hours:
        return gettext("%(hours)d h") % {"hours": hours}
    return gettext("%(minutes)d min") % {"minutes": minutes}
