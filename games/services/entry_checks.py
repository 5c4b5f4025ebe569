"""What the site as a whole asks before someone opens a table, sits down or starts a game."""

from __future__ import annotations

import math
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.models.user import duration
from games.engine import Refusal
from games.models import Seat, Table
from games.selectors.lobby import spent_practice
from games.selectors.snapshots import Member, TableInfo

from .moderation import blocks, leaving

MOST_TABLES_A_PERSON = 10

_STOPPED = _("New games are stopped for now. Games that have begun go on to their end.")
_BLOCKED = _("This table is not open to you. Find another in the lobby.")
_MUST_WAIT = _(
    "You left a rated game while alive, or fouled out of it, so you must wait %(wait)s before your next one."
    " Unrated tables are open to you."
)
_OTHERS_MUST_WAIT = _(
    "Not everyone here may play a rated game yet, after leaving one alive or fouling out: %(names)s."
    " The wait ends in %(wait)s. An unrated game can start now."
)
_PLAYING_RATED = _(
    "You are in a rated game, and can play only one at a time. Wait for its end, or leave its table once you are out."
)
_OTHERS_PLAYING_RATED = _(
    "A person plays one rated game at a time, and not everyone here has finished theirs: %(names)s."
    " An unrated game can start now."
)


def check_may_sit(user: User, info: TableInfo) -> None:
    if user.is_banned:
        raise Refusal("banned")
    open_seats = Seat.objects.filter(user=user, left=False).exclude(table__status=Table.Status.CLOSED)
    if open_seats.exclude(table__in=spent_practice(user)).count() >= MOST_TABLES_A_PERSON:
        raise Refusal("too_many_tables", most=MOST_TABLES_A_PERSON)
    if info.creator_id == user.pk and not info.members:
        # A new table may yet get bots or other rules, so its creator's wait is asked for at the start.
        _check_games_may_start(info)
    elif blocks.bars(info.creator_id, user.pk):
        raise Refusal("blocked", text=_words(_BLOCKED))
    elif info.unrated is None and (end := leaving.wait_until(user.pk)):
        raise Refusal("must_wait", text=_words(_MUST_WAIT, end))
    elif info.unrated is None and _in_rated_games([user.pk]):
        raise Refusal("in_rated_game", text=_words(_PLAYING_RATED))


def check_not_stopped(info: TableInfo) -> None:
    """What staff have decided. It takes no query, so a page can show it before anyone taps Deal."""
    _check_games_may_start(info)
    if any(member.banned for member in info.people):
        raise Refusal("banned_player")


def check_may_start(info: TableInfo) -> None:
    check_not_stopped(info)
    names = {member.user_id: member.name for member in info.people if member.user_id}
    if info.unrated is None and (ends := leaving.waits(names.keys())):
        waiting = ", ".join(name for user_id, name in names.items() if user_id in ends)
        raise Refusal("must_wait", text=_words(_OTHERS_MUST_WAIT, max(ends.values()), names=waiting))
    if info.unrated is None:
        _check_one_rated_game(names)


def kept_from_rated(info: TableInfo) -> list[Member]:
    """Who at a rated table is in another rated game, or has a wait to sit out."""
    user_ids = [member.user_id for member in info.people if member.user_id and info.unrated is None]
    kept = _in_rated_games(user_ids) | leaving.waits(user_ids).keys()
    return [member for member in info.people if member.user_id in kept]


def _check_one_rated_game(names: dict[int, str]) -> None:
    with transaction.atomic():
        # Held until the deal commits, so that two tables that start together cannot both take a person.
        people = User.objects.filter(pk__in=names).order_by("pk").select_for_update(no_key=True)
        busy = _in_rated_games(list(people.values_list("pk", flat=True)))
    if busy:
        playing = ", ".join(name for user_id, name in names.items() if user_id in busy)
        raise Refusal("in_rated_game", text=_words(_OTHERS_PLAYING_RATED, names=playing))


def _in_rated_games(user_ids: list[int]) -> set[int | None]:
    running = Seat.objects.filter(table__status=Table.Status.PLAYING, table__game__rated=True)
    return set(running.filter(user__in=user_ids, left=False, number__isnull=False).values_list("user_id", flat=True))


def _check_games_may_start(info: TableInfo) -> None:
    if info.games_stopped:
        raise Refusal("games_stopped", text=_words(_STOPPED))


def _words(sentence: object, end: datetime | None = None, **details: str) -> str:
    """Lazy: a socket's refusal is raised on a thread that does not know the reader's language."""
    seconds = 60 * math.ceil((end - timezone.now()).total_seconds() / 60) if end else 0
    return lazy(lambda: str(sentence) % {"wait": duration(seconds), **details}, str)()
