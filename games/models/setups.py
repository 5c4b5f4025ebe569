"""A deck and its settings, kept by an account. A table copies one, so no edit of it reaches a game."""

from __future__ import annotations

import secrets

from django.conf import settings as site_settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

SETUP_NAME_LENGTH = 40


def new_key() -> str:
    return secrets.token_hex(6)


class SavedSetup(models.Model):
    key = models.CharField(max_length=12, unique=True, default=new_key)
    """Its link. Anyone who has that can open it."""
    owner = models.ForeignKey(site_settings.AUTH_USER_MODEL, models.CASCADE, related_name="setups")
    name = models.CharField(max_length=SETUP_NAME_LENGTH, blank=True)
    """Empty once a moderator has removed it."""
    players = models.PositiveSmallIntegerField()
    cards = models.JSONField(default=list)
    settings = models.JSONField(default=dict)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = []
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name or gettext("Unnamed setup")

    def get_absolute_url(self) -> str:
        return reverse("saved_setup", args=[self.key])
