"""City's players at real pace. They act some seconds after a step begins, and wait for no answer."""

import asyncio
import random
import secrets
import time
from typing import Any

import msgspec

from tests.benchmarks.dialects import SiteSeat

SECRET_VERBS = ("pick", "block", "shoot", "heal", "check", "vote", "lift")
# The chance that a speaker does this, and the part of the speech in which they do.
SPEECH = {"say": (1, 0.05, 0.3), "suspect": (1, 0.3, 0.45), "nominate": (0.3, 0.45, 0.55), "pass": (0.5, 0.6, 0.9)}
SIGNS = {"suspect": b'"kind":"claim"', "nominate": b'"kind":"nomination"'}
PLAY_AGAIN_SECONDS = 5
ANSWER_SECONDS = 20


class Step(msgspec.Struct):
    token: int
    kind: str
    started: int
    deadline: int | None


class Mine(msgspec.Struct):
    actions: list[dict[str, Any]]
    choice: Any


class View(msgspec.Struct):
    step: Step | None = None
    mine: Mine | None = None
    table: dict[str, Any] | None = None
    you: dict[str, Any] | None = None


_decoder = msgspec.json.Decoder(View)


class Table:
    def __init__(self, url, tally, staged):
        self.tally, self.code = tally, staged["code"]
        self.step = None
        self.passed = None
        self.players = [Player(url, self, staged, number) for number in range(1, 13)]

    def hear(self, step):
        """Follow the first socket to be told of each step. If the clock ended the last one, all must be told."""
        last = self.step
        if last and step.started <= last.started:
            return
        self.step = step
        if last and step.token == last.token:
            self.tally.errors["step repeated as after an outage"] += self.tally.counting
        elif last and last.deadline and self.passed != last.token:
            sign = b'"token":%d,' % step.token
            self.tally.expect(self.code, sign, self.players, last.deadline / 1000, self.tally.timers)

    @property
    def overdue(self):
        return bool(self.step.deadline) and time.time() > self.step.deadline / 1000 + 3


class Player(SiteSeat):
    def __init__(self, url, table, staged, number):
        super().__init__(url, table.tally, staged, number)
        self.at = table
        self.step = self.mine = self.restarted = None
        self.hosts = self.asked = False

    def view(self, message):
        view = _decoder.decode(message)
        self.mine = view.mine or self.mine
        if view.table:
            self.game = view.table["game"]
        if view.step and (self.step is None or view.step.started != self.step.started):
            self.at.hear(view.step)
            self.tally.saw(self.table, self, message)
            self.step = view.step
            self._plan(view.step)
        if view.you:
            self.hosts = view.you["host"]
            # Someone who had nothing to do for a round is asked, and is put out of the game unless they answer.
            if view.you["idle"]:
                asyncio.get_running_loop().call_later(random.uniform(1, ANSWER_SECONDS), self._answer)
            self.asked = view.you["idle"]
        if view.you and self.step.kind == "over" and "start" in view.you["can"] and self.restarted != self.game:
            self.restarted = self.game
            self.send(type="table", verb="start")
        super().view(message)

    def _answer(self):
        if self.asked:
            self.send(type="table", verb="here")

    def _plan(self, step):
        later = asyncio.get_running_loop().call_later
        if step.kind == "over":
            later(random.uniform(1, PLAY_AGAIN_SECONDS), lambda: self.hosts or self.send(type="table", verb="ready"))
            return
        offered = [action["verb"] for action in self.mine.actions]
        plans = {verb: (1, 0.1, 0.7) for verb in offered[:1] if verb in SECRET_VERBS and not self.mine.choice}
        for verb, (chance, earliest, latest) in (SPEECH if "suspect" in offered and not plans else plans).items():
            due = (step.started + random.uniform(earliest, latest) * (step.deadline - step.started)) / 1000
            if random.random() < chance and due > time.time():
                later(due - time.time(), self._tap, step, verb, due)

    def _tap(self, step, verb, due):
        action = next((action for action in self.mine.actions if action["verb"] == verb), None)
        if not self.open or step is not self.step or not (action or verb == "say"):
            return
        key, token = secrets.token_hex(8), step.token
        message = {"id": key, "game": self.game, "step": token}
        told, sign = self.at.players, SIGNS.get(verb, key.encode())
        if verb == "say":
            sign = f"I have been watching seat {self.number % 12 + 1} since the morning".encode()
            self.send(**message, type="say", text=sign.decode())
        else:
            if verb == "pass":
                self.at.passed, sign = token, b'"token":%d,' % (token + 1)
            elif verb == "lift":
                message["option"] = random.choice(action["options"])
            elif action["targets"]:
                message["target"] = random.choice(action["targets"])
            if verb in SECRET_VERBS:
                told = [self]
            self.send(**message, type="act", verb=verb)
        self.tally.expect(self.table, sign, told, min(due, time.time()), self.tally.taps)

    def refused(self, answer):
        # Two players may reach for one card. The refusal is then that tap's answer.
        if answer["reason"] != "card_taken":
            super().refused(answer)
