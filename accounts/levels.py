"""XP gives levels. Level 2 takes 100 XP, and each level after it takes 100 more than the one before."""

from dataclasses import dataclass
from math import isqrt

STEP = 100


@dataclass(frozen=True)
class Level:
    number: int
    earned: int
    """XP since this level was reached."""
    needed: int
    """XP from this level to the next."""


def level_of(xp: int) -> Level:
    number = (1 + isqrt(1 + 8 * (xp // STEP))) // 2
    return Level(number, xp - STEP * number * (number - 1) // 2, STEP * number)
