"""Turning a game that was finished in a room into one of its club's."""

from __future__ import annotations

from itertools import count
from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef, QuerySet
from django.dispatch import Signal
from django.utils.translation import gettext
from msgspec import structs

from accounts.models import User
from games import engine
from games.clubs import selectors
from games.clubs.models import Club, ClubGame, Player
from games.clubs.names import NAME_LENGTH
from games.clubs.rights import rights_of
from games.clubs.services import games as club_games
from games.clubs.services import roster
from games.clubs.services.locking import changing
from games.clubs.sheets import SIDE_OF, VOID, Row, Sheet
from games.models import Game, Participation
from games.selectors.snapshots import game_events

from . import chairs
from .models import Counted, Room

recorded = Signal()
"""Sent with `room` and `club_game`, in the transaction that stores it."""


def moderator_of(game: Game) -> User | None:
    part = game.participations.filter(number=None).select_related("user").first()
    return part.user if part else None


def uncounted(room: Room) -> QuerySet[Game]:
    """The games that have had a result since the room became the club's, and that the club has not got."""
    games = Game.objects.filter(table_id=room.table_id, pk__gt=room.after_game).exclude(result__in=("", VOID))
    return games.filter(~Exists(Counted.objects.filter(game=OuterRef("pk")))).defer("state").order_by("pk")


def obstacle(room: Room, game: Game) -> str:
    """Why a game does not count by itself. A judge can count it all the same, unless bots played."""
    if game.participations.filter(bot=True).exists():
        return gettext("Bots played in this game, so it cannot count.")
    if not rights_of(moderator_of(game), room.club).judges:
        return gettext("This game was not run from the account of one of the club's judges.")
    if room.one_game and room.club_games().exclude(winner=VOID).exists():
        return gettext("This room's game has been played already.")
    return ""


def count_if_due(room: Room, game: Game) -> ClubGame | None:
    with changing(room.club):
        due = uncounted(room).filter(pk=game.pk).exists() and not obstacle(room, game)
        return count_game(room, game, by=moderator_of(game)) if due else None


def catch_up(room: Room) -> list[tuple[Game, str]]:
    """Count the games that a fault kept out. Gives the others that do not count, each with the reason."""
    left = []
    for game in uncounted(room):
        try:
            if count_if_due(room, game) is None:
                left.append((game, obstacle(room, game)))
        except ValidationError as error:
            left.append((game, " ".join(error.messages)))
    return left


def count_game(room: Room, game: Game, *, by: User | None) -> ClubGame:
    """Record a finished game. A second call gives what the first stored. The caller checks rights."""
    club = room.club
    with changing(club):
        if known := ClubGame.objects.filter(game=game).first():
            if known.club_id != club.pk:
                raise ValidationError(gettext("This game counts in another club already."))
            return known
        if game.finished is None or game.result == VOID:
            raise ValidationError(gettext("This game has no result, so it cannot count."))
        parts = list(game.participations.exclude(number=None).select_related("seat").order_by("number"))
        if any(part.bot for part in parts):
            raise ValidationError(gettext("Bots played in this game, so it cannot count."))
        # A game after midnight keeps its evening's date, but none is dated ahead of its deal.
        moment = min(room.evening.starts, game.started) if room.evening else game.started
        day = moment.astimezone(ZoneInfo(room.zone)).date()
        sheet = Sheet(game.result, _rows(game, parts, _players(club, parts)), room.label, day)
        stored = club_games.record(club, sheet, by=by, season=room.season, game=game, hidden=room.hidden)
        Counted.objects.get_or_create(game=game)
        if room.pk:
            recorded.send(Room, room=room, club_game=stored)
        return stored


def _players(club: Club, parts: list[Participation]) -> list[Player]:
    """Whoever came in by the room's code, or was typed in at the console, joins the roster."""
    known = chairs.players_at(club, [part.seat for part in parts if part.seat])
    players = [known.get(part.seat_id or 0) or _newcomer(club, part.shown_name) for part in parts]
    chairs.remember({part.seat_id: player for part, player in zip(parts, players, strict=True) if part.seat_id})
    return players


def _newcomer(club: Club, name: str) -> Player:
    """A namesake of someone else at the table gets a number. An organiser can rename or merge them."""
    names = (f"{name[: NAME_LENGTH - 5]} {number}" if number > 1 else name[:NAME_LENGTH] for number in count(1))
    return roster.add(club, next(one for one in names if roster.find(club, one) is None))


def _rows(game: Game, parts: list[Participation], players: list[Player]) -> list[Row]:
    events = engine.standing(game_events(game.pk))
    # The first night with a shot, which a meeting night is not. If it passes with a miss, nobody was killed first.
    news: list[tuple[int, str]] = next((event.data["news"] for event in events if event.kind == "morning"), [])
    killed = {seat for seat, outcome in news if outcome != "attempt"}
    named = {event.data["seat"]: tuple(event.data["targets"]) for event in events if event.kind == "best_move"}
    return [
        Row(
            player.pk,
            part.number or 0,
            part.role,
            first_killed=part.number in killed,
            removed=part.forfeited,
            best_move=named.get(part.number, ()),
            own_win=part.outcome == Participation.Outcome.WON and SIDE_OF[part.role] != game.result,
        )
        for part, player in zip(parts, players, strict=True)
    ]


def withdraw(game: Game) -> None:
    """The site has voided a game after its end, so it stops counting in its club too."""
    if stored := ClubGame.objects.filter(game=game).select_related("club", "season").first():
        sheet = structs.replace(selectors.sheet_of(stored), winner=VOID)
        club_games.correct(stored, sheet, by=None, season=stored.season, reason=str(Game.VoidCause.STAFF.label))
