"""What happened, in permanent keys and seat numbers, and who may know it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final

from msgspec import Struct

from .state import MODERATOR, Viewer

Audience = tuple[int, ...] | None
"""The seats that may know an event before the game ends. The moderator always may."""

EVERYONE: Final[Audience] = None
NO_SEAT: Final[Audience] = ()


class Event(Struct, frozen=True):
    kind: str
    audience: Audience
    round: int
    phase: str
    at: int
    data: dict[str, Any]

    def told(self) -> dict[str, Any]:
        """The event as a viewer gets it. The audience is itself a secret."""
        return {"kind": self.kind, "round": self.round, "phase": self.phase, "at": self.at, **self.data}


def may_know(viewer: Viewer, audience: Audience) -> bool:
    return audience is None or viewer == MODERATOR or viewer in audience


def standing(events: Iterable[Event]) -> list[Event]:
    """A game's events from its start, less those that an undo took back. Corrections always stay."""
    kept: list[tuple[int, Event]] = []
    for number, event in enumerate(events):
        if event.kind == "undone":
            kept = [(n, e) for n, e in kept if n < event.data["kept"] or e.kind == "correction"]
        else:
            kept.append((number, event))
    return [event for _, event in kept]


def log_for(viewer: Viewer, events: Iterable[Event], *, over: bool) -> list[dict[str, Any]]:
    """The standing events that a viewer may know. A finished game has no secrets."""
    return [event.told() for event in standing(events) if over or may_know(viewer, event.audience)]
