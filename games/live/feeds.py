"""A viewer's copy of the log or the chat."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

PIECE_BYTES = 64 * 1024
"""A longer splice goes in several frames: daphne holds what the site sends to the same limit as what it is sent."""


class Feed:
    """A list that mostly grows. Its positions count only what that viewer can see."""

    __slots__ = ("items", "key", "read", "told")

    def __init__(self) -> None:
        self.key: object = None
        self.read = 0
        self.items: list[bytes] = []
        self.told = 0
        """How many of the items the viewer has."""

    @property
    def behind(self) -> bool:
        return self.told < len(self.items)

    def follow(self, key: object, source: list[tuple[Any, bytes]], visible: Callable[[Any], bool]) -> bytes | None:
        """The viewer's next splice, if any. While `key` stays the same, `source` has only grown."""
        first, had = self.key is None, self.told
        if key != self.key:
            whole = [text for item, text in source if visible(item)]
            differences = (n for n, (old, new) in enumerate(zip(self.items, whole, strict=False)) if old != new)
            self.items, self.told = whole, min(had, next(differences, len(whole)))
        elif self.read < len(source):
            self.items += [text for item, text in source[self.read :] if visible(item)]
        self.key, self.read = key, len(source)
        return self._next_piece() if first or self.told < had or self.behind else None

    def _next_piece(self) -> bytes:
        start, size = self.told, 0
        while self.behind and size < PIECE_BYTES:
            size += len(self.items[self.told])
            self.told += 1
        return b'{"from":%d,"items":[%b]}' % (start, b",".join(self.items[start : self.told]))
