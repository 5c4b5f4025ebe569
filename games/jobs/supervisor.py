"""In the worker: starts a job's process, and keeps its row up to date.

The worker does these writes, so that under `serve` SQLite is not left locked by a process that is given little time.
"""

from __future__ import annotations

import logging
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterable
from contextlib import suppress

import msgspec
import psutil
from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.models import Job

from .backlog import INTERRUPTED, fail
from .process import News, Order

logger = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
LONGEST_SECONDS = 600
NICENESS = 10
TOO_LONG = gettext_noop("The work took too long, and was stopped.")


def claim(job_id: str) -> Job | None:
    """None if another worker has it, or its page has been told that it failed."""
    waiting = Job.objects.filter(pk=job_id, status=Job.Status.WAITING)
    return Job.objects.get(pk=job_id) if waiting.update(status=Job.Status.RUNNING, seen=timezone.now()) else None


def record(job: Job, news: News) -> bool:
    """False if the job's page has been told that it failed, as when this worker was frozen or starved."""
    row = Job.objects.filter(pk=job.pk, status=Job.Status.RUNNING)
    columns = {"percent": news.percent, "seen": timezone.now()}
    if news.ended:
        status = Job.Status.FAILED if news.error else Job.Status.DONE
        return bool(row.update(status=status, result=news.result, error=news.error, **columns))
    try:
        return bool(row.update(**columns))
    except DatabaseError:
        return True


def clear_backlog() -> None:
    """Oldest first, whichever task woke the worker: a job's own may have been lost in a restart."""
    waiting = Job.objects.filter(status=Job.Status.WAITING).order_by("created").values_list("pk", flat=True)
    while job_id := waiting.first():
        supervise(str(job_id))


def supervise(job_id: str) -> None:
    if not (job := claim(job_id)):
        return
    process = _launch()
    assert process.stdin and process.stdout
    reader = _Reader(process.stdout)
    deadline = time.monotonic() + LONGEST_SECONDS
    # An error here is the pipe of a process that has died, which the missing news tells of.
    with suppress(OSError), process:
        try:
            reader.start()
            order = Order(job.function, job.arguments, job.language, os.getpid())
            process.stdin.write(msgspec.json.encode(order) + b"\n")
            process.stdin.flush()
            while reader.is_alive() and time.monotonic() < deadline and record(job, News(reader.news.percent)):
                reader.join(BEAT_SECONDS)
        finally:
            process.kill()
            reader.join()
    if reader.news.ended:
        record(job, reader.news)
    else:
        logger.error("The job %s died, or was stopped, before it had a result", job.function)
        fail(job, INTERRUPTED if time.monotonic() < deadline else TOO_LONG)


def _launch() -> subprocess.Popen[bytes]:
    """A new interpreter: Windows cannot fork, and forking a process with threads is unsafe anywhere."""
    paths = os.pathsep.join(os.path.abspath(path) for path in sys.path)
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", "django", "run_job"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={"DJANGO_SETTINGS_MODULE": settings.SETTINGS_MODULE, **os.environ, "PYTHONPATH": paths},
        # On Windows a venv's interpreter starts another, which inherits only what is set from the start.
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    if psutil.POSIX:
        # Refused if the worker's own priority is lower still.
        with suppress(psutil.Error):
            psutil.Process(process.pid).nice(NICENESS)
    return process


class _Reader(threading.Thread):
    """Windows cannot wait on a pipe for a limited time, but it can on a thread."""

    def __init__(self, lines: Iterable[bytes]) -> None:
        super().__init__(name="job-reader", daemon=True)
        self.lines, self.news = lines, News()

    def run(self) -> None:
        for line in self.lines:
            with suppress(msgspec.DecodeError):
                self.news = msgspec.json.decode(line, type=News)
            if self.news.ended:
                return
