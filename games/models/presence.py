"""Who is connected, and through which process. It tells a player who went away from one whom the site dropped."""

from __future__ import annotations

from django.conf import settings
from django.db import models

from .tables import Table


class WebProcess(models.Model):
    id = models.CharField(max_length=32, primary_key=True)
    started_at = models.BigIntegerField()
    seen_at = models.BigIntegerField()
    recovered_at = models.BigIntegerField(default=0)
    """The end of the last gap in its heartbeat."""
    stalled_at = models.BigIntegerField(default=0)
    """When it last found that it had kept taps waiting, for less long than a gap."""
    missed_at = models.BigIntegerField(null=True)
    """When the sweep first found it silent."""

    def __str__(self) -> str:
        return self.id


class Presence(models.Model):
    process = models.ForeignKey(WebProcess, models.CASCADE, related_name="presences")
    table = models.ForeignKey(Table, models.CASCADE, related_name="presences", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "user", "process"], name="one_presence")]

    def __str__(self) -> str:
        return f"{self.user_id} at {self.table_id}"
