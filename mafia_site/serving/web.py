"""The web server of `serve`. Each imports the application late, so that it sees the settings as `serve` left them."""

import socket
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings

BACKLOG = 4096
PING_SECONDS, PONG_SECONDS = 35, 15
"""How soon the server notices a phone that died without closing its socket."""
DRAIN_SECONDS = 1
"""As it stops, uvicorn closes the sockets and then waits for pages. All that time its heartbeat lets steps end."""


def run_daphne(listener: socket.socket, ready: Callable[[], None]) -> None:
    # Importing daphne installs its reactor.
    from daphne.server import Server

    from mafia_site.asgi import application

    # Windows cannot hand a socket to Twisted, so daphne opens its own in the same place.
    host, port = listener.getsockname()
    listener.close()
    Server(
        application,
        endpoints=[f"tcp:port={port}:interface={host}:backlog={BACKLOG}"],
        websocket_max_message_size=settings.MAFIA_SOCKET_MAX_BYTES,
        websocket_max_frame_size=settings.MAFIA_SOCKET_MAX_BYTES,
        ping_interval=PING_SECONDS,
        ping_timeout=PONG_SECONDS,
        ready_callable=ready,
    ).run()


def run_uvicorn(listener: socket.socket, ready: Callable[[], None]) -> None:
    import uvicorn

    from mafia_site.asgi import application

    config = uvicorn.Config(
        application,
        lifespan="off",
        log_config=None,
        log_level="warning",
        # The site decides for itself which proxies to trust.
        proxy_headers=False,
        backlog=BACKLOG,
        ws_max_size=settings.MAFIA_SOCKET_MAX_BYTES,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PONG_SECONDS,
        timeout_graceful_shutdown=DRAIN_SECONDS,
        # Compression nearly triples a socket's memory.
        ws_per_message_deflate=False,
    )
    ready()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
