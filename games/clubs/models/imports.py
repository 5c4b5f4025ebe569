from __future__ import annotations

from django.db import models
from django.utils import timezone

from .clubs import PERSON, Club

FILE_NAME_LENGTH = 100


class Import(models.Model):
    """A file that added games, so that they can be taken out again together."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="imports")
    file_name = models.CharField(max_length=FILE_NAME_LENGTH)
    created = models.DateTimeField(default=timezone.now)
    by = models.ForeignKey(PERSON, models.SET_NULL, null=True, related_name="+")
    expected = models.PositiveIntegerField()
    """How many games it set out to add. It has fewer if it was interrupted."""
    new_players = models.JSONField(default=list)

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return self.file_name
