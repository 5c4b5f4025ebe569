"""A player's running total, laid out for `parts/chart.html`. Positions are percentages, as text."""

from __future__ import annotations

import math
from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate, count
from typing import NamedTuple

from .points import Line
from .sheets import ZERO

MOST_DOTS = 60
MOST_GRID_STEPS = 5


class Dot(NamedTuple):
    x: str
    y: str
    line: Line
    total: Decimal


class Chart(NamedTuple):
    path: str
    floor: str
    """Where zero is."""
    grid: list[tuple[str, int]]
    dots: list[Dot]
    games: int
    total: Decimal


def chart(lines: Sequence[Line], gains: Sequence[Decimal]) -> Chart:
    totals = list(accumulate(gains, initial=ZERO))
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if max(totals) - min(totals) <= step * MOST_GRID_STEPS)
    low = math.floor(min(totals) / step) * step
    high = max(math.ceil(max(totals) / step) * step, low + step)

    def y(total: Decimal | int) -> str:
        return f"{100 * (high - total) / (high - low):.2f}"

    places = [(f"{100 * game / len(lines):.2f}", y(total)) for game, total in enumerate(totals)]
    dots = [Dot(*place, line, total) for place, line, total in zip(places[1:], lines, totals[1:], strict=True)]
    grid = [(y(value), value) for value in range(low, high + 1, step)]
    path = " ".join(map(",".join, places))
    return Chart(path, y(0), grid, dots if len(dots) <= MOST_DOTS else [], len(lines), totals[-1])
