"""The one process that talks to Janus. It follows each table that has a call, and stores nothing."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from typing import Final

from channels.layers import get_channel_layer
from django.conf import settings
from redis.exceptions import RedisError
from websockets.exceptions import WebSocketException

from ..call import Call
from ..process import Process
from .api import SESSION_TAKEN, UNAUTHORIZED, Handle, JanusError, open_session
from .conference import Conference

logger = logging.getLogger(__name__)

GROUP: Final = "media"
RETRY_SECONDS: Final = 1
_ADVICE: Final = {
    SESSION_TAKEN: "another media process is using it. This one takes over if that one stops",
    UNAUTHORIZED: "it refuses MAFIA_JANUS_SECRET. Set it to the api_secret in janus.jcfg",
}


async def summon(table_id: int) -> None:
    """Tell an owner in another process that a table has a call."""
    with suppress(RedisError, OSError):
        async with asyncio.timeout(RETRY_SECONDS):
            await get_channel_layer().group_send(GROUP, {"type": "call", "table": table_id})


class Owner:
    def __init__(self, process: Process) -> None:
        self._process = process
        self._control: Handle | None = None
        self._tables: dict[int, asyncio.Task[None]] = {}
        self._waiting: set[int] = set()

    async def run(self) -> None:
        await asyncio.gather(self.keep_session(), self._listen())

    async def keep_session(self) -> None:
        """Connect to Janus, and again whenever it is lost. Each cause is logged once."""
        said = ""
        while True:
            try:
                async with open_session(settings.MAFIA_JANUS_URL, settings.MAFIA_JANUS_SECRET) as session:
                    self._control = await session.attach()
                    logger.info("Connected to Janus.")
                    said = ""
                    while self._waiting:
                        self.attend(self._waiting.pop())
                    await session.keep_alive()
            except (JanusError, OSError, WebSocketException) as error:
                cause = _ADVICE.get(error.code or 0, str(error)) if isinstance(error, JanusError) else str(error)
                if cause != said:
                    logger.warning("Cannot use Janus: %s. Games go on in text meanwhile.", cause)
                said = cause
            finally:
                self._control = None
                for task in self._tables.values():
                    task.cancel()
            await asyncio.sleep(RETRY_SECONDS)

    def attend(self, table_id: int) -> None:
        if self._control is None:
            self._waiting.add(table_id)
        elif table_id not in self._tables:
            task = self._tables[table_id] = self._process.spawn(self._hold(table_id, self._control))
            task.add_done_callback(lambda _: self._tables.pop(table_id))

    async def _hold(self, table_id: int, control: Handle) -> None:
        room = await self._process.hold(table_id)
        try:
            await Conference(Call.at(self._process, room), control).run()
        except JanusError as error:
            logger.warning("Janus did not make a room: %s.", error)
        finally:
            self._process.release(table_id)

    async def _listen(self) -> None:
        layer = get_channel_layer()
        while True:
            try:
                channel = await layer.new_channel()
                await layer.group_add(GROUP, channel)
                break
            except (RedisError, OSError):
                await asyncio.sleep(RETRY_SECONDS)
        while True:
            self.attend((await layer.receive(channel))["table"])
