"""What is waiting to go down one socket. Whoever writes to a table's sockets waits for none of them."""

from __future__ import annotations

import asyncio
import logging
from typing import Protocol

logger = logging.getLogger(__name__)

NORMAL = 1000
BYE = 4000
RECONNECT = 4001
MOST_WAITING_FRAMES = 500


class Consumer(Protocol):
    async def send(self, text_data: str, /) -> None: ...

    async def close(self, code: int, /) -> None: ...


class Outbox:
    def __init__(self, consumer: Consumer) -> None:
        self.closed = False
        self._consumer = consumer
        self._waiting: list[str | int] = []
        """Frames, and last of all a code to close with."""
        self._writer: asyncio.Task[None] | None = None

    def write(self, text: str) -> None:
        """A reader that falls far behind must reconnect."""
        if len(self._waiting) >= MOST_WAITING_FRAMES and not self.closed:
            self._waiting.clear()
            self.close(RECONNECT)
        self._queue(text)

    def close(self, code: int) -> None:
        self._queue(code)
        self.closed = True

    def abandon(self) -> None:
        """The socket is gone."""
        self.closed = True
        self._waiting.clear()

    def _queue(self, item: str | int) -> None:
        if not self.closed:
            self._waiting.append(item)
            self._writer = self._writer or asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while self._waiting:
                item = self._waiting.pop(0)
                await (self._consumer.send(item) if isinstance(item, str) else self._consumer.close(item))
        except Exception as error:
            # Each server has its own error for a socket that is already gone.
            logger.debug("A frame was not sent: %r", error)
            self.abandon()
        finally:
            self._writer = None
