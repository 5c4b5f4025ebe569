"""A hub's one channel on the Redis layer, and the groups that it is in."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from redis.exceptions import RedisError

from games.publishing import bus

logger = logging.getLogger(__name__)

WAIT_SECONDS = 1
_DOWN = (RedisError, OSError)


class Subscriptions:
    """With no Redis there is no other process to hear from. While Redis is down, the heartbeat's poll stands in."""

    def __init__(self, receive: Callable[[bus.Message], None]) -> None:
        self._receive = receive
        self._layer: Any = get_channel_layer() if settings.REDIS_URL else None
        self._channel: str | None = None
        self._wanted = {bus.EVERYONE}
        self._joined: set[str] = set()

    async def run(self) -> None:
        if self._layer is None:
            return
        while self._channel is None:
            try:
                self._channel = await self._layer.new_channel()
            except _DOWN:
                await asyncio.sleep(WAIT_SECONDS)
        await asyncio.gather(self._listen(), self._keep_joined())

    async def _listen(self) -> None:
        while True:
            envelope = await self._layer.receive(self._channel)
            try:
                if message := bus.unpack(envelope):
                    self._receive(message)
            except Exception:
                logger.exception("A message from another process could not be used")

    async def _keep_joined(self) -> None:
        while True:
            for group in self._wanted - self._joined:
                if not await self._join(group):
                    break
            await asyncio.sleep(WAIT_SECONDS / 4)

    async def _join(self, group: str) -> bool:
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                await self._layer.group_add(group, self._channel)
        except _DOWN:
            return False
        self._joined.add(group)
        return True

    async def add(self, table_id: int) -> None:
        group = bus.group_of(table_id)
        self._wanted.add(group)
        if self._channel and group not in self._joined:
            await self._join(group)

    def drop(self, table_id: int) -> Coroutine[Any, Any, None]:
        """The group is given up at once. The coroutine tells Redis."""
        group = bus.group_of(table_id)
        self._wanted.discard(group)
        return self._leave(group)

    async def _leave(self, group: str) -> None:
        if group in self._joined and group not in self._wanted:
            self._joined.discard(group)
            with suppress(*_DOWN):
                await self._layer.group_discard(group, self._channel)
