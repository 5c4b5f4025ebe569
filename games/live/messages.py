"""Reading what a socket sends, and the limits on it."""

from __future__ import annotations

import json
import re
import time
from collections import OrderedDict
from typing import Any

import msgspec

from games.engine import Refusal
from games.publishing.messages import Act, Say, TableMessage

MOST_CHARACTERS = 4096
MOST_MEDIA_CHARACTERS = 200_000
"""A session description for a full table is long."""
MOST_DEPTH = 8

_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")


def parse(text: str | None) -> dict[str, Any]:
    if text is None:
        raise Refusal("malformed")
    if len(text) > MOST_MEDIA_CHARACTERS:
        raise Refusal("too_large")
    try:
        raw = msgspec.json.decode(text)
    except (msgspec.MsgspecError, RecursionError, ValueError):
        raise Refusal("malformed") from None
    if not isinstance(raw, dict):
        raise Refusal("malformed")
    return raw


def id_of(raw: dict[str, Any]) -> str | None:
    found = raw.get("id")
    return found if isinstance(found, str) and _ID.fullmatch(found) else None


def id_in(text: str | None) -> str | None:
    """The id of a message that `parse` refused, so that its sender can stop repeating it.

    The standard reader takes what some writers make and JSON forbids, such as half an emoji.
    """
    try:
        raw = json.loads(text or "")
    except (RecursionError, ValueError):
        return None
    return id_of(raw) if isinstance(raw, dict) else None


def check_depth(value: object, depth: int = MOST_DEPTH) -> None:
    if isinstance(value, dict | list):
        if not depth:
            raise Refusal("malformed")
        for item in value.values() if isinstance(value, dict) else value:
            check_depth(item, depth - 1)


def typed(raw: dict[str, Any], length: int) -> Act | Say | TableMessage:
    if length > MOST_CHARACTERS:
        raise Refusal("too_large")
    kind = _KINDS.get(raw["type"]) if isinstance(raw.get("type"), str) else None
    if kind is None or id_of(raw) is None:
        raise Refusal("malformed")
    try:
        return msgspec.convert(raw, kind)
    except msgspec.ValidationError:
        raise Refusal("malformed") from None


_KINDS: dict[str, type[Act | Say | TableMessage]] = {"act": Act, "say": Say, "table": TableMessage}


class Allowance:
    """A burst, refilled at a steady rate."""

    __slots__ = ("burst", "left", "per_second", "spent_at")

    def __init__(self, burst: float, per_second: float) -> None:
        self.burst = self.left = burst
        self.per_second = per_second
        self.spent_at = time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self.left = min(self.burst, self.left + (now - self.spent_at) * self.per_second)
        self.spent_at = now
        if self.left < 1:
            raise Refusal("too_fast")
        self.left -= 1


class Allowances(OrderedDict[object, Allowance]):
    """One for each person, which outlasts their sockets. It is dropped once it would be full again."""

    def spend(self, who: object, burst: float, per_second: float) -> None:
        stale = time.monotonic() - burst / per_second
        while self and next(iter(self.values())).spent_at < stale:
            self.popitem(last=False)
        if who not in self:
            self[who] = Allowance(burst, per_second)
        self.move_to_end(who)
        self[who].spend()
