"""Whether the reverse proxy in front of this process answers. Players can close their sockets, but cannot fake this."""

from __future__ import annotations

import asyncio
import logging
import socket
import ssl
import time
from urllib.parse import urlsplit

from django.conf import settings

logger = logging.getLogger(__name__)

ANSWER_SECONDS = 1.0
SEARCH_SECONDS = 5.0
DOUBT_SECONDS = 3.0
"""A socket that arrives so long after the proxy fell silent came some other way."""


class Proxy:
    """Only a proxy that has answered is missed, so a site that cannot ask its own is never held up."""

    def __init__(self) -> None:
        url = urlsplit(settings.MAFIA_URL)
        self._host, self._port = url.hostname, url.port or 443
        networks = settings.MAFIA_TRUSTED_PROXIES if url.scheme == "https" else ()
        self._candidates = [str(network.network_address) for network in networks if network.num_addresses == 1]
        self._address: str | None = None
        self._search: asyncio.Task[None] | None = None
        self._searched_at = -SEARCH_SECONDS
        self._silent_since: float | None = None
        self._arrived_at = 0.0
        # Nothing is sent or believed after the handshake, so it does not matter whose certificate it is.
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._tls.check_hostname, self._tls.verify_mode = False, ssl.CERT_NONE

    def note_arrival(self) -> None:
        self._arrived_at = time.monotonic()

    async def is_down(self) -> bool:
        now, arrived_at = time.monotonic(), self._arrived_at
        if self._address is None:
            if self._candidates and (not self._search or self._search.done()):
                self._search = asyncio.create_task(self._find(now))
            return False
        if await asyncio.to_thread(self._answers, self._address):
            self._silent_since = None
        elif self._silent_since is None:
            logger.warning("The proxy at %s does not answer, so games wait.", self._address)
            self._silent_since = now
        elif self._silent_since + DOUBT_SECONDS < arrived_at and now - arrived_at < DOUBT_SECONDS:
            logger.warning("Players arrive without the proxy at %s, so games go on.", self._address)
            self._address = self._silent_since = None
        return self._silent_since is not None

    async def _find(self, now: float) -> None:
        if now - self._searched_at < SEARCH_SECONDS:
            return
        self._searched_at = now
        for address in self._candidates:
            if await asyncio.to_thread(self._answers, address):
                self._address = address
                return

    def _answers(self, address: str) -> bool:
        """A handshake: the kernel accepts connections for a frozen proxy, and a request would fill its log."""
        try:
            with (
                socket.create_connection((address, self._port), ANSWER_SECONDS) as plain,
                self._tls.wrap_socket(plain, server_hostname=self._host),
            ):
                return True
        except OSError:
            return False
