"""A player that behaves as the page does: it reconnects by itself, and sends a message until it is answered."""

import asyncio
import itertools
import json
import secrets
from collections import Counter
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.tables import merge, next_move

NIGHT_VERBS = ("block", "shoot", "heal", "check")


class Player:
    def __init__(self, url, code, person):
        self.url, self.code, self.person = url, code, person
        self.view = {"log": [], "chat": []}
        self.connections = self.retries = 0
        self.acknowledged = []
        """(message, round, seat) for each game action that the server took."""
        self.refusals = Counter()
        self.bye = None
        self._socket = None
        self._pending = {}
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
                async with connect(address, additional_headers={"Cookie": self.person.cookie}, proxy=None) as socket:
                    async for text in socket:
                        self._take(socket, json.loads(text))
            self._socket = None
            await asyncio.sleep(0.3)

    def _take(self, socket, frame):
        if frame["type"] == "view":
            merge(self.view, frame)
            if frame.get("full"):
                self._socket = socket
                self.connections += 1
        elif frame["type"] == "bye":
            self.bye = frame
        elif frame.get("retry"):
            self.retries += 1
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
        self._pending[key] = None
        async with asyncio.timeout(timeout):
            while self._pending[key] is None:
                if self._socket:
                    with suppress(OSError, WebSocketException):
                        await self._socket.send(json.dumps(message))
                with suppress(TimeoutError):
                    await self.until(lambda: self._pending[key], timeout=0.5)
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
