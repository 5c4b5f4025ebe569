"""Telling every web process what was committed.

This process's own hub is told directly. Others are told through the channel layer, at most once. Each hub also polls
the versions of its tables, so a lost update costs a second and nothing else.
"""

from __future__ import annotations

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from channels.layers import get_channel_layer
from django.conf import settings
from msgspec import Struct

from games.engine import Event
from games.selectors.snapshots import ChatLine, TableInfo

logger = logging.getLogger(__name__)

PROCESS_ID = secrets.token_hex(10)
EVERYONE = "everyone"
SEND_SECONDS = 2


class Update(Struct, tag=True, omit_defaults=True):
    table_id: int
    version: int
    game_id: int | None
    state: str | None = None
    events: list[Event] = []
    info: TableInfo | None = None
    chat: list[ChatLine] = []
    reload: bool = False
    decoded: Any = None
    """`state` as the engine gave it, for the hub of the process that wrote it."""


class Relay(Struct, tag=True):
    table_id: int
    payload: dict[str, Any]


class Disconnect(Struct, tag=True):
    user_id: int


Message = Update | Relay | Disconnect
_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)

_listener: tuple[asyncio.AbstractEventLoop, Callable[[Message], None]] | None = None
_sending: set[asyncio.Task[None]] = set()


def listen(receive: Callable[[Message], None]) -> None:
    """Have `receive` called, on the running loop, with each message that this process sends."""
    global _listener
    _listener = (asyncio.get_running_loop(), receive)


def group_of(table_id: int) -> str:
    return f"table.{table_id}"


def publish(update: Update) -> None:
    _send(group_of(update.table_id), update)


def relay(table_id: int, payload: dict[str, Any]) -> None:
    """Pass something that is not stored, such as signalling, to every process with sockets at a table."""
    _send(group_of(table_id), Relay(table_id, payload))


def disconnect(user_id: int) -> None:
    """End a person's sockets. Each one that reconnects is admitted afresh."""
    _send(EVERYONE, Disconnect(user_id))


def unpack(envelope: dict[str, Any]) -> Message | None:
    """Another process's message, or None for this one's own."""
    return None if envelope["sender"] == PROCESS_ID else _decoder.decode(envelope["body"])


def _send(group: str, message: Message) -> None:
    """Safe from any thread, and never waits."""
    if _listener and not _listener[0].is_closed():
        loop, receive = _listener
        loop.call_soon_threadsafe(receive, message)
    if settings.REDIS_URL:
        if isinstance(message, Update):
            message = msgspec.structs.replace(message, decoded=None)
        envelope = {"type": "bus", "sender": PROCESS_ID, "body": msgspec.json.encode(message)}
        _sending_loop().call_soon_threadsafe(_start_sending, group, envelope)


def _start_sending(group: str, envelope: dict[str, Any]) -> None:
    task = asyncio.create_task(_group_send(group, envelope))
    _sending.add(task)
    task.add_done_callback(_sending.discard)


async def _group_send(group: str, envelope: dict[str, Any]) -> None:
    try:
        async with asyncio.timeout(SEND_SECONDS):
            await get_channel_layer().group_send(group, envelope)
    except Exception as error:
        logger.warning("Redis did not take a message: %s", type(error).__name__)


@cache
def _sending_loop() -> asyncio.AbstractEventLoop:
    """One lasting loop keeps one Redis connection, where async_to_sync would open many.

    The layer sends one message at a time, over several turns of its loop, so it cannot share a busy one with sockets.
    """
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="bus", daemon=True).start()
    return loop
