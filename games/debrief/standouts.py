"""The seats that the public evidence got most wrong. Nobody is named for a chart in which nobody stands out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from .finished import Finished
from .looks import Look

LOOKS_BLACK = 50


@dataclass(frozen=True, slots=True, order=True)
class Standout:
    percent: int
    round: int | None
    """None for an average over the days."""
    seat: int


def best_hidden(game: Finished, looks: Sequence[Look]) -> Standout | None:
    """The one black seat with the lowest average, if that looked more red than black."""
    means = sorted(
        Standout(round(100 * fmean(look.chances[seat] for look in looks if seat in look.chances)), None, seat)
        for seat in looks[0].chances
        if game.roles[seat] in game.cast.black
    )
    best = [one for one in means if one.percent == means[0].percent < LOOKS_BLACK]
    return best[0] if len(best) == 1 else None


def most_wronged(game: Finished, looks: Sequence[Look]) -> Standout | None:
    """The highest day of a seat that was no enemy of the town, if it looked black, and blacker than the table did."""
    wrongs = (
        Standout(percent, look.round, seat)
        for look in looks
        for seat, chance in look.chances.items()
        if not game.is_enemy(seat) and (percent := round(100 * chance)) >= LOOKS_BLACK
        if percent > round(100 * fmean(look.chances.values()))
    )
    return max(wrongs, default=None)
