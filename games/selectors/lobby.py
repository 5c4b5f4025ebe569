"""What anyone may know of the public tables. No query here reads, or sorts by, a column that secret taps move."""

from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Window
from django.db.models.functions import RowNumber

from accounts.models import User
from games.engine import VARIANTS, Variant, every_way, variant_for
from games.models import Game, Participation, Seat, Table

from .snapshots import why_unrated

WAITING, PLAYING = Table.Status.WAITING.value, Table.Status.PLAYING.value
MOST_LISTED = {WAITING: 30, PLAYING: 10}
MOST_IN_API = 2000
LAST_GAMES = 10

_COPIED = ("code", "name", "kind", "variant", "mode", "status", "round", "spectators", "bots_make_way")
_COLUMNS = ("pk", "settings", "deck", "public", *_COPIED)
_HOST = ("creator__username", "creator__guest_name")


@dataclass(frozen=True)
class Filter:
    """An empty field lets everything through."""

    variant: str = ""
    status: str = ""

    @classmethod
    def of(cls, variant: str | None, status: str | None) -> "Filter":
        return cls(variant if variant in VARIANTS else "", status if status in MOST_LISTED else "")


@dataclass(frozen=True)
class Listing:
    code: str
    name: str
    host: str
    kind: str
    variant: str
    changes: tuple[tuple[str, object], ...]
    """The settings that differ from the variant's defaults."""
    status: str
    round: int
    spectators: bool
    people: int
    bots: int
    unrated: str | None
    bots_make_way: bool = True
    mode: str = ""
    deck: tuple[str, ...] = ()
    """The host's own cards, less the plain ones."""

    @property
    def rules(self) -> Variant:
        return variant_for(self.variant, self.mode)

    @property
    def taken(self) -> int:
        return self.people + self.bots

    @property
    def seats(self) -> int:
        return self.rules.people[-1]

    @property
    def joinable(self) -> bool:
        roster_open = self.status == WAITING or not self.rules.online
        spare_bot = (
            self.bots > 0 and self.bots_make_way and self.status == WAITING and self.kind not in Table.DEMO_KINDS
        )
        return roster_open and (self.taken < self.seats or spare_bot) and self.kind != Table.Kind.DEMO


@dataclass(frozen=True)
class Lobby:
    listings: list[Listing]
    unlisted: int
    """How many more tables match than the list has room for."""


def lobby(wanted: Filter) -> Lobby:
    """Waiting tables, then running ones, newest first: a row never jumps because somebody sat down."""
    # A room that its last person has left is kept for them, and is nothing to join.
    tables = Table.objects.filter(public=True).exclude(creator=None, kind=Table.Kind.REGULAR)
    if wanted.variant:
        tables = tables.filter(variant=wanted.variant)
    statuses = [wanted.status] if wanted.status else list(MOST_LISTED)
    rows = [
        row
        for status in statuses
        for row in tables.filter(status=status).order_by("-pk").values(*_COLUMNS, *_HOST)[: MOST_LISTED[status]]
    ]
    return Lobby(_listings(rows), max(0, tables.filter(status__in=statuses).count() - len(rows)))


def listing(table: Table) -> Listing:
    return _listings(list(Table.objects.filter(pk=table.pk).values(*_COLUMNS, *_HOST)))[0]


def _listings(rows: list[dict[str, Any]]) -> list[Listing]:
    seats = Seat.objects.filter(table_id__in=[row["pk"] for row in rows], left=False).order_by()
    counted = seats.values_list("table_id").annotate(
        Count("pk"), bots=Count("pk", filter=Q(bot=True)), accounts=Count("pk", filter=Q(user__is_guest=False))
    )
    counts = {table_id: numbers for table_id, *numbers in counted}
    return [_listing(row, *counts.get(row["pk"], (0, 0, 0))) for row in rows]


def _listing(row: dict[str, Any], taken: int, bots: int, accounts: int) -> Listing:
    chosen = VARIANTS[row["variant"]].complete(row["settings"])
    defaults = VARIANTS[row["variant"]].complete({})
    return Listing(
        **{name: row[name] for name in _COPIED},
        host=row["creator__guest_name"] or row["creator__username"] or "",
        changes=tuple((key, value) for key, value in chosen.items() if value != defaults[key]),
        deck=tuple(row["deck"]),
        people=taken - bots,
        bots=bots,
        unrated=why_unrated(
            row["variant"], chosen, public=row["public"], without_account=taken - accounts, mode=row["mode"]
        ),
    )


def has_played(user: User) -> bool:
    """Whether they have seen a game to its end."""
    return Participation.objects.filter(user=user).exclude(outcome=Participation.Outcome.VOID).exists()


def running_practice(user: User) -> Table | None:
    own = Table.objects.filter(kind=Table.Kind.PRACTICE, status=PLAYING)
    return own.filter(seats__user=user, seats__left=False).first()


def spent_practice(user: User) -> QuerySet[Table]:
    """A person's practice tables whose game is over, and which they have made nothing more of."""
    company = Seat.objects.filter(table=OuterRef("pk"), bot=False, left=False).exclude(user=user)
    online = reduce(or_, (Q(variant=variant.key, mode=variant.mode) for variant in every_way() if variant.online))
    return Table.objects.filter(
        ~Exists(company), online, creator=user, kind=Table.Kind.PRACTICE, status=WAITING, public=False
    )


def own_tables(user: User) -> QuerySet[Table]:
    tables = Table.objects.filter(seats__user=user, seats__left=False, status__in=MOST_LISTED)
    return tables.exclude(pk__in=spent_practice(user)).order_by("status", "-pk")


def fullest_open_tables(user: User) -> QuerySet[Table]:
    """Public online tables with a seat for this person. People count before bots, so that people find each other."""
    seated = Q(seats__left=False)
    has_space = Q()
    bots_give_way = Q(bots_make_way=True) & ~Q(kind__in=Table.DEMO_KINDS)
    for variant in every_way():
        if variant.online:
            most = variant.people[-1]
            played = Q(variant=variant.key, mode=variant.mode)
            has_space |= played & (Q(taken__lt=most) | bots_give_way & Q(people__lt=most))
    return (
        Table.objects.filter(public=True, status=WAITING)
        .exclude(kind=Table.Kind.DEMO)
        .exclude(pk__in=Seat.objects.filter(user=user, barred=True).values("table_id"))
        .annotate(taken=Count("seats", filter=seated), people=Count("seats", filter=seated & Q(seats__bot=False)))
        .filter(has_space)
        .order_by("-people", "-taken", "pk")
    )


def public_tables() -> list[dict[str, Any]]:
    """Each open public table, with the ids of its last finished public games, newest first."""
    tables = Table.objects.filter(public=True, status__in=MOST_LISTED)
    keys = ("code", "variant", "status", "round")
    rows = tables.order_by("pk").values_list("pk", *keys)[:MOST_IN_API]
    found: dict[int, dict[str, Any]] = {pk: dict(zip(keys, row, strict=True), games=[]) for pk, *row in rows}
    # A game that was closed unreadable has no players on record, and no scoresheet either.
    games = (
        Game.objects.filter(Exists(Participation.objects.filter(game=OuterRef("pk"))))
        .filter(table__in=tables, public=True, finished__isnull=False)
        .annotate(age=Window(RowNumber(), partition_by=F("table_id"), order_by="-pk"))
        .filter(age__lte=LAST_GAMES)
    )
    for table_id, game_id in sorted(games.values_list("table_id", "pk"), reverse=True):
        if table_id in found:
            found[table_id]["games"].append(game_id)
    return list(found.values())
