"""A table's socket: it checks each message, hands it to a service, and answers after the commit."""

from __future__ import annotations

import asyncio
import logging
import time
from functools import partial
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation

from accounts.addresses import client_address
from accounts.text import clean_text
from games.engine import Refusal, UnreadableStateError
from games.models.chat import MESSAGE_LENGTH
from games.publishing.messages import Act, Say, TableMessage
from games.selectors.snapshots import Person
from games.services import chat, chat_limits, play, writer
from games.services.change import Change
from games.services.commands import run_table_command
from games.system.metrics import ACTION_SECONDS
from games.system.times import now_ms

from . import media, messages
from .admission import admit, admit_screen, request_of
from .base import SiteConsumer
from .client import Client
from .database import UNAVAILABLE, in_database
from .hub import get_hub
from .messages import Allowance, Allowances
from .outbox import RECONNECT
from .room import Room

logger = logging.getLogger(__name__)

# A burst, and so many more each second.
MESSAGES = (60, 10)
CHAT_MESSAGES = chat_limits.CHAT_MESSAGES
MEDIA_MESSAGES = (500, 50)
REFUSALS = (300, 20)

SERVER_STOPS = 1012
"""uvicorn's code for the sockets that it closes as it stops. daphne cancels their tasks."""

# By person, so that neither another tab nor a reconnect brings more.
_commands, _signals = Allowances(), Allowances()


def _paced(limit: tuple[int, int]) -> tuple[float, float]:
    return limit[0], limit[1] * max(1, settings.MAFIA_TIME_SCALE)


class TableConsumer(SiteConsumer):
    client: Client | None = None
    room: Room

    async def connect(self) -> None:
        await self.accept()
        request = request_of(self.scope)
        address, language = client_address(request), translation.get_language_from_request(request)
        query = parse_qs(self.scope["query_string"].decode("latin-1"))
        screen = query.get("screen") == ["1"]
        client = Client(self, None, language, screen=screen)
        try:
            code = self.scope["url_route"]["kwargs"]["code"]
            async with get_hub().door:
                person, table_id = await in_database(partial(admit, request, code, address, language))
            client = Client(self, person, language, screen=screen)
            if screen and "key" in query:
                client.let_in_by = await in_database(partial(admit_screen, table_id, query["key"][0], address))
            self.room = await get_hub().join(client, table_id, address)
        except Refusal as refusal:
            client.say_bye(refusal)
        except UNAVAILABLE:
            client.close(RECONNECT)
        else:
            self.client = client
            self.messages, self.refusals = Allowance(*_paced(MESSAGES)), Allowance(*_paced(REFUSALS))
            if query.get("alive") == ["1"]:
                client.keep_alive()
            # Channels calls no handler when a consumer's task is cancelled.
            if task := asyncio.current_task():
                task.add_done_callback(lambda task: self._leave(stranded=True))

    async def disconnect(self, code: int | None) -> None:
        self._leave(stranded=code == SERVER_STOPS)

    def _leave(self, *, stranded: bool) -> None:
        if client := self.client:
            self.client = None
            client.abandon()
            get_hub().leave(self.room, client, stranded=stranded)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        client, raw, message_id = self.client, None, None
        if client is None or client.closed:
            return
        try:
            raw = messages.parse(text_data)
            message_id = messages.id_of(raw)
            await self._handle(client, raw, len(text_data or ""))
        except Refusal as refusal:
            if raw is None:
                message_id = messages.id_in(text_data)
            self._refuse(client, message_id, refusal, retry=refusal.reason == "too_fast")
        except UnreadableStateError:
            self._refuse(client, message_id, Refusal("unreadable"))
        except UNAVAILABLE:
            self._refuse(client, message_id, Refusal("try_again"), retry=True)
        except Exception:
            logger.exception("A message at table %s failed", self.room.id)
            self._refuse(client, message_id, Refusal("try_again"))

    def _refuse(self, client: Client, message_id: str | None, refusal: Refusal, *, retry: bool = False) -> None:
        client.tell(
            {
                "type": "refused",
                "id": message_id,
                "reason": refusal.reason,
                "text": client.words(refusal),
                "retry": retry,
            }
        )
        try:
            self.refusals.spend()
        except Refusal as flood:
            client.say_bye(flood)

    async def _handle(self, client: Client, raw: dict[str, Any], length: int) -> None:
        if raw.get("type") == "media":
            _signals.spend(client.counted_as, *_paced(MEDIA_MESSAGES))
            messages.check_depth(raw)
            await media.receive(get_hub(), self.room, client, raw)
            return
        self.messages.spend()
        if raw.get("type") == "ping":
            client.tell({"type": "pong", "now": now_ms()})
            return
        message = messages.typed(raw, length)
        if client.person is None or client.screen:
            raise Refusal("not_seated")
        _commands.spend(client.counted_as, *_paced(MESSAGES))
        started, hub = time.monotonic(), get_hub()
        work = partial(carry_out, self.room.id, client.person, message, client.language)
        await (in_database(work) if isinstance(message, TableMessage) else hub.commits.write(work, len(hub.rooms)))
        ACTION_SECONDS.observe(time.monotonic() - started)
        await hub.settled(self.room.id)
        client.write(f'{{"type":"ack","id":"{message.id}"}}')


def carry_out(table_id: int, person: Person, message: Act | Say | TableMessage, language: str | None = None) -> None:
    if isinstance(message, TableMessage):
        # Bots are named in the language of whoever adds them.
        with translation.override(language):
            run_table_command(table_id, person, message)
    elif isinstance(message, Act):
        writer.run(table_id, partial(_act, message), person.id, message.id)
    else:
        writer.run(table_id, partial(_say, message), person.id, message.id)


def _act(message: Act, change: Change) -> None:
    arguments = {name: getattr(message, name) for name in ("target", "targets", "option", "counts", "seat")}
    play.act(change, message.game, message.step, message.verb, **arguments)


def _say(message: Say, change: Change) -> None:
    try:
        text = clean_text(message.text, MESSAGE_LENGTH)
    except ValidationError:
        raise Refusal("too_long") from None
    if not text:
        raise Refusal("empty_message")
    if message.shout and message.step is None:
        raise Refusal("malformed")
    # A writer who names the channel may run over into a new step. One who does not is held to the step that they saw.
    state = change.running
    if state and message.channel is None and (message.game, message.step) != (change.game_id, state.token):
        raise Refusal("floor_changed")
    chat_limits.check_rate(change)
    chat.say(change, text, message.id, meant_for=message.channel, shout_in=message.step if message.shout else None)
