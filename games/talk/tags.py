"""The parts that words play. Each is one character, so that a clause is a string and a rule is a regular expression."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum


class Tag(StrEnum):
    SEAT = "S"
    CARD = "C"
    """A card's name that is not a word for a whole side too."""
    ME = "i"
    WE = "w"
    YOU = "u"
    HE = "h"
    THEY = "t"
    OTHERS = "o"
    IT = "j"

    BE = "b"
    WAS = "B"
    DO = "d"
    MAY = "m"
    SHOULD = "M"
    NOT = "n"
    THINK = "k"
    SURE = "Y"
    """A filler, but beside a lone name it accuses."""
    UNSURE = "K"
    SAY = "y"
    AGREE = "z"

    # What the speaker does or calls for, and then the forms that can have any subject.
    VOTE = "v"
    KILL = "x"
    DOUBT = "q"
    TRUST = "r"
    VOTED = "V"
    KILLED = "X"
    DOUBTED = "Q"
    TRUSTED = "R"
    CHECK = "c"

    EVIL = "E"
    SUS = "U"
    DISLIKE = "L"
    ODD = "O"
    """Blames a seat only when it is said squarely of that seat. `FINE` is its opposite."""
    GOOD = "G"
    FINE = "F"
    OUT = "T"
    ALONE = "N"

    WHO = "1"
    WHY = "2"
    WHAT = "3"
    WHETHER = "4"
    RIGHT = "5"
    """Makes a statement sound like a question."""
    ROLE = "6"

    IF = "f"
    THEN = "e"
    AND = "a"
    BUT = "A"
    PREP = "p"
    BY = "P"
    """What follows it is not said of what came before."""
    AS = "s"
    HERE = "H"

    COMMA = ","
    STOP = ";"
    END = "!"
    QUERY = "%"
    FILLER = "_"
    WORD = "W"
    USED = "="
    """A rule has taken it."""


@dataclass(slots=True)
class Token:
    tag: Tag
    word: str = ""
    seats: tuple[int, ...] = ()
    card: str | None = None
    inflected: bool = False


def spell(tokens: list[Token]) -> str:
    return "".join([token.tag for token in tokens])


def rule(pattern: str) -> re.Pattern[str]:
    """A regular expression that is written with the tags' names, and any spaces."""
    return re.compile(re.sub(r"\b[A-Z]{2,}\b", lambda name: Tag[name[0]], pattern).replace(" ", ""))
