"""A person's time played, which unlocks City. Games that overlap count once.

The total is the length of the union of the stretches that the person played, so a game adds, or on being voided takes
back, just the seconds that none of their other games covers.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.db.models import Case, F, QuerySet, When
from django.db.models.functions import Greatest

from accounts.models import User
from games.engine import State
from games.models import Game, Participation

SHORTEST_BREAK_MS = 2000
"""A timer is always a little late, and that is no break."""
MOST_BREAKS = 500

Stretch = tuple[int, int]


def note_break(game_id: int, before: State, after: State) -> None:
    """Remember when a game's time stood still. Between two commands it runs first, and then stands."""
    stood = (after.counted_to - before.counted_to) - (after.played - before.played)
    if stood < SHORTEST_BREAK_MS:
        return
    game = Game.objects.filter(pk=game_id)
    breaks = game.values_list("breaks", flat=True).get()
    if len(breaks) < MOST_BREAKS:
        game.update(breaks=[*breaks, [(after.counted_to - stood) // 1000, after.counted_to // 1000]])


def add(game_id: int) -> None:
    """Credit a game that has just ended."""
    parts = list(_uncovered(game_id))
    gain = Case(*(When(pk=part.user_id, then=own) for part, own in parts), default=0)
    User.objects.filter(pk__in=[part.user_id for part, _ in parts]).update(seconds_played=F("seconds_played") + gain)
    for part, own in parts:
        if own < part.seconds:
            Participation.objects.filter(pk=part.pk).update(overlap=part.seconds - own)


def take_back(game_id: int) -> None:
    for part, own in _uncovered(game_id):
        _reduce(part.user_id or 0, own)
    Participation.objects.filter(game_id=game_id).update(seconds=0, overlap=0)


def count_once(guest: User, user: User) -> None:
    """An account has been given a guest's time. Call it before the guest's games move over."""
    guests, accounts = (
        [stretch for part in _timed(Participation.objects.filter(user=who)) for stretch in _stretches(part)]
        for who in (guest, user)
    )
    if twice := _length(guests) + _length(accounts) - _length(guests + accounts):
        _reduce(user.pk, twice)
        user.refresh_from_db(fields=["seconds_played"])


def _reduce(user_id: int, seconds: int) -> None:
    User.objects.filter(pk=user_id).update(seconds_played=Greatest(F("seconds_played") - seconds, 0))


def _uncovered(game_id: int) -> Iterator[tuple[Participation, int]]:
    """Each person's part in a finished game, and how many of its seconds lie in no other game of theirs."""
    parts = list(_timed(Participation.objects.filter(game_id=game_id, user__isnull=False)))
    if not parts:
        return
    # In one order, so that two games that end together cannot wait for each other. The second then sees the first.
    people = User.objects.filter(pk__in=[part.user_id for part in parts]).order_by("pk")
    locked = list(people.select_for_update(no_key=True).values_list("pk", flat=True))
    times = parts[0].game
    meanwhile = Participation.objects.filter(
        user__in=locked, game__started__lt=times.finished, game__finished__gt=times.started
    )
    elsewhere: dict[int | None, list[Stretch]] = defaultdict(list)
    for other in _timed(meanwhile.exclude(game_id=game_id)):
        elsewhere[other.user_id] += _stretches(other)
    for part in parts:
        covered = elsewhere[part.user_id]
        yield part, _length([*covered, *_stretches(part)]) - _length(covered)


def _timed(parts: QuerySet[Participation]) -> QuerySet[Participation]:
    columns = ("user", "seconds", "game__started", "game__finished", "game__breaks")
    return parts.filter(seconds__gt=0).select_related("game").only(*columns)


def _stretches(part: Participation) -> Iterator[Stretch]:
    """A person's seconds, laid out from the deal and around the game's breaks."""
    start, left = int(part.game.started.timestamp()), part.seconds
    for stop, resume in part.game.breaks:
        length = min(left, max(0, stop - start))
        yield start, start + length
        start, left = max(start, resume), left - length
    yield start, start + left


def _length(stretches: Iterable[Stretch]) -> int:
    total = reached = 0
    for start, end in sorted(stretches):
        total += max(0, end - max(start, reached))
        reached = max(reached, end)
    return total
