"""One socket at a table: who it is, and what it has been sent."""

from __future__ import annotations

import asyncio
import secrets
import time
from typing import Any

import msgspec
from django.utils import translation

from games.engine import Refusal
from games.selectors.snapshots import Person
from games.system.times import now_ms
from games.texts.refusals import sentence

from .feeds import Feed
from .outbox import BYE, Consumer, Outbox
from .privacy import Witness

QUIET_SECONDS = 8
"""A page pings after ten seconds of silence, and to answer a ping costs several times what it does to speak first."""
TOGETHER_SECONDS = 0.05
"""Silences that end this close together are broken in one turn of the loop."""


class Client(Outbox):
    counted_as: int | str
    """The person or the address whose limit on sockets this one counts against."""

    def __init__(self, consumer: Consumer, person: Person | None, language: str, *, screen: bool) -> None:
        super().__init__(consumer)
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
        self.parting = False
        """About to be closed. It is shown nothing more, so that losing a seat cannot hide the reason for a ban."""

        self.sent: dict[str, bytes] = {}
        self.roster_seen: object = None
        self.saw_call = False
        self.log, self.chat = Feed(), Feed()
        self._written_at = 0.0

    @property
    def behind(self) -> bool:
        """Its last frame could not hold all of the log or the chat."""
        return self.log.behind or self.chat.behind

    def write(self, text: str) -> None:
        self._written_at = time.monotonic()
        super().write(text)

    def keep_alive(self) -> None:
        """From now on, break each long silence. When that is depends only on what this socket was sent."""
        if self.closed:
            return
        now = time.monotonic()
        if now - self._written_at > QUIET_SECONDS:
            self.write(f'{{"type":"alive","now":{now_ms()}}}')
        due = self._written_at + QUIET_SECONDS
        asyncio.get_running_loop().call_later(due + -due % TOGETHER_SECONDS + 0.002 - now, self.keep_alive)

    def tell(self, message: dict[str, Any]) -> None:
        self.write(msgspec.json.encode(message).decode())

    def words(self, refusal: Refusal) -> str:
        with translation.override(self.language):
            return sentence(refusal)

    def say_bye(self, refusal: Refusal) -> None:
        self.tell({"type": "bye", "reason": refusal.reason, "text": self.words(refusal)})
        self.close(BYE)
