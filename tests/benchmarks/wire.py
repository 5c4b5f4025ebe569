"""The load client's WebSocket. It shares the cores with the server, so it does no more than frame and unframe."""

import asyncio
import os
import struct
from urllib.parse import urlsplit

TEXT, CLOSE, PING, PONG = 0x1, 0x8, 0x9, 0xA
RETRY_SECONDS = 0.25

_UPGRADE = (
    "GET {path} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\nCookie: {cookie}\r\nConnection: Upgrade\r\n"
    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class Wire(asyncio.Protocol):
    """One connection. `take` gets each text message, and `lost` is called if the server ends it."""

    def __init__(self, take, lost):
        self._take, self._lost = take, lost
        self._unread = b""
        self._upgraded = False
        self._ended = False

    @classmethod
    async def open(cls, url, cookie, take, lost):
        address = urlsplit(url)
        loop = asyncio.get_running_loop()
        transport, wire = await loop.create_connection(lambda: cls(take, lost), address.hostname, address.port)
        path = url.partition(address.netloc)[2]
        transport.write(_UPGRADE.format(path=path, host=address.netloc, cookie=cookie).encode())
        return wire

    def connection_made(self, transport):
        self._transport = transport

    def connection_lost(self, error):
        if not self._ended:
            self._ended = True
            self._lost()

    def drop(self):
        self._ended = True
        self._transport.abort()

    def send(self, payload, opcode=TEXT):
        if self._ended:
            return
        size, mask = len(payload), os.urandom(4)
        length = bytes([0x80 | size]) if size < 126 else struct.pack("!BH", 0x80 | 126, size)
        masked = int.from_bytes(payload) ^ int.from_bytes((mask * (size // 4 + 1))[:size])
        self._transport.write(bytes([0x80 | opcode]) + length + mask + masked.to_bytes(size))

    def data_received(self, data):
        data = self._unread + data
        if not self._upgraded:
            head, found, rest = data.partition(b"\r\n\r\n")
            if not found:
                self._unread = data
                return
            if not head.startswith(b"HTTP/1.1 101"):
                self._transport.abort()
                return
            self._upgraded, data = True, rest
        while len(data) >= 2:
            size, start = data[1], 2
            if size >= 126:
                start = 4 if size == 126 else 10
                size = int.from_bytes(data[2:start])
            if len(data) < start + size:
                break
            opcode, payload, data = data[0] & 0xF, data[start : start + size], data[start + size :]
            if opcode == TEXT:
                self._take(payload)
            elif opcode == PING:
                self.send(payload, PONG)
            elif opcode == CLOSE:
                self._transport.abort()
        self._unread = data


class Socket:
    """A connection that counts as open once it has had its first view. Each server's dialect is a subclass."""

    def __init__(self, url, tally, cookie=""):
        self.url, self.tally, self.cookie = url, tally, cookie
        self.wire = None
        self.open = False
        self._opening = None

    async def connect(self):
        """Try until there is a view, as a page does."""
        while not self.open:
            self._opening = asyncio.get_running_loop().create_future()
            try:
                self.wire = await Wire.open(self.url, self.cookie, self._receive, self._lost)
                await self._opening
            except OSError:
                await asyncio.sleep(RETRY_SECONDS)

    def _receive(self, message):
        self.tally.received += len(message)
        self.take(message)

    def opened(self):
        if not self._opening.done():
            self.open = True
            self._opening.set_result(None)

    def _lost(self):
        if self.open:
            self.open = False
            self.tally.errors["socket closed"] += 1
        elif not self._opening.done():
            self._opening.set_exception(ConnectionError())

    def drop(self):
        self.open = False
        if self.wire:
            self.wire.drop()

    def take(self, message):
        raise NotImplementedError


async def connect_all(sockets, at_once=100, timeout=240):
    waiting = iter(sockets)

    async def work():
        for socket in waiting:
            await socket.connect()

    async with asyncio.timeout(timeout):
        await asyncio.gather(*(work() for _ in range(at_once)))
