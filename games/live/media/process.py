"""What a call needs of the process that it runs in. The hub gives it."""

from __future__ import annotations

import asyncio
from collections.abc import Coroutine
from typing import Any, Protocol

from games.live.room import Room


class Process(Protocol):
    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]: ...

    async def hold(self, table_id: int) -> Room: ...

    def release(self, table_id: int) -> None: ...

    def show(self, room: Room) -> None:
        """Send each of a table's sockets what has changed for it."""

    def summon_janus(self, table_id: int) -> None: ...
