"""The skeleton of Unicode's UTS #39. The library supplies Unicode's table of confusables."""

import unicodedata
from functools import cache

from confusable_homoglyphs.confusables import confusables_data

_MARK = "\u200e"
"""The table wraps right-to-left letters in it."""


def skeleton(text: str) -> str:
    # A variant form, such as a full-width letter, counts as its plain one unless the table says what it looks like.
    letters = unicodedata.normalize("NFD", text)
    plain = "".join(char if _is_listed(char) else unicodedata.normalize("NFKD", char) for char in letters)
    return unicodedata.normalize("NFD", "".join(map(_prototype, plain)))


def _is_listed(char: str) -> bool:
    return char in _table() and _prototype(char).isascii()


@cache
def _table() -> dict[str, list[str]]:
    """Each pair stands in it both ways: a letter lists its prototype, and a prototype lists all its letters."""
    return {char.strip(_MARK): [row["c"].strip(_MARK) for row in rows] for char, rows in confusables_data.items()}


def _prototype(char: str) -> str:
    alike = _table().get(char, [])
    if len(alike) != 1:
        return char
    other = alike[0]
    return other if len(other) > 1 or len(_table().get(other, [])) > 1 else min(char, other)
