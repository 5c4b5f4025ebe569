"""The floor: a bare `websockets` server that passes each message to its table, with no login, rules or database."""

import asyncio
import json
import sys
from collections import defaultdict
from contextlib import suppress

from websockets.asyncio.server import broadcast, serve
from websockets.exceptions import ConnectionClosed

PADDING = "." * 400
"""Makes a frame about as long as the site's."""

tables = defaultdict(set)


async def seat(socket):
    table = tables[socket.request.path]
    table.add(socket)
    with suppress(ConnectionClosed):
        await socket.send("{}")
        async for text in socket:
            broadcast(table, json.dumps({**json.loads(text), "padding": PADDING}, separators=(",", ":")))
    table.discard(socket)


async def main(port):
    async with serve(seat, "127.0.0.1", port, compression=None, backlog=4096) as server:
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
