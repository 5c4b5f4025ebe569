"""Every random choice follows from the game's seed, so that anyone can check it afterwards."""

from __future__ import annotations

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def commitment(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def draw(seed: str, label: str, options: Sequence[T]) -> T:
    number = int.from_bytes(hmac.digest(bytes.fromhex(seed), label.encode(), "sha256"), "big")
    return options[number % len(options)]


def shuffled(seed: str, cards: Iterable[str]) -> tuple[str, ...]:
    deck = sorted(cards)
    for index in range(len(deck) - 1, 0, -1):
        other = draw(seed, f"deck:{index}", range(index + 1))
        deck[index], deck[other] = deck[other], deck[index]
    return tuple(deck)
