"""The live lobby. It polls, apart from the tables, so that no game ever works or waits for its watchers."""

import asyncio
import logging
from collections.abc import Mapping
from functools import partial

import msgspec
from django.http import QueryDict
from django.utils.translation import get_language_from_request

from games.selectors.lobby import Filter
from games.selectors.lobby_html import draw_list

from .admission import request_of
from .base import SiteConsumer
from .database import UNAVAILABLE, in_database
from .outbox import NORMAL, RECONNECT, Outbox

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0
MOST_WATCHERS = 5000
# A change goes out a few sockets at a time, so a tap at a table never queues behind a thousand sends.
BATCH, BATCH_PAUSE_SECONDS = 10, 0.02


class Feed:
    """One filter in one language: a single poll for all of this process's watchers."""

    def __init__(self, wanted: Filter, language: str) -> None:
        self.key = (wanted, language)
        self.watchers: set[Outbox] = set()
        self.parts: Mapping[str, str] = {}
        self.whole = ""
        self.task = asyncio.create_task(self._follow())

    def add(self, watcher: Outbox) -> None:
        self.watchers.add(watcher)
        if self.whole:
            watcher.write(self.whole)

    def remove(self, watcher: Outbox) -> None:
        self.watchers.discard(watcher)
        if not self.watchers:
            self.task.cancel()
            del feeds[self.key]

    async def _follow(self) -> None:
        while True:
            try:
                await self._publish(await in_database(partial(draw_list, *self.key)))
            except UNAVAILABLE:
                pass  # The list stands as it was until the database is back.
            except Exception:
                logger.exception("The lobby could not be drawn")
            await asyncio.sleep(POLL_SECONDS)

    async def _publish(self, parts: Mapping[str, str]) -> None:
        if list(parts.items()) == list(self.parts.items()):
            return
        change = _frame(parts, self.parts)
        self.parts, self.whole = parts, _frame(parts, {})
        for count, watcher in enumerate(list(self.watchers), 1):
            watcher.write(change)
            if count % BATCH == 0:
                await asyncio.sleep(BATCH_PAUSE_SECONDS)


feeds: dict[tuple[Filter, str], Feed] = {}


def _frame(parts: Mapping[str, str], known: Mapping[str, str]) -> str:
    # Adding a plain string turns Django's safe string into one that the encoder takes.
    changed = {name: html + "" for name, html in parts.items() if known.get(name) != html}
    return msgspec.json.encode({"order": list(parts), "html": changed}).decode()


class LobbyConsumer(SiteConsumer):
    """It only speaks: a message from the browser ends it."""

    feed: Feed | None = None

    async def connect(self) -> None:
        await self.accept()
        if sum(len(feed.watchers) for feed in feeds.values()) >= MOST_WATCHERS:
            await self.close(RECONNECT)
            return
        query = QueryDict(self.scope["query_string"][:200])
        wanted = Filter.of(query.get("variant"), query.get("status"))
        language = get_language_from_request(request_of(self.scope))
        if (wanted, language) not in feeds:
            feeds[wanted, language] = Feed(wanted, language)
        self.feed, self.watcher = feeds[wanted, language], Outbox(self)
        self.feed.add(self.watcher)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.feed:
            self.watcher.close(NORMAL)

    async def disconnect(self, code: int | None) -> None:
        if self.feed:
            self.watcher.abandon()
            self.feed.remove(self.watcher)
