"""Asking for a job, and finding out what became of it."""

from __future__ import annotations

import hashlib
import logging
import uuid
from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import partial
from typing import Any

import msgspec
from celery import current_app
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext, gettext_noop
from kombu.exceptions import OperationalError

from games.models import Job

from .process import JobError

logger = logging.getLogger(__name__)

QUEUE = "jobs"
BACKLOG = 8
"""Unfinished jobs of one function. Each has its own, so that a flood of one kind does not shut out the others."""
SILENCE = timedelta(seconds=15)
KEPT = timedelta(days=1)
PENDING = (Job.Status.WAITING, Job.Status.RUNNING)

NO_WORKER = gettext_noop(
    "The work did not start. Please try again. If it keeps happening, the site's operator needs to start mafia-jobs."
)
INTERRUPTED = gettext_noop("The work was interrupted. Please try again.")
UNREACHABLE = gettext_noop("The site cannot start background jobs at the moment. Please try again in a minute.")


def start(function: Callable[..., Any], arguments: Mapping[str, Any]) -> Job:
    """Queues `function(progress, **arguments)`, once the transaction is committed."""
    _fail_abandoned()
    with transaction.atomic():
        if Job.objects.filter(function=_path(function), status__in=PENDING).count() >= BACKLOG:
            raise JobError(gettext("The site is busy with other people's requests. Please try again in a minute."))
        job = Job.objects.create(
            function=_path(function),
            arguments=dict(arguments),
            digest=_digest(function, arguments),
            language=translation.get_language() or settings.LANGUAGE_CODE,
        )
        transaction.on_commit(partial(_send, job))
    return job


def find(function: Callable[..., Any], arguments: Mapping[str, Any]) -> Job | None:
    """The same job, done or under way, for a function whose result depends only on its arguments."""
    return _jobs().filter(digest=_digest(function, arguments)).exclude(status=Job.Status.FAILED).first()


def get(job_id: uuid.UUID | str | None) -> Job | None:
    """None for an id that is mangled, or whose job was cleaned up."""
    try:
        key = uuid.UUID(str(job_id))
    except ValueError:
        return None
    return _jobs().filter(pk=key).first()


def forget_old() -> None:
    Job.objects.filter(created__lt=timezone.now() - KEPT).delete()


def fail(job: Job, sentence: str) -> None:
    """Unless the job has moved on since it was read."""
    with translation.override(job.language):
        error = gettext(sentence)
    if Job.objects.filter(pk=job.pk, status=job.status).update(status=Job.Status.FAILED, error=error):
        job.status, job.error = Job.Status.FAILED, error


def _jobs() -> QuerySet[Job]:
    """Arguments are read only when asked for: they can hold a whole file, and a page polls."""
    _fail_abandoned()
    return Job.objects.defer("arguments")


def _fail_abandoned() -> None:
    """Readers do this, because a worker that is dead or was never installed cannot."""
    since = timezone.now() - SILENCE
    late = Job.objects.filter(status__in=PENDING, created__lt=since).exclude(seen__gte=since)
    for job in late.defer("arguments"):
        if job.status == Job.Status.RUNNING:
            fail(job, INTERRUPTED)
        elif not Job.objects.filter(seen__gte=since).exists():
            logger.error("No worker took a background job. Start mafia-jobs: see docs/deployment.md.")
            fail(job, NO_WORKER)


def _send(job: Job) -> None:
    try:
        current_app.send_task("games.jobs.tasks.run", queue=QUEUE)
    except OperationalError:
        fail(job, UNREACHABLE)


def _path(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}"


def _digest(function: Callable[..., Any], arguments: Mapping[str, Any]) -> str:
    return hashlib.sha256(msgspec.json.encode([_path(function), dict(arguments)], order="sorted")).hexdigest()
