"""Starting a game."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from django.conf import settings

from accounts.models import User
from games import engine
from games.models import Game, Seat, Table
from games.selectors.privacy import games_open_to
from games.selectors.snapshots import Member, TableInfo, faces_of
from games.selectors.standings import counted_games
from games.system import randomness
from games.system.times import from_ms

from . import entry_checks
from .change import Change
from .permissions import cards_for


def start(
    change: Change,
    *,
    immune: Collection[int] = (),
    by_hand: Sequence[str] = (),
    chosen: Mapping[int, str] | None = None,
    learner: int | None = None,
) -> None:
    """The members in `immune` keep an immunity card from a game that is dealt again.

    `by_hand` are real cards that the moderator has dealt, in seat order. `chosen` and `learner` are for practice.
    """
    info = change.info
    cards = cards_for(info)
    entry_checks.check_may_start(info)
    seed = new_seed(info.variant)
    moderator = _moderator(info, seed, change.user_id)
    players = [member for member in info.seated if member != moderator]
    if by_hand:
        if info.rules.moderator(info.settings) != "creator" or moderator is None or moderator.user_id != change.user_id:
            raise engine.Refusal("not_moderator")
        if sorted(by_hand) != sorted(cards):
            raise engine.Refusal("other_cards")

    _seat(info, players, moderator)
    if moderator and info.first_out and not _knows_last_game(info, moderator):
        change.set(first_out=[])

    change.state, change.events = engine.new_game(
        info.rules,
        info.settings,
        by_hand or cards,
        seed,
        change.now,
        first_game=not info.games_played,
        speed=settings.MAFIA_TIME_SCALE,
        immune=[seat for seat, member in enumerate(players, 1) if member.id in immune],
        by_hand=bool(by_hand),
        chosen=chosen,
        learner=learner,
    )
    change.before = None
    change.bot_turns = {number: None for number, member in enumerate(players, 1) if member.kind == "bot"}
    change.game_id = Game.objects.create(
        table_id=info.id,
        variant=info.variant,
        mode=info.mode,
        public=info.public,
        reach=info.reach,
        rated=info.unrated is None,
        started=from_ms(change.now),
    ).pk
    change.set(status=Table.Status.PLAYING, game_id=change.game_id, round=0, active_at=change.now, times_put_off=0)


def _seat(info: TableInfo, players: list[Member], moderator: Member | None) -> None:
    """Give every place its part in the new game, and keep how each person looked at the deal."""
    places = Seat.objects.filter(table_id=info.id)
    places.filter(bot=True, left=True, participations__isnull=True).delete()
    rows, faces = places.in_bulk(), faces_of(info.seated)
    for row in rows.values():
        row.number, row.moderated_for, row.active_round, row.ready, row.idle = None, None, 0, False, False
        row.moderates = moderator is not None and row.pk == moderator.id
    for number, member in enumerate(players, 1):
        rows[member.id].number = number
    for member in info.seated:
        if member.kind != "bot":
            rows[member.id].dealt_as = {
                "name": member.name,
                "portrait": faces[member.id],
                "card_back": member.card_back,
                "seat_frame": member.seat_frame,
                "hides_profile": member.kind != "account",
            }
    # Every row exists, so this only updates. `bulk_update` is slow to build its SQL.
    columns = ["number", "moderates", "moderated_for", "active_round", "ready", "idle", "dealt_as"]
    Seat.objects.bulk_create(rows.values(), update_conflicts=True, unique_fields=["pk"], update_fields=columns)


def _knows_last_game(info: TableInfo, moderator: Member) -> bool:
    """A moderator is told who was killed first in it, which is as private as the rest of it."""
    last = counted_games(info.id).last()
    user = User.objects.filter(pk=moderator.user_id or 0).first()
    return last is not None and games_open_to(user).filter(pk=last.pk).exists()


def new_seed(variant: str) -> str:
    return randomness.source("deal", variant).randbytes(32).hex()


def _moderator(info: TableInfo, seed: str, dealer: int | None) -> Member | None:
    match info.rules.moderator(info.settings):
        case "creator":
            return info.member_of(info.creator_id)
        case "random":
            # Whoever deals is connected, even if their socket is too new to be on record.
            connected = [member for member in info.people if member.present or member.user_id == dealer]
            return engine.draw(seed, "god", connected or info.people)
    return None
