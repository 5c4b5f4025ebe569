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


class Readers(Struct, gc=False):
    """Whose log holds an event."""

    audience: Audience
    know_better: tuple[Audience, ...] = ()
    """Those who were told that this choice was changed. For anyone else it stays, or its going would tell them."""

    def include(self, viewer: Viewer, *, over: bool) -> bool:
        """A finished game has no secrets."""
        if self.know_better and (over or any(may_know(viewer, audience) for audience in self.know_better)):
            return False
        return over or may_know(viewer, self.audience)


class Readership:
    """Follows a game's standing events, and takes each choice or claim that was withdrawn out of the logs."""

    def __init__(self) -> None:
        self.revisions = 0
        """Moves when the readers of an earlier event change."""
        self._tonight: list[tuple[int, str, Readers]] = []
        self._typed: dict[tuple[int, int], list[Readers]] = {}

    def of(self, event: Event) -> Readers:
        readers, kind, data = Readers(event.audience), event.kind, event.data
        if kind in ("move", "struck", "out"):
            for seat, verb, earlier in self._tonight:
                if seat == data["seat"] and verb == data.get("verb", verb):
                    earlier.know_better = (*{*earlier.know_better, event.audience},)
                    self.revisions += 1
            if kind == "move":
                self._tonight.append((data["seat"], data["verb"], readers))
        elif kind == "answer":
            self._tonight = [made for made in self._tonight if made[:2] != (data["seat"], data["verb"])]
        elif kind == "morning":
            self._tonight = []
        elif kind == "claim" and data.get("typed"):
            self._typed.setdefault((data["seat"], event.at), []).append(readers)
        elif kind == "taken_back":
            for earlier in self._typed.pop((data["seat"], data["said_at"]), ()):
                earlier.know_better = (event.audience,)
                self.revisions += 1
        return readers


def events_for(viewer: Viewer, events: Iterable[Event], *, over: bool) -> list[Event]:
    readership = Readership()
    entries = [(readership.of(event), event) for event in standing(events)]
    return [event for readers, event in entries if readers.include(viewer, over=over)]


def log_for(viewer: Viewer, events: Iterable[Event], *, over: bool) -> list[dict[str, Any]]:
    """The standing events that a viewer may know, with only the last of a choice that was changed."""
    return [event.told() for event in events_for(viewer, events, over=over)]
