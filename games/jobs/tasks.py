"""Celery's part: one task, on a queue of its own."""

from __future__ import annotations

import logging
from concurrent.futures import ThreadPoolExecutor

from celery import shared_task
from django.db import connection

from .supervisor import clear_backlog

logger = logging.getLogger(__name__)

AT_ONCE = 2
_supervisors = ThreadPoolExecutor(AT_ONCE, thread_name_prefix="job")


@shared_task
def run() -> None:
    """Returns at once: under `serve`, the worker's threads are also the ones that end tables' steps."""
    _supervisors.submit(_run)


def _run() -> None:
    try:
        clear_backlog()
    except Exception:
        logger.exception("A job could not be run")
    finally:
        connection.close()
