from __future__ import annotations

from typing import NamedTuple


class Heard(NamedTuple):
    """One claim, in the engine's terms."""

    verb: str
    seats: tuple[int, ...] = ()
    option: str | None = None
