"""What the site as a whole asks before someone opens a table, sits down or starts a game."""

from __future__ import annotations

from accounts.models import User
from games.engine import Refusal
from games.models import Seat, Table
from games.selectors.snapshots import TableInfo

MOST_TABLES_A_PERSON = 10


def check_may_sit(user: User, info: TableInfo) -> None:
    if user.is_banned:
        raise Refusal("banned")
    open_seats = Seat.objects.filter(user=user, left=False).exclude(table__status=Table.Status.CLOSED)
    if open_seats.count() >= MOST_TABLES_A_PERSON:
        raise Refusal("too_many_tables", most=MOST_TABLES_A_PERSON)


def check_may_start(info: TableInfo) -> None:
    if any(user.is_banned for user in User.objects.filter(pk__in=[member.user_id for member in info.people])):
        raise Refusal("banned_player")
