"""Who has won what in a table's evening. It reads finished games only, so it holds no live secret."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from games.models import Game, Participation, Table

Outcome = Participation.Outcome


@dataclass
class Standing:
    name: str
    bot: bool
    parts: list[Participation | None]
    """One for each of the evening's games, or None where this person sat out."""
    place: int = 0

    @property
    def played(self) -> list[Participation]:
        return [part for part in self.parts if part and part.outcome != Outcome.MODERATED]

    @property
    def wins_by_side(self) -> Counter[str]:
        return Counter(part.side for part in self.played if part.outcome == Outcome.WON)

    @property
    def wins(self) -> int:
        return self.wins_by_side.total()

    @property
    def survived(self) -> int:
        return sum(not part.out for part in self.played)

    @property
    def fouls(self) -> int:
        return sum(part.fouls for part in self.played)

    @property
    def rank(self) -> tuple[int, int, int]:
        """Most wins, then the fewest games needed for them, then the fewest fouls."""
        return -self.wins, len(self.played) if self.wins else 0, self.fouls


@dataclass(frozen=True)
class Evening:
    games: list[Game]
    standings: list[Standing]


def evening_of(table: Table) -> Evening:
    """A change of variant begins a new evening, and `games_played` counts from there."""
    counted = table.games.exclude(result__in=("", "void")).defer("state").order_by("-pk")
    games = list(counted[: table.games_played])[::-1]
    columns = {game.pk: column for column, game in enumerate(games)}

    people: dict[int | str, Standing] = {}
    for part in Participation.objects.filter(game__in=games).order_by("game_id", "number"):
        standing = people.setdefault(part.seat_id or part.name, Standing(part.name, part.bot, [None] * len(games)))
        standing.name = part.name
        standing.parts[columns[part.game_id]] = part

    standings = sorted((one for one in people.values() if one.played), key=lambda one: (one.rank, one.name.casefold()))
    for standing in standings:
        standing.place = 1 + sum(other.rank < standing.rank for other in standings)
    return Evening(games, standings)
