"""Reading a club's games."""

from __future__ import annotations

import datetime
from decimal import Decimal
from functools import lru_cache

from django.db.models import F, IntegerField, Q, QuerySet, TextField
from django.db.models.functions import Cast, Round
from django.utils import timezone

from accounts.models import User

from .models import Club, ClubGame, GameRow, Player, Season
from .points import HUNDREDTH, Scoring, Standing, standings
from .rights import Rights, Visitor
from .sheets import ZERO, Row, Sheet, seats_of

IN_ORDER = (F("date").asc(nulls_first=True), "pk")
LATEST_FIRST = (F("date").desc(nulls_last=True), "-pk")
_PACKED = Cast(
    Cast(Round(F("extra") * 100), IntegerField()) * 8
    + Cast("first_killed", IntegerField()) * 4
    + Cast("removed", IntegerField()) * 2
    + Cast("own_win", IntegerField()),
    TextField(),
)
"""A row's extra points and marks as one number, in text: the ORM is slow to convert values of any other kind."""


@lru_cache(maxsize=1024)
def _unpacked(packed: str) -> tuple[Decimal, bool, bool, bool]:
    hundredths, marks = divmod(int(packed), 8)
    return hundredths * HUNDREDTH if hundredths else ZERO, bool(marks & 4), bool(marks & 2), bool(marks & 1)


def games_seen(club: Club, rights: Rights) -> QuerySet[ClubGame]:
    return club.games.all() if rights.post else club.games.filter(hidden=False)


def sheets_of(games: QuerySet[ClubGame]) -> list[Sheet]:
    """Oldest first, in two queries."""
    heads = games.order_by(*IN_ORDER).values_list("pk", "winner", "label", "date")
    sheets = {pk: Sheet(winner, [], label, date, pk) for pk, winner, label, date in heads}
    if not sheets:
        return []
    rows = GameRow.objects.filter(game__in=games.values("pk")).order_by("game_id", "seat")
    columns = rows.values_list("game_id", "player_id", "seat", "role", "best_move", _PACKED)
    for game, player, seat, role, named, packed in columns:
        # A game that was recorded between the two queries waits for the next reading.
        if sheet := sheets.get(game):
            extra, killed, removed, own_win = _unpacked(packed)
            best_move = seats_of(named) if named else ()
            sheet.rows.append(Row(player, seat, role, extra, killed, removed, best_move, own_win))
    return list(sheets.values())


def sheet_of(game: ClubGame) -> Sheet:
    return sheets_of(ClubGame.objects.filter(pk=game.pk))[0]


def names_of(club: Club) -> dict[int, str]:
    return dict(Player.objects.filter(club=club).order_by().values_list("pk", "name"))


def table_of(club: Club, games: QuerySet[ClubGame], scoring: Scoring, least_games: int = 0) -> list[Standing]:
    return standings(sheets_of(games), scoring, names_of(club), least_games)


def season_table(season: Season) -> list[Standing]:
    return table_of(season.club, season.games.filter(hidden=False), season.scoring, season.least_games)


def season_on(club: Club, day: datetime.date) -> Season | None:
    """The latest season that the day falls in."""
    begun, not_over = Q(starts=None) | Q(starts__lte=day), Q(ends=None) | Q(ends__gte=day)
    return club.seasons.filter(begun, not_over).first()


def current_season(club: Club) -> Season | None:
    return season_on(club, timezone.localdate()) or club.seasons.first()


def player_of(club: Club, user: Visitor) -> Player | None:
    return club.players.filter(user=user).first() if isinstance(user, User) else None
