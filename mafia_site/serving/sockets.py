"""Daphne's WebSocket, without the work that it does for nobody.

The stock one has the event loop watch a socket before each write, formats coloured debug lines that are never
logged, and reads a ping with a streaming parser. This leans on Twisted's and Autobahn's insides, so
tests/platform/test_sockets.py checks it against the installed versions.
"""

import struct
from typing import Any

import autobahn.twisted.websocket
import autobahn.websocket.protocol
from daphne import ws_protocol
from twisted.internet import tcp

_TEXT, _MASKED = 0x81, 0x80


def text_frame(payload: bytes) -> bytes:
    """RFC 6455, section 5.2."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", _TEXT, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", _TEXT, 126, size) + payload
    return struct.pack("!BBQ", _TEXT, 127, size) + payload


def short_text(data: bytes) -> bytes | None:
    """The payload, if `data` is exactly one masked frame of ASCII text, under 126 bytes long: a tap or a ping."""
    size = len(data) - 6
    if not (0 < size < 126 and data[0] == _TEXT and data[1] == _MASKED | size):
        return None
    mask = (data[2:6] * 32)[:size]
    payload = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)
    return payload if payload.isascii() else None


class Protocol(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    def onOpen(self) -> None:
        """Let go of the HTTP request that was upgraded, and of the queue that only Autobahn's own sendData uses."""
        super().onOpen()
        self.send_queue = ()
        if self._on_plain_tcp():
            # As its own producer, the transport still stops reading from a visitor who does not read.
            self.transport.unregisterProducer()
            self.transport.registerProducer(self.transport, True)

    def _on_plain_tcp(self) -> bool:
        return isinstance(self.transport, tcp.Server) and not self.transport.TLS and self.transport.connected

    def dataReceived(self, data: bytes) -> None:
        """Anything but a short message on its own is left to Autobahn's parser."""
        between = self.state == self.STATE_OPEN and not (self.data or self.current_frame or self.inside_message)
        if between and (payload := short_text(data)):
            self.onMessage(payload, False)
        else:
            super().dataReceived(data)

    def serverSend(self, content: Any, binary: bool = False) -> None:
        """Autobahn would also hold the site's own frames to the size limit that is meant for its visitors'."""
        if binary or self.state != self.STATE_OPEN:
            super().serverSend(content, binary)
        else:
            self.sendData(text_frame(content.encode()))

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Write at once if nothing is waiting. Twisted takes whatever the kernel did not, and meets any error."""
        transport = self.transport
        if self._on_plain_tcp() and not (transport.dataBuffer or transport._tempDataLen):
            written = transport.writeSomeData(data)
            if isinstance(written, int):
                data = data[written:]
        if data:
            transport.write(data)


def _unformatted(value: object, *args: Any, **kwargs: Any) -> object:
    return value


def install() -> None:
    ws_protocol.WebSocketFactory.protocol = Protocol
    for module in (autobahn.websocket.protocol, autobahn.twisted.websocket):
        for name in {"hltype", "hlval", "pformat"} & vars(module).keys():
            setattr(module, name, _unformatted)
