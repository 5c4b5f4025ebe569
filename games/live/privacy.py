"""What a socket may see of the time before it came: the last game, and the table's chat."""

from __future__ import annotations

from games.models import Reach
from games.selectors.snapshots import ChatLine, TableInfo


class Witness:
    """What one socket was there for. It keeps that for as long as it stays open."""

    __slots__ = ("came_after", "games", "place", "reach", "user_id")

    def __init__(self, user_id: int | None) -> None:
        self.user_id = user_id
        self.games: set[int] = set()
        self.came_after = 0
        """The last message that was written before it came."""
        self.place: int | None = None
        self.reach = ""

    def meet(self, info: TableInfo) -> None:
        """Take note of a new roster or new settings."""
        place = info.holder(self.user_id)
        self.place, self.reach = place.id if place else None, info.reach

    def sees_game(self, info: TableInfo) -> bool:
        """Whoever is let in sees a running game. A finished one is for its players, unless anyone could watch it."""
        if info.game_id is None:
            return True
        if info.playing:
            self.games.add(info.game_id)
        if info.game_reach == Reach.EVERYONE or info.game_id in self.games:
            return True
        place = info.holder(self.user_id)
        return place is not None and place.in_game

    def reads(self, line: ChatLine) -> bool:
        """A line of the table's own chat."""
        if line.reach in (Reach.EVERYONE, self.reach) or self.place in line.readers:
            return True
        return line.game_id in self.games if line.game_id else line.pk > self.came_after
