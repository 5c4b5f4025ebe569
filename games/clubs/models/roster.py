from __future__ import annotations

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.clubs.names import NAME_LENGTH

from .clubs import PERSON, Club

KEY_LENGTH = 3 * NAME_LENGTH
"""Folding a letter's case can turn it into three."""


class Player(models.Model):
    """An entry of a club's roster. Merging two moves every row that points at one: see `services/merging.py`."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="players", db_index=False)
    name = models.CharField(max_length=NAME_LENGTH)
    key = models.CharField(max_length=KEY_LENGTH, editable=False)
    user = models.ForeignKey(PERSON, models.SET_NULL, null=True, blank=True, related_name="+")
    active = models.BooleanField(default=True)
    """One who no longer comes keeps their results, and is left out of the lists that players are picked from."""

    class Meta:
        default_permissions = []
        ordering = ["key"]
        constraints = [
            models.UniqueConstraint(fields=["club", "key"], name="one_entry_a_name"),
            models.UniqueConstraint(fields=["club", "user"], name="one_entry_an_account"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:player", args=[self.club_id, self.pk])


class FormerName(models.Model):
    """What a player was called before a renaming or a merge. A file that still uses it finds them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="former_names")
    key = models.CharField(max_length=KEY_LENGTH)

    class Meta:
        default_permissions = []
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_former_name")]

    def __str__(self) -> str:
        return self.key


class LinkRequest(models.Model):
    """An account says "this is me", and waits for an organiser."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="link_requests")
    user = models.ForeignKey(PERSON, models.CASCADE, related_name="+")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = []
        constraints = [models.UniqueConstraint(fields=["player", "user"], name="one_request_to_link")]

    def __str__(self) -> str:
        return f"{self.user_id} as {self.player_id}"
