"""What is waiting to go down one socket. Whoever writes to a table's sockets waits for none of them."""

from __future__ import annotations

import asyncio
import logging
from collections import deque
from functools import lru_cache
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
        self._sender = _sender_of(asyncio.get_running_loop())
        self._in_line = False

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
            if not self._in_line:
                self._in_line = True
                self._sender.add(self)

    async def drain(self) -> None:
        try:
            while self._waiting:
                item = self._waiting.pop(0)
                await (self._consumer.send(item) if isinstance(item, str) else self._consumer.close(item))
        except Exception as error:
            # Each server has its own error for a socket that is already gone.
            logger.debug("A frame was not sent: %r", error)
            self.abandon()
        finally:
            self._in_line = False


class Sender:
    """One task drains all the outboxes that are in line, since a task for each would cost as much as the sending.

    A send waits only when its reader is slow. That task then stays with it, and another takes over the line.
    """

    def __init__(self) -> None:
        self._line: deque[Outbox] = deque()
        self._tasks: set[asyncio.Task[None]] = set()

    def add(self, outbox: Outbox) -> None:
        self._line.append(outbox)
        if len(self._line) == 1:
            self._keep_moving()

    def _keep_moving(self) -> None:
        if self._line:
            task = asyncio.create_task(self._work())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
            # This runs as soon as the task has either finished or begun to wait.
            task.get_loop().call_soon(self._keep_moving)

    async def _work(self) -> None:
        while self._line:
            await self._line.popleft().drain()


@lru_cache(maxsize=1)
def _sender_of(loop: asyncio.AbstractEventLoop) -> Sender:
    return Sender()
