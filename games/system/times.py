from __future__ import annotations

import time
from datetime import UTC, datetime

from django.conf import settings


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def to_ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def from_ms(moment: int) -> datetime:
    return datetime.fromtimestamp(moment / 1000, UTC)


def game_ms(seconds: float) -> int:
    """A length on the game's clock, which MAFIA_TIME_SCALE speeds up."""
    return round(seconds * 1000 / settings.MAFIA_TIME_SCALE)
