"""What a socket may see of the time before it came: the last game, and the table's chat."""

from __future__ import annotations

from games.models import Reach
from games.selectors.snapshots import ChatLine, TableInfo


class Witness:
    """What one socket was there for. It keeps that for as long as it stays open."""

    __slots__ = ("came_after", "games", "outside", "place", "reach", "user_id")

    def __init__(self, user_id: int | None) -> None:
        self.user_id = user_id
        self.games: set[int] = set()
        self.came_after = 0
        """The last message that was written before it came."""
        self.place: int | None = None
        self.reach = ""
        self.outside = False
        """It is let in only to wait for the answer to its request for a place."""

    def meet(self, info: TableInfo, *, has_key: bool) -> None:
        """Take note of a new roster or new settings."""
        place = info.holder(self.user_id)
        self.place, self.reach = place.id if place else None, info.reach
        self.outside = not (info.spectators or has_key or info.member_of(self.user_id))

    def sees_game(self, info: TableInfo) -> bool:
        """Whoever is let in sees a running game. A finished one is for its players, unless anyone could watch it."""
        if info.game_id is None:
            return True
        if info.playing and not self.outside:
            self.games.add(info.game_id)
        if info.playing or info.game_reach == Reach.EVERYONE or info.game_id in self.games:
            return True
        place = info.holder(self.user_id)
        return place is not None and place.in_game

    def reads(self, line: ChatLine) -> bool:
        """A line of the table's own chat."""
        own = line.spectator is not None and line.spectator == self.user_id
        if own or line.reach == Reach.EVERYONE or self.place in line.readers:
            return True
        if self.outside:
            return False
        if line.reach == self.reach:
            return True
        return line.game_id in self.games if line.game_id else line.pk > self.came_after
