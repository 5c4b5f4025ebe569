"""A player that behaves as the page does: it reconnects by itself, and sends a message until it is answered."""

import asyncio
import itertools
import json
import random
import secrets
import ssl
import time
from collections import Counter
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.tables import merge, next_move

NIGHT_VERBS = ("block", "shoot", "heal", "check")
# The page's own timings.
RESEND_SECONDS = 3
RETRY_SECONDS = 0.7
LONGEST_WAIT_SECONDS = 4


class Player:
    def __init__(self, url, code, person, certificate=None, **options):
        self._options = {"additional_headers": {"Cookie": person.cookie}, "proxy": None, "close_timeout": 1, **options}
        if url.startswith("https"):
            self._options["ssl"] = ssl.create_default_context(cafile=certificate)
        self.url, self.code, self.person = url, code, person
        self.view = {"log": [], "chat": []}
        self.connections = self.retries = 0
        self.acknowledged = []
        """(message, round, seat) for each game action that the server took."""
        self.refusals = Counter()
        self.bye = None
        self._socket = None
        self._pending, self._due = {}, {}
        self._failures = 0
        self._changed = asyncio.Event()
        self._ids = (f"{prefix}-{number}" for prefix in [secrets.token_hex(4)] for number in itertools.count())
        self._task = asyncio.create_task(self._stay_connected())

    def __getitem__(self, part):
        return self.view.get(part)

    async def close(self):
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _stay_connected(self):
        address = f"{self.url.replace('http', 'ws', 1)}/ws/t/{self.code}/"
        while self.bye is None:
            with suppress(OSError, WebSocketException):
                async with connect(address, **self._options) as socket:
                    async for text in socket:
                        self._take(socket, json.loads(text))
            self._socket = None
            await asyncio.sleep(min(LONGEST_WAIT_SECONDS, 0.25 * 2**self._failures) * random.uniform(0.5, 1))
            self._failures += 1

    def _take(self, socket, frame):
        if frame["type"] == "view":
            merge(self.view, frame)
            if frame.get("full"):
                self._socket, self._failures = socket, 0
                self._due = dict.fromkeys(self._due, 0)
                self.connections += 1
        elif frame["type"] == "bye":
            self.bye = frame
        elif frame.get("retry"):
            self.retries += 1
            if frame["id"] in self._due:
                self._due[frame["id"]] = time.monotonic() + RETRY_SECONDS
        elif frame.get("id") in self._pending:
            self._pending[frame["id"]] = frame
        self._changed.set()

    async def until(self, condition, timeout=90):
        async with asyncio.timeout(timeout):
            while not condition():
                assert self.bye is None, self.bye
                self._changed.clear()
                await self._changed.wait()

    async def send(self, message, timeout=120):
        key = message.setdefault("id", next(self._ids))
        self._pending[key], self._due[key] = None, 0
        async with asyncio.timeout(timeout):
            while self._pending[key] is None:
                if self._socket and self._due[key] <= time.monotonic():
                    self._due[key] = time.monotonic() + RESEND_SECONDS
                    with suppress(OSError, WebSocketException):
                        await self._socket.send(json.dumps(message))
                with suppress(TimeoutError):
                    await self.until(lambda: self._pending[key], timeout=0.1)
        del self._due[key]
        return self._pending.pop(key)

    def next_move(self):
        move = next_move(self.view)
        return move and {"type": "act", "game": self["table"]["game"], "step": self["step"]["token"], **move}

    async def play(self, move):
        made_in = self["step"]["round"], self["mine"]["seat"]
        answer = await self.send(move)
        if answer["type"] == "ack":
            self.acknowledged.append((move, *made_in))
        else:
            self.refusals[answer["reason"]] += 1
        return answer

    async def play_to_the_end(self, timeout=120):
        refused = None

        def fresh_move():
            move = self.next_move()
            return move if move != refused else None

        while True:
            await self.until(lambda: self["game"]["result"] or fresh_move(), timeout)
            if self["game"]["result"]:
                return
            move = fresh_move()
            refused = move if (await self.play(dict(move)))["type"] == "refused" else None

    def miscounted(self):
        """The acknowledged actions of this game that its finished log does not hold exactly once."""
        log, wrong = self["log"], []
        mine = [item for item in self.acknowledged if item[0]["game"] == self["table"]["game"]]
        votes = Counter((round, move["target"]) for move, round, _ in mine if move["verb"] == "vote")
        for move, round, seat in mine:
            events = [event for event in log if event["round"] == round]
            if move["verb"] in NIGHT_VERBS or move["verb"] == "nominate":
                kind = "nomination" if move["verb"] == "nominate" else "move"
                own = [
                    e
                    for e in events
                    if (e["kind"], e.get("seat"), e.get("verb", move["verb"])) == (kind, seat, move["verb"])
                ]
                counted = [event["target"] for event in own] == [move["target"]]
            elif move["verb"] == "vote":
                ballots = [event for event in events if event["kind"] == "ballot" and seat not in event["not_cast"]]
                lines = [line for ballot in ballots for line in ballot["tally"] if line["candidate"] == move["target"]]
                counted = sum(line["voters"].count(seat) for line in lines) == votes[round, move["target"]]
            elif move["verb"] == "pick":
                counted = [e["card"] for e in events if e["kind"] == "card" and e["seat"] == seat] == [move["target"]]
            else:
                counted = True
            if not counted:
                wrong.append(move)
        return wrong
