"""The skeleton of Unicode's UTS #39, made blind to case. The library supplies Unicode's table of confusables."""

import unicodedata
from functools import cache, lru_cache

from confusable_homoglyphs.confusables import confusables_data

_MARK = "\u200e"
"""The table wraps right-to-left letters in it."""


def skeleton(text: str) -> str:
    # A variant form, such as a full-width letter, counts as its plain one unless the table says what it looks like.
    letters = unicodedata.normalize("NFD", text)
    plain = "".join(char if _is_listed(char) else unicodedata.normalize("NFKD", char) for char in letters)
    return unicodedata.normalize("NFD", "".join(map(_caseless, plain)))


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


@lru_cache(4096)
def _caseless(char: str) -> str:
    """Folding case alone would part "Н" from "H", and the table alone would part it from "н"."""
    shape = _prototype(char)
    if not shape.isascii():
        letters = [letter for letter in (shape, *_table().get(shape, [])) if len(letter) == 1]
        shapes = {shape, *(_prototype(letter.swapcase()) for letter in letters)}
        shape = min(shapes, key=lambda other: (not other.isascii(), other.casefold()))
    # Through capitals and back, so that "i" joins "I" and "l", and "M" joins "m" and "rn".
    return "".join(
        _prototype(_prototype(part.upper()).lower()) if part.isascii() else part.casefold() for part in shape
    )
