"""Classic's rating, XP and coins."""

from __future__ import annotations

import math
from datetime import UTC, datetime
from statistics import fmean
from typing import Any

from django.db import transaction
from django.db.models import Q, Sum

from accounts import ledger
from accounts.models import LedgerEntry, User
from accounts.models.user import FIRST_RATING
from games import engine
from games.models import Game, Participation
from games.selectors.snapshots import chosen_seats, game_events

from . import time_played

K = 32
PLAYED_XP, PLAYED_COINS = 20, 5
WINNER_XP, WINNER_COINS = 30, 10
_BLACK_SIDES = frozenset(key for key, side in engine.SIDES.items() if side.team.knows_each_other)
BEST_MOVE_POINTS = {2: 2, 3: 4}
BOT_XP_A_DAY = 100
"""For games with bots and games with guests together: one person can be any number of guests."""
FORFEITS_TO_SPOIL = 2
"""With this many of the losing side gone, the winners gain no rating."""
FORFEITS = frozenset(Participation.FORFEITS)

_SCORES: dict[str, float] = {Participation.Outcome.WON: 1, Participation.Outcome.DRAWN: 0.5}


def expected_score(own: float, other: float) -> float:
    return 1 / (1 + math.pow(10, (other - own) / 400))


def rating_change(score: float, expected: float) -> int:
    """Rounded half away from zero."""
    change = K * (score - expected)
    return int(math.copysign(math.floor(abs(change) + 0.5), change))


def settle(game_id: int) -> None:
    """All of a game's entries or none, and once. It runs in the transaction that ends the game."""
    with transaction.atomic():
        games = Game.objects.select_for_update(no_key=True).only("variant", "mode", "result", "rated", "finished")
        game = games.get(pk=game_id)
        if game.finished is None or game.result == "void" or not game.rules.rewarded:
            return
        if chosen_seats(game_id):
            return
        parts = list(game.participations.order_by("user_id"))
        accounts = User.objects.filter(pk__in=[part.user_id for part in parts], is_guest=False).order_by("pk")
        ratings = dict(accounts.select_for_update(no_key=True).values_list("pk", "rating"))
        means = {
            side: fmean(ratings.get(part.user_id or 0, FIRST_RATING) for part in parts if part.side == side)
            for side in {part.side for part in parts if part.side}
        }
        found = _best_move(game_id, parts) if game.rated else {}
        with_bots = any(part.bot for part in parts)
        with_guests = not game.rated and any(not part.bot and part.user_id not in ratings for part in parts)
        spoilt = (
            sum(part.forfeited and part.outcome == Participation.Outcome.LOST for part in parts) >= FORFEITS_TO_SPOIL
        )
        for part in parts:
            if part.user_id in ratings:
                entry = _earnings(part, game.finished, with_bots=with_bots)
                if with_guests:
                    entry.working["guests"] = True
                if (with_bots or with_guests) and entry.xp:
                    _keep_to_daily_limit(entry)
                if game.rated:
                    _rate(entry, part, means, found.get(part.number or 0, 0))
                    if spoilt and entry.working["won"]:
                        entry.rating, entry.working["spoilt"] = 0, True
                ledger.post(entry)


def _earnings(part: Participation, finished: datetime, *, with_bots: bool) -> LedgerEntry:
    won = part.outcome == Participation.Outcome.WON and not part.forfeited
    unpaid = part.forfeited or part.idle
    xp, coins = (0, 0) if unpaid else (PLAYED_XP + WINNER_XP * won, PLAYED_COINS + WINNER_COINS * won)
    share = 2 if with_bots else 1
    return LedgerEntry(
        user_id=part.user_id,
        kind=LedgerEntry.Kind.GAME,
        subject=str(part.game_id),
        xp=xp // share,
        coins=coins // share,
        working={"forfeit": part.forfeited, "idle": part.idle, "won": won, "bots": with_bots},
        created=finished,
    )


def _keep_to_daily_limit(entry: LedgerEntry) -> None:
    """The day is UTC's, and a game that was voided has used none of it."""
    midnight = entry.created.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    limited = Q(working__bots=True) | Q(working__guests=True)
    today = ledger.standing_games(entry.user_id).filter(limited, created__gte=midnight)
    room = max(0, BOT_XP_A_DAY - today.aggregate(xp=Sum("xp", default=0))["xp"])
    if entry.xp > room:
        entry.xp, entry.coins = room, entry.coins if room else 0
        entry.working["daily_limit"] = BOT_XP_A_DAY


def _rate(entry: LedgerEntry, part: Participation, means: dict[str, float], black_named: int) -> None:
    own, other = means[part.side], fmean(mean for side, mean in means.items() if side != part.side)
    score = 0 if part.forfeited else _SCORES.get(part.outcome, 0)
    expected = expected_score(own, other)
    change = rating_change(score, expected)
    bonus = 0 if part.side in _BLACK_SIDES else BEST_MOVE_POINTS.get(black_named, 0)
    figures: dict[str, Any] = {"own": own, "other": other, "score": score, "expected": expected}
    entry.rated, entry.rating = True, change + bonus
    entry.working |= figures | {"change": change, "best_move": bonus}


def _best_move(game_id: int, parts: list[Participation]) -> dict[int, int]:
    """The seat that made the best move, and how many black seats it named."""
    black = {part.number for part in parts if part.side in _BLACK_SIDES}
    made = [event.data for event in game_events(game_id) if event.kind == "best_move"]
    return {move["seat"]: len(black.intersection(move["targets"])) for move in made}


def reverse(game: Game) -> None:
    """Void a finished game: take back its rewards and its time played. Doing it again changes nothing."""
    with transaction.atomic():
        if Game.objects.filter(pk=game.pk).exclude(result__in=("", "void")).update(result="void"):
            time_played.take_back(game.pk)
            parts = game.participations.filter(user__isnull=False)
            entries = LedgerEntry.objects.filter(user__in=parts.values("user"), kind=LedgerEntry.Kind.GAME)
            for entry in entries.filter(subject=str(game.pk)).order_by("user_id"):
                ledger.reverse(entry)
            game.participations.update(outcome=Participation.Outcome.VOID)
