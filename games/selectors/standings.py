"""Who has won what in a table's evenings. It reads finished games only, so it holds no live secret."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from django.db.models import QuerySet

from accounts.models import User
from accounts.text import name_key
from games.models import Game, Participation, Table

from .privacy import games_open_to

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


def counted_games(table_id: int) -> QuerySet[Game]:
    return Game.objects.filter(table_id=table_id).exclude(result__in=("", "void")).defer("state").order_by("pk")


def by_evening(games: QuerySet[Game]) -> list[list[Game]]:
    """An evening is a run of games of one variant."""
    return [list(run) for _, run in groupby(games, key=lambda game: game.variant)]


def evenings_open_to(user: User | None, table: Table) -> list[list[Game]]:
    """The games are sifted first, so that not even the gap between two evenings shows a private one."""
    return by_evening(counted_games(table.pk) & games_open_to(user))


def games_so_far(table_id: int, variant: str) -> int:
    """How many games of its evening would come before the table's next, if that were of this variant."""
    evenings = by_evening(counted_games(table_id))
    return len(evenings[-1]) if evenings and evenings[-1][0].variant == variant else 0


def evening_of(table: Table) -> Evening:
    """The latest evening, with its private games."""
    evenings = by_evening(counted_games(table.pk))
    return ranked(evenings[-1] if evenings else [])


def ranked(games: list[Game]) -> Evening:
    standings = sorted(
        (one for one in _people_in(games) if one.played), key=lambda one: (one.rank, one.name.casefold())
    )
    for standing in standings:
        standing.place = 1 + sum(other.rank < standing.rank for other in standings)
    return Evening(games, standings)


def _people_in(games: list[Game]) -> list[Standing]:
    """A person is known by their place, or else by their name: one who comes back on a new phone gets a new place."""
    columns = {game.pk: column for column, game in enumerate(games)}
    people: list[Standing] = []
    known: dict[int | tuple[bool, str], Standing] = {}
    for part in Participation.objects.filter(game__in=games).order_by("game_id", "number"):
        column = columns[part.game_id]
        keys = [key for key in (part.seat_id, part.name and (part.bot, name_key(part.name))) if key]
        standing = next((known[key] for key in keys if key in known and not known[key].parts[column]), None)
        if standing is None:
            people.append(standing := Standing("", part.bot, [None] * len(games)))
        standing.name, standing.parts[column] = part.shown_name, part
        known |= dict.fromkeys(keys, standing)
    return people
