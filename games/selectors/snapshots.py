"""Plain copies of a table's rows. They travel between processes and hold secrets: viewers get them only filtered."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from django.db.models import Exists
from msgspec import Struct

from accounts import portraits
from accounts.models import User
from games import engine
from games.bots.strengths import NORMAL
from games.models import ChatMessage, Event, PlaceRequest, Reach, Seat, Switches, Table
from games.system.times import now_ms, to_ms
from games.texts.characters import character_named


class Person(Struct, frozen=True):
    id: int
    name: str
    account: bool

    @classmethod
    def of(cls, user: User) -> Person:
        return cls(user.pk, user.name, not user.is_guest)


class Member(Struct, frozen=True):
    id: int
    user_id: int | None
    name: str
    kind: str
    """account, guest, bot or no_device."""
    ready: bool
    away_at: int | None
    seat: int | None
    moderates: bool
    left: bool
    barred: bool
    wants_automatic: bool
    card_back: str
    seat_frame: str
    muted_until: int
    nearby_until: int = 0
    idle: bool = False
    banned_until: int = 0
    portrait: str = ""
    """A person's own pick, or during a game the one that they had at the deal."""
    hides_profile: bool = False
    """The running game dealt this place to no account. A link to a profile would show a name chosen since."""

    @property
    def character(self) -> str | None:
        """A bot's key in the cast."""
        return character_named(self.name).key if self.kind == "bot" else None

    @property
    def present(self) -> bool:
        return not self.left and self.away_at is None

    @property
    def gone_since(self) -> int | None:
        """From when they are on no page of the table. While they are on one with no socket, that is still to come."""
        return None if self.away_at is None else max(self.away_at, self.nearby_until)

    @property
    def muted(self) -> bool:
        return self.muted_until > now_ms()

    @property
    def banned(self) -> bool:
        return self.banned_until > now_ms()

    @property
    def in_game(self) -> bool:
        return self.seat is not None or self.moderates


class Request(Struct, frozen=True):
    id: int
    member: int
    user_id: int
    name: str
    votes: dict[int, bool] = {}
    """Each person's answer, where the room decides."""


class TableInfo(Struct, frozen=True):
    id: int
    code: str
    name: str
    kind: str
    creator_id: int | None
    variant: str
    settings: dict[str, Any]
    deck: list[str]
    public: bool
    spectators: bool
    spectator_media: bool
    status: str
    closed_reason: str
    game_id: int | None
    games_played: int
    first_out: list[int]
    members: tuple[Member, ...]
    """In chair order, with those who have left."""
    requests: tuple[Request, ...]
    game_reach: str | None = None
    spectator_chat: bool = True
    bots_make_way: bool = True
    returns_to_id: int | None = None
    starts_at: int | None = None
    times_put_off: int = 0
    waits_for_id: int | None = None
    waits_until: int | None = None
    games_stopped: bool = False
    bot_strength: str = NORMAL
    mode: str = ""
    home: str = ""
    round_page: str = ""

    @property
    def rules(self) -> engine.Variant:
        return engine.variant_for(self.variant, self.mode)

    @property
    def reach(self) -> Reach:
        return Reach.of(public=self.public, spectators=self.spectators)

    @property
    def playing(self) -> bool:
        return self.status == Table.Status.PLAYING

    @property
    def seated(self) -> list[Member]:
        return [member for member in self.members if not member.left]

    @property
    def people(self) -> list[Member]:
        """The seated who have a device."""
        return [member for member in self.members if member.user_id and not member.left]

    @property
    def connected(self) -> list[Member]:
        return [member for member in self.people if member.present]

    @property
    def fewest(self) -> int:
        """How many people the table needs, with its own deck if it has one."""
        rules = self.rules
        if not self.deck:
            return rules.people[0]
        return engine.fewest_players(rules, self.deck) + (rules.moderator(self.settings) is not None)

    @property
    def full(self) -> bool:
        return len(self.seated) >= self.rules.people[-1]

    @property
    def spare_bot(self) -> Member | None:
        """The bot that would give its seat to a person who finds the table full."""
        gives_way = self.full and self.bots_make_way and self.kind not in Table.DEMO_KINDS
        bots = [m for m in self.seated if m.kind == "bot" and not (self.playing and m.in_game)]
        return bots[-1] if gives_way and bots else None

    @property
    def unrated(self) -> str | None:
        others = sum(member.kind != "account" for member in self.seated)
        return why_unrated(self.variant, self.settings, public=self.public, without_account=others, mode=self.mode)

    def holder(self, user_id: int | None) -> Member | None:
        """A person's place, even one that they have left."""
        return next((member for member in self.members if member.user_id == user_id), None) if user_id else None

    def member_of(self, user_id: int | None) -> Member | None:
        member = self.holder(user_id)
        return member if member and not member.left else None


class ChatLine(Struct, frozen=True):
    pk: int
    id: str
    at: int
    game_id: int | None
    member: int | None
    name: str
    seat: int | None
    channel: str
    audience: list[int]
    text: str
    notice: str | None
    removed: bool
    reach: str = ""
    readers: list[int] = []
    spectator: int | None = None
    """The account of a writer who has no place at the table."""

    @classmethod
    def of(cls, row: ChatMessage) -> ChatLine:
        text = "" if row.removed else row.text
        return cls(
            row.pk, row.key, to_ms(row.created), row.game_id, row.seat_id, row.name, row.number, row.channel,
            row.audience, text, row.notice or None, row.removed, row.reach, row.readers,
            row.author_id if row.spectator else None,
        )  # fmt: skip


def faces_of(members: Iterable[Member]) -> dict[int, str]:
    """The portraits of the people among those who are shown together, by member."""
    people = sorted((member for member in members if member.kind != "bot"), key=lambda member: member.id)
    given = portraits.share_out([(member.portrait, member.user_id or member.id) for member in people])
    return {member.id: key for member, key in zip(people, given, strict=True)}


def why_unrated(
    variant: str, settings: Mapping[str, Any], *, public: bool, without_account: int, mode: str = ""
) -> str | None:
    """`variant`, `private`, `first_day` or `bots`, or None for a table whose games are rated."""
    rules = engine.variant_for(variant, mode)
    if not rules.rewarded:
        return "variant"
    if not public:
        return "private"
    if rules.complete(settings) != rules.complete({}):
        return "first_day"
    return "bots" if without_account else None


_COPIED = [name for name in TableInfo.__struct_fields__ if name not in ("members", "requests")]
_JOINED: dict[str, Any] = {
    "game_reach": "game__reach",
    "games_stopped": Exists(Switches.objects.filter(games_stopped=True)),
}
_FROM_SEAT = (
    "id", "user_id", "name", "ready", "away_at", "moderates", "left", "barred", "wants_automatic", "nearby_until",
    "idle",
)  # fmt: skip
_SEAT_COLUMNS = (
    *_FROM_SEAT, "bot", "number", "user__is_guest", "user__card_back", "user__seat_frame", "user__muted_until",
    "user__banned_until", "user__portrait", "dealt_as",
)  # fmt: skip

_tables = Table.objects.values_list(*(_JOINED.get(name, name) for name in _COPIED))
_seats = Seat.objects.values(*_SEAT_COLUMNS)


def table_info(table_id: int) -> TableInfo:
    table = dict(zip(_COPIED, _tables.get(pk=table_id), strict=True))
    playing = table["status"] == Table.Status.PLAYING
    members = tuple(_member(seat, playing=playing) for seat in _seats.filter(table_id=table_id))
    requests: tuple[Request, ...] = ()
    has_guests = any(member.kind == "guest" for member in members)
    if has_guests or not engine.variant_for(table["variant"], table["mode"]).online:
        asked = PlaceRequest.objects.filter(seat__table_id=table_id).select_related("user").order_by("pk")
        requests = tuple(Request(row.pk, row.seat_id, row.user_id, row.user.name, dict(row.votes)) for row in asked)
    return TableInfo(**table, members=members, requests=requests)


def member_at(table_id: int, user_id: int | None, *, playing: bool) -> Member | None:
    """What `TableInfo.member_of` gives, without reading the rest of the table."""
    seats = _seats.filter(table_id=table_id, user_id=user_id or 0, left=False)
    return next((_member(seat, playing=playing) for seat in seats), None)


def _member(seat: Mapping[str, Any], *, playing: bool) -> Member:
    if seat["user_id"]:
        kind = "guest" if seat["user__is_guest"] else "account"
    else:
        kind = "bot" if seat["bot"] else "no_device"
    member = Member(
        **{name: seat[name] for name in _FROM_SEAT},
        kind=kind,
        seat=seat["number"],
        card_back=seat["user__card_back"] or "",
        seat_frame=seat["user__seat_frame"] or "",
        portrait=seat["user__portrait"] or "",
        muted_until=to_ms(seat["user__muted_until"]) if seat["user__muted_until"] else 0,
        banned_until=to_ms(seat["user__banned_until"]) if seat["user__banned_until"] else 0,
    )
    return msgspec.structs.replace(member, **seat["dealt_as"]) if playing and seat["dealt_as"] else member


_events = msgspec.json.Decoder(list[engine.Event])


def chosen_seats(game_id: int) -> list[int]:
    """The seats whose cards were not left to chance. A game's first event says so."""
    start = Event.objects.filter(game_id=game_id, number=0).values_list("body", flat=True).first()
    return list(msgspec.json.decode(start, type=engine.Event).data.get("chosen", ())) if start else []


def game_events(game_id: int) -> list[engine.Event]:
    """Every event, secret and undone ones too. Pass them through `engine.log_for` or `engine.standing`."""
    bodies = Event.objects.filter(game_id=game_id).order_by("number").values_list("body", flat=True)
    return _events.decode(f"[{','.join(bodies)}]")


def as_void(events: list[engine.Event]) -> list[engine.Event]:
    """A void game's events as they are told. One that was voided after its end has a winner on record."""
    return [
        msgspec.structs.replace(event, data=event.data | {"result": "void", "winners": []})
        if event.kind == "result"
        else event
        for event in events
    ]
