"""Long work that a page asked for: see games.jobs."""

from __future__ import annotations

import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone


class Job(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    """It cannot be guessed, and whoever knows it may follow its progress."""
    function = models.CharField(max_length=200)
    arguments = models.JSONField()
    digest = models.CharField(max_length=64, db_index=True)
    """The same for jobs with the same function and arguments."""
    language = models.CharField(max_length=10)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING, db_index=True)
    percent = models.PositiveSmallIntegerField(default=0)
    result = models.JSONField(null=True)
    error = models.TextField(blank=True)
    """Why it failed, as a sentence in its language."""
    created = models.DateTimeField(default=timezone.now)
    seen = models.DateTimeField(null=True, db_index=True)
    """When its worker last showed that it was alive."""

    def __str__(self) -> str:
        return f"{self.function} {self.status}"

    def get_absolute_url(self) -> str:
        return reverse("job", args=[self.pk])

    @property
    def done(self) -> bool:
        return self.status == self.Status.DONE

    @property
    def failed(self) -> bool:
        return self.status == self.Status.FAILED

    @property
    def pending(self) -> bool:
        return not (self.done or self.failed)
