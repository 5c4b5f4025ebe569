"""Opening a table, joining it, changing its rules and closing it. Each function is a whole write."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from django.db import IntegrityError, transaction

from accounts.models import User
from games import engine
from games.engine import SYSTEM, Command, Refusal, UnreadableStateError
from games.models import Game, PlaceRequest, Seat, Table
from games.models.codes import new_code
from games.selectors.lobby import has_played, running_practice, spent_practice
from games.selectors.snapshots import Person, TableInfo
from games.selectors.standings import games_so_far
from games.system.times import from_ms, now_ms

from . import chat, device_moves, hosting, practice, results, seats, writer
from .change import Change
from .moderation import notices
from .permissions import Asker


def new_row(variant: engine.Variant, **columns: Any) -> Table:
    """An empty table with a code of its own."""
    while Table.objects.filter(code=(code := new_code())).exists():
        continue
    try:
        with transaction.atomic():
            usual = {"variant": variant.key, "mode": variant.mode, "settings": variant.complete({})}
            return Table.objects.create(code=code, active_at=now_ms(), **usual | columns)
    except IntegrityError:
        raise Refusal("try_again") from None


def check_may_choose(user: User, variant: engine.Variant, *, practice: bool) -> None:
    if user.is_guest and not variant.guests_create and not (practice and variant.online):
        raise Refusal("account_needed")
    if variant.needs_unlock and not user.city_unlocked:
        raise Refusal("locked", progress=user.city_progress)


def _naming(user: User, name: str) -> dict[str, Any]:
    """A table's name is words in the lobby: the muted write none, and they go when their writer's account does."""
    if name:
        notices.check_not_muted(user.pk)
    return {"named_by": user if name else None}


def create_table(
    user: User,
    variant: str = engine.DEFAULT_VARIANT.key,
    *,
    public: bool = True,
    name: str = "",
    mode: str = "",
    settings: Mapping[str, object] | None = None,
    deck: Sequence[str] = (),
) -> Table:
    rules = engine.choose_variant(variant, mode)
    check_may_choose(user, rules, practice=False)
    chosen = {"settings": rules.complete(settings or {}), "deck": _own_cards(rules, deck)}
    with writer.writing():
        table = new_row(rules, creator=user, public=public, name=name, **chosen, **_naming(user, name))
        writer.run(table.pk, lambda change: seats.sit(change, user), user.pk)
    return table


def create_practice(user: User, chosen: practice.Practice | None = None) -> Table:
    """A private game with bots, already dealt. Someone who has one running goes back to it.

    With nothing chosen it is Classic, and teaches a person who has never finished a game. It takes the place of their
    finished practice tables.
    """
    if running := running_practice(user):
        return running
    game = chosen or (practice.Practice() if has_played(user) else practice.Practice.first())
    check_may_choose(user, game.variant, practice=True)
    columns = {
        "deck": _own_cards(game.variant, game.own_deck()),
        "bot_strength": game.strength,
        # A step with no clock would tell a spectator that the newcomer is awake.
        "spectators": not game.teaches,
    }

    def close_if_spent(change: Change) -> None:
        if spent_practice(user).filter(pk=change.table_id).exists():
            change.set(status=Table.Status.CLOSED)

    with writer.writing():
        for table_id in spent_practice(user).order_by("pk").values_list("pk", flat=True):
            with suppress(Refusal):
                writer.run(table_id, close_if_spent)
        table = new_row(game.variant, creator=user, public=False, kind=Table.Kind.PRACTICE, **columns)
        writer.run(table.pk, lambda change: practice.deal(change, user, game), user.pk)
    return table


def join(table: Table, user: User) -> None:
    """Sit down. Someone who is seated already stays where they are."""

    def work(change: Change) -> None:
        asker = Asker(change.info, change.running, Person.of(user))
        if asker.member is None:
            asker.sit()
            seats.sit(change, user)

    writer.run(table.pk, work, user.pk)


def note_nearby(code: str, user: User) -> None:
    """This person has a page of the table open that has no socket. It matters only if they have no other."""
    unconnected = Seat.objects.filter(table__code=code, user=user, left=False, away_at__isnull=False)
    for table_id in unconnected.values_list("table_id", flat=True):
        with suppress(Refusal, UnreadableStateError):
            writer.run(table_id, lambda change: hosting.note_nearby(change, user.pk))


def request_place(table: Table, user: User, member_id: int) -> None:
    if user.is_banned:
        raise Refusal("banned")

    def work(change: Change) -> None:
        Asker(change.info, change.running, Person.of(user)).request()
        device_moves.request(change, user.pk, seats.find(change, member_id))

    writer.run(table.pk, work, user.pk)


def change_rules(
    table: Table,
    user: User,
    variant: str,
    settings: Mapping[str, object],
    deck: Sequence[str] = (),
    *,
    mode: str | None = None,
    **columns: Any,
) -> None:
    """`deck` is the game master's cards less the Citizens. `columns` are the name and who may come.

    With no `mode` the table keeps its own, or takes a new variant's own way.
    """
    if mode is None:
        mode = table.mode if variant == table.variant else ""
    rules = engine.choose_variant(variant, mode)
    chosen = {
        "variant": variant,
        "mode": rules.mode,
        "settings": rules.complete(settings),
        "deck": _own_cards(rules, deck),
    }

    def work(change: Change) -> None:
        info = change.info
        if info.creator_id != user.pk:
            raise Refusal("not_host")
        if info.playing:
            raise Refusal("game_running")
        # Anyone can replay a listed table's games, and a club may be hiding their results.
        if info.home and (rules.online or (columns.get("public") and not info.public)):
            raise Refusal("club_room")
        if (variant, rules.mode) != (info.variant, info.mode):
            check_may_choose(user, rules, practice=info.kind == Table.Kind.PRACTICE)
            _switch_variant(change, rules)
        if user.is_guest and columns.get("public") and not info.public:
            raise Refusal("account_needed")
        # Whether the table is public decides whether it is rated, so it is one of the rules.
        agreed = chosen | {"public": columns.get("public", info.public)}
        if any(getattr(info, key) != value for key, value in agreed.items()):
            Seat.objects.filter(table=table).update(ready=False)
            chat.announce(change, "rules")
        if columns.get("name", info.name) != info.name:
            change.set(**_naming(user, columns["name"]))
        change.set(**chosen, **columns)
        _check_roster_may_stay(change.info)

    writer.run(table.pk, work, user.pk)


def _check_roster_may_stay(info: TableInfo) -> None:
    """Online everyone needs a device, and at a public table an account too."""
    if not info.rules.online:
        return
    if info.public and (guests := [member.name for member in info.seated if member.kind in ("guest", "no_device")]):
        raise Refusal("guests_seated", names=", ".join(guests))
    if any(member.kind == "no_device" for member in info.seated):
        raise Refusal("device_needed")


def _own_cards(variant: engine.Variant, deck: Sequence[str]) -> list[str]:
    if not deck or variant.check_own_deck is None:
        return []
    plain = variant.roles[0]
    named = sorted(card for card in deck if card != plain)
    # Some table must be able to play them. The real head count is checked at the deal.
    engine.fewest_players(variant, named)
    return named


def _switch_variant(change: Change, variant: engine.Variant) -> None:
    """A game of another variant begins a new evening. Bots make way if the table gets smaller."""
    info = change.info
    people = [member for member in info.seated if member.kind != "bot"]
    if len(people) > variant.people[-1]:
        raise Refusal("too_many_people", most=variant.people[-1], count=len(people))
    bots = [member.id for member in info.seated if member.kind == "bot"]
    Seat.objects.filter(pk__in=bots[variant.people[-1] - len(people) :]).delete()
    Seat.objects.filter(table_id=info.id).update(number=None, moderates=False)
    PlaceRequest.objects.filter(seat__table_id=info.id).delete()
    change.game_id = None
    change.set(game=None, games_played=games_so_far(info.id, variant.key))


def void_game(table_id: int, cause: str = "", note: str = "") -> None:
    """End the table's running game with no result, even one whose state cannot be read.

    With a `Game.VoidCause` the players are told why, and a game that its clock decides at this very moment is void too.
    """
    with writer.writing():
        table = Table.objects.select_for_update(no_key=True).get(pk=table_id)
        _end_as_void(table_id)
        if cause and table.status == Table.Status.PLAYING and table.game:
            void_finished_game(table.game, cause, note)


def void_finished_game(game: Game, cause: str, note: str = "") -> None:
    """Take back a game's result and rewards, and tell its table and its players why."""
    with writer.writing():
        Table.objects.select_for_update(no_key=True).get(pk=game.table_id)
        Game.objects.filter(pk=game.pk).update(void_cause=cause, void_note=note)
        game.participations.filter(user__isnull=False).update(void_unread=True)
        results.withdraw(game)
        with suppress(Refusal, UnreadableStateError):
            refresh(game.table_id)


def _end_as_void(table_id: int) -> None:
    try:
        writer.run(table_id, lambda change: change.running and change.apply(Command(SYSTEM, "void")))
    except UnreadableStateError:
        with writer.writing():
            change = Change(table_id, read_game=False)
            Game.objects.filter(pk=change.game_id or 0).update(finished=from_ms(change.now), result="void", due_at=None)
            Seat.objects.filter(table_id=table_id).update(number=None, moderates=False, dealt_as=None)
            change.game_id = None
            change.set(game=None, status=Table.Status.WAITING, round=0)
            writer.save(change)


def close_table(table_id: int, reason: str = "") -> None:
    with writer.writing():
        void_game(table_id)
        writer.run(table_id, lambda change: change.set(status=Table.Status.CLOSED, closed_reason=reason))


def refresh(table_id: int) -> None:
    """Have every socket at a table catch up with rows changed from outside: a name, a removed message, a frame."""

    def work(change: Change) -> None:
        change.reload = True

    writer.run(table_id, work)
