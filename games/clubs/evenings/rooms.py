"""Opening a club's room, and saying who sits in it. A refusal of any kind is raised as a ValidationError."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from django.core.exceptions import ValidationError
from django.db.models import Max, QuerySet
from django.utils.translation import gettext

from accounts.models import User
from games.clubs import selectors
from games.clubs.models import Club, Player, Season
from games.clubs.names import LABEL_LENGTH
from games.clubs.rights import Rights, Visitor, require_judge
from games.clubs.services import roster
from games.clubs.sheets import VOID
from games.engine import Refusal
from games.engine.rules import Settings
from games.models import Seat, Table
from games.models.tables import TABLE_NAME_LENGTH
from games.selectors.snapshots import table_info
from games.services import device_moves, lineups, seats, tables, writer
from games.services.change import Change
from games.system.times import now_ms
from games.texts.refusals import sentence

from . import chairs
from .models import Chair, Evening, Room
from .ways import USUAL, ways


@contextmanager
def _writing() -> Iterator[None]:
    try:
        with writer.writing():
            yield
    except Refusal as refusal:
        raise ValidationError(sentence(refusal)) from None


def open_room(
    club: Club,
    judge: User,
    players: Sequence[Player | str] = (),
    *,
    variant: str = USUAL,
    settings: Settings | None = None,
    name: str = "",
    season: Season | None = None,
    label: str = "",
    hidden: bool = False,
    zone: str = "UTC",
    evening: Evening | None = None,
    one_game: bool = False,
    back_to: str = "",
) -> Room:
    """A private room with `judge` at its console and `players` in their seats, in order. Go to `room.table`.

    Each game that a judge of the club finishes there becomes one of `room.club_games()`, and `recording.recorded` is
    sent. With `one_game` only one does, and the room closes when its judge opens another.
    """
    require_judge(judge, club)
    if (way := ways().get(variant)) is None:
        raise ValidationError(gettext("A club's room needs a variant that a moderator runs."))
    with _writing():
        _close_spent(judge)
        table = tables.create_table(judge, variant, public=False, mode=way.variant.mode)
        room = Room.objects.create(
            club=club,
            table=table,
            evening=evening,
            zone=zone,
            season=season,
            label=label[:LABEL_LENGTH],
            hidden=hidden,
            one_game=one_game,
            back_to=back_to,
        )
        columns = {
            "name": (name or club.name)[:TABLE_NAME_LENGTH],
            "settings": way.variant.complete({**(settings or {}), **way.settings}),
            "home": room.get_absolute_url(),
            "round_page": back_to if one_game else "",
        }
        writer.run(table.pk, lambda change: change.set(**columns))
        seat_players(room, judge, players)
        table.refresh_from_db()
    return room


def may_adopt(table: Table, judge: User) -> bool:
    """A club's judges can take over its rooms and close them, so having once moderated in one is not enough."""
    return table.creator_id == judge.pk and not table.rules.online


def adopt(table: Table, club: Club, judge: User, zone: str) -> Room:
    """Make a room that was opened outside any club this club's, so that its next games count by themselves.

    Where it is not this judge's to give, the room that comes back is not stored, and serves to count a past game.
    """
    require_judge(judge, club)
    with _writing():
        # First, since a table's lock comes before a club's.
        table = Table.objects.select_for_update(no_key=True).get(pk=table.pk)
        last = table.games.exclude(finished=None).aggregate(last=Max("pk", default=0))["last"]
        defaults = {"club": club, "zone": zone, "season": selectors.current_season(club), "after_game": last}
        if not may_adopt(table, judge):
            return Room(table=table, **defaults)
        room = Room.objects.get_or_create(table=table, defaults=defaults)[0]
        if room.club_id != club.pk:
            raise ValidationError(gettext("This room's games count in another club."))
        if room.is_open:
            writer.run(table.pk, lambda change: change.set(home=room.get_absolute_url()))
    return room


def _close_spent(judge: User) -> None:
    """A person may sit at only a few tables at once, and a tournament has more rounds than that."""
    waiting = Room.objects.filter(one_game=True, table__creator=judge, table__status=Table.Status.WAITING)
    for room in waiting.order_by("table_id"):
        if room.club_games().exclude(winner=VOID).exists():
            with suppress(Refusal):
                writer.run(room.table_id, _close)


def _close(change: Change) -> None:
    if change.info.playing:
        raise Refusal("game_running")
    change.set(status=Table.Status.CLOSED)


def close_room(room: Room) -> None:
    """Between games only. The caller checks rights."""
    if room.is_open:
        with _writing():
            writer.run(room.table_id, _close)


def release(table_id: int) -> None:
    """For a table whose club is gone."""
    if Table.objects.filter(pk=table_id).exclude(status=Table.Status.CLOSED).exists():
        with suppress(Refusal):
            writer.run(table_id, lineups.forget_home)


def seated(room: Room) -> QuerySet[Seat]:
    """The players' places, in order."""
    places = Seat.objects.filter(table_id=room.table_id, left=False)
    return places.exclude(user=room.table.creator_id) if room.table.creator_id else places


def at_tables(evening: Evening) -> QuerySet[Seat]:
    """The places in its open rooms, the consoles too."""
    live = evening.rooms.exclude(table__status=Table.Status.CLOSED).values("table")
    return Seat.objects.filter(table__in=live, left=False)


def seat_players(room: Room, judge: User, players: Sequence[Player | str]) -> None:
    """Between games, make these the room's players, in this order. A name that the roster lacks is added to it."""
    require_judge(judge, room.club)

    def work(change: Change) -> None:
        wanted = [roster.find_or_add(room.club, one) if isinstance(one, str) else one for one in players]
        for player in wanted:
            if player.club_id != room.club_id:
                raise ValidationError(gettext("This player is not on the club's roster."))
            if wanted.count(player) > 1:
                raise ValidationError(gettext("%(name)s is in this game twice.") % {"name": player.name})
        # Those who are in the room come first, so that they keep their phones.
        places = Seat.objects.filter(table_id=room.table_id, bot=False, barred=False).order_by("left", "-pk")
        host = change.info.creator_id
        known = chairs.players_at(room.club, places.exclude(user=host) if host else places)
        place_of = {player: seat_id for seat_id, player in known.items()}
        taken = lineups.seat_in_order(change, [(place_of.get(player), player.name) for player in wanted])
        chairs.remember(dict(zip(taken, wanted, strict=True)))

    with _writing():
        writer.run(room.table_id, work, judge.pk)


def is_deserted(room: Room) -> bool:
    return lineups.is_deserted(table_info(room.table_id), now_ms())


def take_console(room: Room, judge: User, *, ends_game: bool = False) -> None:
    """Between games any judge of the club may. During one, the console moves only as any room's does."""
    require_judge(judge, room.club)

    def work(change: Change) -> None:
        room.table.refresh_from_db()
        place = place_of(room, judge)
        if room.one_game and (place or seated(room).filter(user=judge).exists()):
            raise ValidationError(gettext("You play at this table, so you cannot judge it."))
        lineups.take_console(change, judge, ends_game=ends_game)
        if place and place.user_id != judge.pk:
            seats.unseat(change, seats.find(change, place.pk))

    with _writing():
        writer.run(room.table_id, work, judge.pk)


def place_of(room: Room, user: User) -> Seat | None:
    """The place of the roster entry that this account is linked to."""
    places = list(seated(room))
    found = chairs.players_at(room.club, places)
    return next((seat for seat in places if seat.pk in found and found[seat.pk].user_id == user.pk), None)


def open_to(rooms: QuerySet[Room], user: Visitor, rights: Rights) -> list[tuple[Room, Seat | None]]:
    """The open rooms that a visitor has business in, each with their own place. A judge gets them all."""
    if not isinstance(user, User):
        return []
    live = rooms.exclude(table__status=Table.Status.CLOSED).select_related("club", "table__creator").order_by("-pk")
    places = Chair.objects.filter(player__user=user, seat__left=False).values("seat__table")
    own = {room.pk: place_of(room, user) for room in live.filter(table__in=places)}
    # A tournament's pages list its tables.
    return [(room, own.get(room.pk)) for room in live if own.get(room.pk) or (rights.judges and not room.one_game)]


def follow(room: Room, user: User) -> None:
    """Put a linked account's own place on its phone. During a game it holds a card, so the judge is asked first."""
    place = place_of(room, user)
    if place is None:
        raise ValidationError(gettext("You have no seat in this room."))

    def work(change: Change) -> None:
        info, member = change.info, seats.find(change, place.pk)
        if user.is_banned:
            raise Refusal("banned")
        if user.pk in (member.user_id, info.creator_id):
            return
        if info.playing or member.user_id:
            device_moves.request(change, user.pk, member)
        else:
            device_moves.hand_over(change, member, user.pk)

    with _writing():
        writer.run(room.table_id, work, user.pk)
