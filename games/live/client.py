"""One open socket: who it is, what it has been sent, and what is waiting to go."""

from __future__ import annotations

import asyncio
import secrets
import types
from collections.abc import Awaitable, Callable, Generator
from typing import Any

import msgspec
from django.utils import translation

from games.engine import Refusal
from games.selectors.snapshots import Person
from games.texts.refusals import sentence

from .privacy import Witness

BYE = 4000
RECONNECT = 4001
MOST_WAITING_FRAMES = 500

Event = dict[str, Any]


class Feed:
    """One viewer's copy of a list that mostly grows. Its positions count only what that viewer can see."""

    __slots__ = ("key", "read", "sent")

    def __init__(self) -> None:
        self.key: object = None
        self.read = 0
        self.sent: list[bytes] = []

    def follow(self, key: object, items: list[tuple[Any, bytes]], visible: Callable[[Any], bool]) -> bytes | None:
        """The splice that brings the viewer up to date, if any. While `key` stays the same, `items` has only grown."""
        first = self.key is None
        if key == self.key:
            if self.read == len(items):
                return None
            keep = len(self.sent)
            added = [text for item, text in items[self.read :] if visible(item)]
        else:
            whole = [text for item, text in items if visible(item)]
            differences = (n for n, (old, new) in enumerate(zip(self.sent, whole, strict=False)) if old != new)
            keep = next(differences, min(len(self.sent), len(whole)))
            added = whole[keep:]
        self.key, self.read = key, len(items)
        if not added and keep == len(self.sent) and not first:
            return None
        self.sent[keep:] = added
        return b'{"from":%d,"items":[%b]}' % (keep, b",".join(added))


class Client:
    counted_as: int | str
    """The person or the address whose limit on sockets this one counts against."""

    def __init__(
        self, send: Callable[[Event], Awaitable[None]], person: Person | None, language: str, *, screen: bool
    ) -> None:
        self.id = secrets.token_hex(8)
        self.person = person
        self.language = language
        self.screen = screen
        """A projector: it gets a spectator's view, whoever opened it."""
        self.user_id = person.id if person and not screen else None
        self.is_account = bool(person and person.account and not screen)
        self.witness = Witness(person.id if person else None)
        self.let_in_by: int | None = None
        """The member whose key a projector came with."""
        self.closed = False
        self.parting = False
        """About to be closed. It is shown nothing more, so that losing a seat cannot hide the reason for a ban."""

        self.sent: dict[str, bytes] = {}
        self.roster_seen: object = None
        self.saw_call = False
        self.log, self.chat = Feed(), Feed()

        self._send = send
        self._waiting: list[Event] = []
        self._writer: asyncio.Task[None] | None = None

    def write(self, text: str) -> None:
        """Queue a frame. Nobody waits for a slow reader, and one that falls far behind must reconnect."""
        if len(self._waiting) >= MOST_WAITING_FRAMES:
            self._waiting.clear()
            self.close(RECONNECT)
        self._queue({"type": "websocket.send", "text": text})

    def tell(self, message: dict[str, Any]) -> None:
        self.write(msgspec.json.encode(message).decode())

    def words(self, refusal: Refusal) -> str:
        with translation.override(self.language):
            return sentence(refusal)

    def say_bye(self, refusal: Refusal) -> None:
        self.tell({"type": "bye", "reason": refusal.reason, "text": self.words(refusal)})
        self.close(BYE)

    def close(self, code: int) -> None:
        self._queue({"type": "websocket.close", "code": code})
        self.closed = True

    def _queue(self, event: Event) -> None:
        """A send seldom has to wait, so it is begun here, and only one that does is given a task."""
        if self.closed:
            return
        if self._writer:
            self._waiting.append(event)
            return
        sending = self._send(event).__await__()
        try:
            awaited = next(sending)
        except StopIteration:
            return
        except Exception:
            # Each server has its own error for a socket that is already gone.
            self.closed = True
        else:
            self._writer = asyncio.create_task(self._drain(_resume(sending, awaited)))

    async def _drain(self, begun: Awaitable[None]) -> None:
        try:
            await begun
            while self._waiting:
                await self._send(self._waiting.pop(0))
        except Exception:
            self.closed = True
            self._waiting.clear()
        finally:
            self._writer = None


@types.coroutine
def _resume(sending: Generator[Any, None, None], awaited: object) -> Generator[Any, None, None]:
    yield awaited
    yield from sending
