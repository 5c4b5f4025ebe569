"""One session on Janus's WebSocket API. When its socket closes, Janus ends all of its media."""

from __future__ import annotations

import asyncio
import itertools
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Final

from django.utils.crypto import salted_hmac
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Subprotocol

Json = dict[str, Any]

KEEPALIVE_SECONDS: Final = 2
PATIENCE_SECONDS: Final = 10

ROOM_EXISTS: Final = 427
NO_SUCH_FEED: Final = 428
SESSION_TAKEN: Final = 468
UNAUTHORIZED: Final = 403


def own_id(name: str) -> int:
    """An id on Janus that all of this site's processes agree on, and no other site's. Janus takes 1 to 2**53 - 1."""
    return 1 + int(salted_hmac("janus id", name, algorithm="sha256").hexdigest()[:13], 16)


class JanusError(Exception):
    """Janus refused a request, or with no `code` did not answer it."""

    def __init__(self, reason: str, code: int | None = None) -> None:
        super().__init__(reason)
        self.code = code


class Session:
    def __init__(self, socket: ClientConnection, secret: str) -> None:
        self._socket = socket
        self._secret = secret
        # Janus lets one socket hold an id, so a site's second owner waits until the first is gone.
        self.id = own_id("session")
        self._transactions = itertools.count()
        self._waiting: dict[str, tuple[str, asyncio.Future[Json]]] = {}
        self._listeners: dict[int, Callable[[Json], None]] = {}

    async def request(self, kind: str, **fields: Any) -> Json:
        transaction = str(next(self._transactions))
        answer = asyncio.get_running_loop().create_future()
        self._waiting[transaction] = kind, answer
        message = {"janus": kind, "transaction": transaction, "apisecret": self._secret, **fields}
        if kind != "create":
            message["session_id"] = self.id
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._socket.send(json.dumps(message))
                reply: Json = await answer
        except (TimeoutError, ConnectionClosed):
            # An unanswered message costs only its own handle, which its caller detaches. If Janus is deaf to that too,
            # some gate may be stuck open, and closing the socket is the one way left to shut it.
            if kind != "message":
                self._socket.transport.abort()
            raise JanusError("it did not answer") from None
        finally:
            del self._waiting[transaction]
        if reply["janus"] == "error":
            raise JanusError(reply["error"]["reason"], reply["error"]["code"])
        return reply

    async def attach(self, listener: Callable[[Json], None] = lambda event: None) -> Handle:
        """A new VideoRoom handle. `listener` gets the events that answer no request."""
        reply = await self.request("attach", plugin="janus.plugin.videoroom")
        self._listeners[reply["data"]["id"]] = listener
        return Handle(self, reply["data"]["id"])

    async def detach(self, handle: Handle) -> None:
        del self._listeners[handle.id]
        with suppress(JanusError):
            await self.request("detach", handle_id=handle.id)

    async def keep_alive(self) -> None:
        """Runs until Janus is lost, and then raises."""
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._socket.wait_closed(), KEEPALIVE_SECONDS)
            await self.request("keepalive")

    async def read(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self._socket:
                self._take(json.loads(text))
        for _, answer in self._waiting.values():
            if not answer.done():
                answer.set_exception(JanusError("it closed the connection"))

    def _take(self, message: Json) -> None:
        if waiting := self._waiting.get(message.get("transaction", "")):
            kind, answer = waiting
            # The plugin's answer to a message follows Janus's own receipt.
            if not answer.done() and (kind, message["janus"]) != ("message", "ack"):
                answer.set_result(message)
        elif listener := self._listeners.get(message.get("sender", 0)):
            listener(message)


class Handle:
    def __init__(self, session: Session, handle_id: int) -> None:
        self.session = session
        self.id = handle_id

    async def ask(self, request: str, jsep: Json | None = None, **body: Any) -> Json:
        """The plugin's answer, with `sdp` added if it came with one."""
        extra = {"jsep": jsep} if jsep else {}
        reply = await self.session.request("message", handle_id=self.id, body={"request": request, **body}, **extra)
        data: Json = reply["plugindata"]["data"]
        if "error" in data:
            raise JanusError(data["error"], data["error_code"])
        return data | {"sdp": reply["jsep"]["sdp"]} if "jsep" in reply else data


@asynccontextmanager
async def open_session(url: str, secret: str) -> AsyncIterator[Session]:
    protocols = [Subprotocol("janus-protocol")]
    async with connect(
        url, subprotocols=protocols, proxy=None, compression=None, ping_interval=None, close_timeout=1
    ) as socket:
        session = Session(socket, secret)
        reader = asyncio.create_task(session.read())
        try:
            await session.request("create", id=session.id)
            yield session
        finally:
            reader.cancel()
