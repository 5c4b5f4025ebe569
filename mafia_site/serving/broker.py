"""Celery's in-memory broker and timer, woken by new work.

The stock ones poll, which makes a countdown either up to a second late or an idle site busy.
"""

import threading
from queue import Empty
from typing import Any

from celery.utils import timer2
from kombu.transport import memory

_published = threading.Event()


class Channel(memory.Channel):  # type: ignore[misc]
    def _put(self, queue: str, message: Any, **kwargs: Any) -> None:
        super()._put(queue, message, **kwargs)
        _published.set()


class Transport(memory.Transport):  # type: ignore[misc]
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:
        while True:
            _published.clear()
            try:
                self.cycle.get(self._deliver, timeout=timeout)
            except Empty:
                if not _published.wait(timeout):
                    raise TimeoutError from None
            else:
                return


class Timer(timer2.Timer):  # type: ignore[misc]
    def _next_entry(self) -> None:
        with self.not_empty:
            delay, entry = next(self.scheduler)
            if entry is None:
                self.not_empty.wait(1.0 if delay is None else delay)
                return
        self.schedule.apply_entry(entry)
