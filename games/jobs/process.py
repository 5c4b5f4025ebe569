"""Inside a job's own process, which reads its order from one pipe and writes its news to another, a line each."""

from __future__ import annotations

import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
import psutil
from django.utils import translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext

logger = logging.getLogger(__name__)

Progress = Callable[[float, float], None]
"""progress(done, total). It is cheap, so call it as often as is handy."""


class JobError(Exception):
    """Its text is a translated sentence for the person who asked."""


class Order(msgspec.Struct):
    function: str
    arguments: dict[str, Any]
    language: str
    worker: int = 0
    """The id of the worker's process."""


class News(msgspec.Struct):
    percent: int = 0
    ended: bool = False
    result: Any = None
    error: str = ""


def perform(order: Order, tell: Callable[[bytes], object]) -> None:
    told = 0

    def progress(done: float, total: float) -> None:
        nonlocal told
        percent = min(99, int(100 * done / total)) if total else 0
        if percent > told:
            told = percent
            tell(msgspec.json.encode(News(percent)))

    with translation.override(order.language):
        try:
            result = import_string(order.function)(progress, **order.arguments)
            last = msgspec.json.encode(News(100, ended=True, result=result))
        except JobError as error:
            last = msgspec.json.encode(News(told, ended=True, error=str(error)))
        except Exception:
            logger.exception("The job %s failed", order.function)
            last = msgspec.json.encode(
                News(told, ended=True, error=gettext("The work failed through a fault of the site."))
            )
    tell(last)


def main() -> None:
    # Ctrl-C reaches the worker too, and this process ends with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    order = msgspec.json.decode(sys.stdin.buffer.readline(), type=Order)
    threading.Thread(target=_end_with, args=[order.worker], daemon=True).start()
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr

    def tell(line: bytes) -> None:
        pipe.write(line + b"\n")
        pipe.flush()

    perform(order, tell)


def _end_with(pid: int) -> None:
    """It polls: on Windows, a thread that waits on the pipe can block another's imports."""
    with suppress(psutil.Error):
        worker = psutil.Process(pid)
        while worker.is_running() and worker.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)
