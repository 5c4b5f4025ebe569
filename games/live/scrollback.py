"""The chat that a process holds for a table, which is the most that any socket is sent at once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from games.selectors.snapshots import ChatLine

from .shared_parts import chat_item

TABLE_BYTES = 64 * 1024
SECRET_BYTES = 32 * 1024
KEPT_AFTER_A_CUT = 2 / 3

Strand = tuple[str, int | None, tuple[int, ...]]
"""Lines that have the same readers. Each scrolls by itself, so a flood in one neither empties nor shows in another."""

_TABLE: Strand = ("table", None, ())


def _strand(line: ChatLine) -> Strand:
    return _TABLE if line.channel == "table" else (line.channel, line.game_id, tuple(line.audience))


class Scrollback:
    def __init__(self, table_from: int) -> None:
        self.lines: list[tuple[ChatLine, bytes]] = []
        self._sizes: Counter[Strand] = Counter()
        self._gone = {_TABLE: table_from}
        """The last line of each strand that has scrolled away. Reading the table again does not bring it back."""

    @property
    def table_from(self) -> int:
        return self._gone[_TABLE]

    def replace(self, lines: Iterable[ChatLine]) -> None:
        self.lines = []
        self._sizes.clear()
        for line in lines:
            if line.pk > self._gone.get(_strand(line), 0):
                self.add(line)

    def forget_game(self) -> None:
        self.lines = [item for item in self.lines if item[0].channel == "table"]
        self._sizes = Counter({_TABLE: self._sizes[_TABLE]})
        self._gone = {_TABLE: self.table_from}

    def add(self, line: ChatLine) -> bool:
        """Whether older lines made way for it."""
        strand, text = _strand(line), chat_item(line)
        self.lines.append((line, text))
        self._sizes[strand] += len(text)
        most = TABLE_BYTES if strand == _TABLE else SECRET_BYTES
        if self._sizes[strand] <= most:
            return False
        # A cut sends the chat to its readers again, so it is deep enough to be rare.
        kept = []
        for old, text in self.lines:
            if self._sizes[strand] > most * KEPT_AFTER_A_CUT and _strand(old) == strand:
                self._sizes[strand] -= len(text)
                self._gone[strand] = old.pk
            else:
                kept.append((old, text))
        self.lines = kept
        return True
