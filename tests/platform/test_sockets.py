"""The write path that replaces daphne's, against the installed daphne, Autobahn and Twisted."""

import sys

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.processes import ROOT, Process, accepts, free_port

# Each length's header is different. Together they are far more than the kernel takes from a writer at once.
LENGTHS = [1, 125, 126, 65_535, 65_536, *[2_000_000, 3] * 8]
ECHOED = ["ping", "Ёжик", "x" * 125, "x" * 126, ["in ", "three ", "frames"], "ping"]


async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    for number, length in enumerate(LENGTHS):
        await send({"type": "websocket.send", "text": chr(ord("a") + number) * length})
    for _ in ECHOED:
        await send({"type": "websocket.send", "text": (await receive())["text"]})
    await send({"type": "websocket.close", "code": 4000})
    await receive()


SERVER = """
import sys
from daphne.server import Server
from mafia_site.serving import sockets
from tests.platform.test_sockets import application
sockets.install()
Server(application, endpoints=[f"tcp:port={sys.argv[1]}:interface=127.0.0.1"]).run()
"""


def test_frames_arrive_whole_and_in_order_when_the_kernel_takes_only_part_of_them(tmp_path):
    port = free_port()
    with (
        Process([sys.executable, "-c", SERVER, port], tmp_path / "log", ready=lambda: accepts(port), cwd=ROOT),
        connect(f"ws://127.0.0.1:{port}/", proxy=None, max_size=None, open_timeout=60) as socket,
    ):
        for number, length in enumerate(LENGTHS):
            text = socket.recv(60)
            assert (len(text), set(text)) == (length, {chr(ord("a") + number)})
        for message in ECHOED:
            socket.send(message)
            assert socket.recv(60) == "".join(message)
        with pytest.raises(ConnectionClosed):
            socket.recv(60)
        assert socket.close_code == 4000
