"""Seats a tournament's players at tables of ten, round by round. It needs no database."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from .apart import MustMeet, check_apart
from .draw import MOST_PLAYERS, MOST_ROUNDS, SEATS, Draw, Round
from .fairness import Fairness, fairness
from .rests import spread_rests
from .seats import even_out_seats, number_seats
from .tables import STEPS, share_tables

__all__ = ["MOST_PLAYERS", "MOST_ROUNDS", "SEATS", "Draw", "Fairness", "MustMeet", "Round", "fairness", "seat_players"]


def seat_players(
    draw: Draw, seed: int, progress: Callable[[float], None] = lambda share: None, steps: int = STEPS
) -> list[Round]:
    """Raises `MustMeet` if it cannot keep every pair apart."""
    rng = Random(seed)
    rounds = share_tables(draw, rng, progress, steps)
    check_apart(draw, rounds)
    rounds = spread_rests(draw, rounds)
    tables = number_seats([rng.sample(table, SEATS) for tables in rounds for table in tables])
    if draw.played:
        even_out_seats(tables, draw.played, rng)
    return [tables[at : at + draw.tables] for at in range(0, len(tables), draw.tables)]
