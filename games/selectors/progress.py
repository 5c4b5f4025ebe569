"""A person's record, and the rating list. Each function makes a fixed number of queries."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import accumulate

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts import ledger
from accounts.models import LedgerEntry, User
from games.models import Participation

HISTORY_PAGE = 20
CHART_GAMES = 100
LEADERS_PAGE = 50
VOIDS_SHOWN = 3

_COUNTED = (Participation.Outcome.WON, Participation.Outcome.LOST, Participation.Outcome.DRAWN)


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    card: str = ""
    """Set where these are the games of one card."""

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games) if self.games else 0


@dataclass
class Record:
    total: Tally = field(default_factory=Tally)
    by: dict[str, dict[str, Tally]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(Tally)))
    """By `variant`, `side` and `role`, the most played first."""


def record_of(user: User) -> Record:
    played = Participation.objects.filter(user=user, outcome__in=_COUNTED)
    won = Q(outcome=Participation.Outcome.WON) & ~Q(out__in=Participation.FORFEITS)
    rows = played.values_list("game__variant", "side", "role").annotate(games=Count("pk"), wins=Count("pk", filter=won))
    record = Record()
    for variant, side, role, games, wins in rows:
        for tally in (record.total, record.by["variant"][variant], record.by["side"][side], record.by["role"][role]):
            tally.games += games
            tally.wins += wins
        record.by["role"][role].card = role
    record.by = {
        name: dict(sorted(tallies.items(), key=lambda item: -item[1].games)) for name, tallies in record.by.items()
    }
    return record


def rating_history(user: User) -> list[int]:
    """The rating before the last rated games, and after each of them. A void game is not among them."""
    rated = ledger.standing_games(user.pk).filter(rated=True)
    changes = rated.order_by("-pk").values_list("rating", flat=True)[:CHART_GAMES]
    return list(accumulate((-change for change in changes), initial=user.rating))[::-1]


@dataclass
class History:
    games: list[tuple[Participation, LedgerEntry | None]]
    older: int | None
    """The game id to ask for the next page with."""


def history_of(user: User, *, private_too: bool, before: int | None = None) -> History:
    parts = _parts_of(user)
    if not private_too:
        parts = parts.filter(game__public=True)
    if before:
        parts = parts.filter(game_id__lt=before)
    found = list(parts[: HISTORY_PAGE + 1])
    page = found[:HISTORY_PAGE]
    by_game = entries_for(user, page)
    return History(
        [(part, None if part.outcome == Participation.Outcome.VOID else by_game.get(part.game_id)) for part in page],
        page[-1].game_id if len(found) > HISTORY_PAGE else None,
    )


def unread_voids(user: User) -> list[tuple[Participation, LedgerEntry | None]]:
    """The person's last games that were voided from outside, with what each had paid."""
    parts = list(_parts_of(user).filter(void_unread=True)[:VOIDS_SHOWN])
    by_game = entries_for(user, parts) if parts else {}
    return [(part, by_game.get(part.game_id)) for part in parts]


def entries_for(user: User, parts: list[Participation]) -> dict[int, LedgerEntry]:
    """What each of these games paid when it ended, by the game's id."""
    entries = user.ledger.filter(kind=LedgerEntry.Kind.GAME, subject__in=[str(part.game_id) for part in parts] or [""])
    return {int(entry.subject): entry for entry in entries}


def _parts_of(user: User) -> QuerySet[Participation]:
    parts = Participation.objects.filter(user=user).select_related("game").order_by("-game_id")
    return parts.defer("game__state", "game__bot_turns", "game__round_starts", "game__breaks")


def ranked() -> QuerySet[User]:
    """Everyone with a rated game, best first. Between equals the older account is ahead."""
    listed = User.objects.filter(rated_games__gt=0, is_active=True).exclude(banned_until__gt=timezone.now())
    return listed.order_by("-rating", "id")


def place_of(user: User) -> int | None:
    if not user.rated_games or user.is_banned:
        return None
    return ranked().filter(Q(rating__gt=user.rating) | Q(rating=user.rating, id__lt=user.pk)).count() + 1
