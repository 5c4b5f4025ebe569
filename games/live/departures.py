"""People whose sockets have just closed, kept in view for a moment: did they go, or did the site drop them?"""

from __future__ import annotations

import math
from collections.abc import Iterable

from .room import Room

LINGER_SECONDS = 1.0
"""A departure is recorded after this long. Those within it happened at once."""
NEARLY_ALL = 0.8
STRAGGLERS_SECONDS = 3
"""A table that empties so soon after a mass loss is part of it."""
BELIEVED_EVERY_SECONDS = 600
"""Nothing but the sockets vouches for a mass loss, so people who stage one with a second game gain little."""


def connected(room: Room | None) -> frozenset[int]:
    return frozenset(client.user_id for client in (room.clients if room else ()) if client.user_id)


def _players(room: Room) -> frozenset[int]:
    people = room.info.people if room.info.playing else ()
    return frozenset(member.user_id for member in people if member.user_id and member.in_game)


class Departures:
    def __init__(self) -> None:
        self._gone: dict[int, dict[int, float]] = {}
        """For each table, since when each person has been missed."""
        self._rooms: dict[int, Room] = {}
        self._believed_at = -math.inf

    def __bool__(self) -> bool:
        return bool(self._gone)

    def note(self, room: Room, missing: Iterable[int], now: float) -> None:
        """These people are on record at a table, and have no socket there."""
        known = self._gone.pop(room.id, {})
        self._rooms.pop(room.id, None)
        if gone := {user_id: known.get(user_id, now) for user_id in missing}:
            self._gone[room.id], self._rooms[room.id] = gone, room

    def lingering(self, table_id: int, now: float) -> frozenset[int]:
        gone = self._gone.get(table_id, {})
        return frozenset(user_id for user_id, since in gone.items() if now - since < LINGER_SECONDS)

    def clear(self) -> None:
        self._gone.clear()
        self._rooms.clear()

    def in_a_mass_loss(self, rooms: dict[int, Room], now: float) -> set[int]:
        """The tables to wait for, if nearly all games lost nearly all their players and no one game holds them all.

        A game that kept its players is never among them, or one of those could stage a loss with games of their own.
        """
        since = now - self._believed_at
        if STRAGGLERS_SECONDS < since < BELIEVED_EVERY_SECONDS:
            return set()
        emptied, kept, lost = [], set[int](), set[int]()
        for table_id, room in (self._rooms | rooms).items():
            players = _players(room)
            gone, here = players.intersection(self._gone.get(table_id, ())), players & connected(room)
            if gone and len(gone) >= NEARLY_ALL * len(gone | here):
                emptied.append(players)
                lost |= gone
            elif here:
                kept.add(table_id)
        if since > STRAGGLERS_SECONDS:
            too_few = len(emptied) < max(2, NEARLY_ALL * (len(emptied) + len(kept)))
            if too_few or any(lost <= players for players in emptied):
                return set()
            self._believed_at = now
        return self._gone.keys() - kept
