"""A tournament as it stands: who sits where in each round, what has been played, and the standings."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.db.models import Count, Max, Q
from django.utils.translation import gettext

from games.clubs import selectors
from games.clubs.models import ClubGame
from games.clubs.points import Standing
from games.clubs.seating import Draw, Fairness, fairness
from games.models import Table

from .models import ApartPair, Assignment, Entrant, Fixture, Tournament


@dataclass(frozen=True, slots=True)
class Sitting:
    fixture: Fixture
    entrants: list[Entrant]
    """In seat order."""

    @property
    def ids(self) -> list[int]:
        return [entrant.pk for entrant in self.entrants]


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    title: str
    final: bool
    hidden: bool
    sittings: list[Sitting]
    resting: list[Entrant]

    @property
    def begun(self) -> bool:
        return any(sitting.fixture.begun for sitting in self.sittings)

    @property
    def played(self) -> bool:
        return all(sitting.fixture.played for sitting in self.sittings)


@dataclass(frozen=True, slots=True)
class Turn:
    """One entrant's part in one round. Seat 0, with no fixture, is a rest."""

    round: Round
    fixture: Fixture | None = None
    seat: int = 0


def round_title(tournament: Tournament, number: int) -> str:
    if number > tournament.rounds:
        return gettext("Final, game %(number)d") % {"number": number - tournament.rounds}
    return gettext("Round %(number)d of %(rounds)d") % {"number": number, "rounds": tournament.rounds}


class Schedule:
    """Each part is read when it is first asked for, and not again."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament

    @cached_property
    def entrants(self) -> dict[int, Entrant]:
        """By id, in the order of their names."""
        return {one.pk: one for one in self.tournament.entrants.select_related("player").order_by("player__key")}

    @cached_property
    def active(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if not entrant.withdrawn]

    @cached_property
    def pairs(self) -> list[ApartPair]:
        pairs = ApartPair.objects.filter(one__tournament=self.tournament, one__withdrawn=False, other__withdrawn=False)
        return list(pairs.select_related("one__player", "other__player").order_by("pk"))

    @cached_property
    def rounds(self) -> list[Round]:
        tournament = self.tournament
        fixtures = list(tournament.fixtures.select_related("room__table__creator", "result"))
        seated = defaultdict(list)
        for fixture, entrant in Assignment.objects.filter(fixture__tournament=tournament).values_list(
            "fixture", "entrant"
        ):
            # An entrant who was added between the queries waits for the next reading.
            if entrant in self.entrants:
                seated[fixture].append(self.entrants[entrant])
        rounds = []
        for number, tables in groupby(fixtures, lambda fixture: fixture.round):
            sittings = [Sitting(fixture, seated[fixture.pk]) for fixture in tables]
            playing = {pk for sitting in sittings for pk in sitting.ids}
            resting = [entrant for entrant in self.active if entrant.pk not in playing]
            title, final = round_title(tournament, number), number > tournament.rounds
            rounds.append(Round(number, title, final, tournament.hides(number), sittings, resting))
        return rounds

    @property
    def current(self) -> Round | None:
        return next((one for one in self.rounds if not one.played), None)

    @property
    def under_way(self) -> list[Round]:
        """The current round, and any later one in which a table has run ahead."""
        current = self.current
        return [one for one in self.rounds if one is current or (one.begun and not one.played)]

    @property
    def ahead(self) -> Round | None:
        """The round after those under way, once each of their tables has begun."""
        under_way = self.under_way
        if not under_way or not all(sitting.fixture.begun for sitting in under_way[-1].sittings):
            return None
        return next((one for one in self.rounds if one.number > under_way[-1].number and not one.begun), None)

    @property
    def qualifying(self) -> list[Round]:
        return [one for one in self.rounds if not one.final]

    @property
    def final(self) -> list[Round]:
        return [one for one in self.rounds if one.final]

    @property
    def final_begun(self) -> bool:
        return self.last_begun > self.tournament.rounds

    @property
    def last_begun(self) -> int:
        return max((one.number for one in self.rounds if one.begun), default=0)

    @property
    def open_rounds(self) -> range:
        """Those that can still be seated anew."""
        return range(self.last_begun + 1, self.tournament.rounds + 1)

    @property
    def qualified(self) -> bool:
        """Every round before the final has been played."""
        return sum(one.played for one in self.qualifying) == self.tournament.rounds

    def draw(self) -> Draw:
        """What a seating of the open rounds must satisfy."""
        fixed = [one for one in self.qualifying if one.number not in self.open_rounds]
        return Draw(
            players=tuple(sorted(entrant.pk for entrant in self.active)),
            rounds=len(self.open_rounds),
            apart=tuple((pair.one_id, pair.other_id) for pair in self.pairs),
            played=tuple(sitting.ids for one in fixed for sitting in one.sittings),
        )

    def fairness(self) -> Fairness | None:
        tables, draw = [sitting.ids for one in self.qualifying for sitting in one.sittings], self.draw()
        return fairness(draw.players, tables, draw.apart) if tables and draw.players else None

    def turns(self, entrant: Entrant) -> list[Turn]:
        turns = []
        for one in self.rounds:
            if sitting := next((sitting for sitting in one.sittings if entrant.pk in sitting.ids), None):
                turns.append(Turn(one, sitting.fixture, sitting.ids.index(entrant.pk) + 1))
            elif not one.final and not entrant.withdrawn:
                turns.append(Turn(one))
        return turns

    def next_turn(self, entrant: Entrant) -> Turn | None:
        return next((turn for turn in self.turns(entrant) if turn.fixture and not turn.fixture.played), None)

    def standings(self, *, final: bool = False, with_hidden: bool = False) -> list[Standing]:
        """Each stage has its own table, and its own compensation."""
        tournament = self.tournament
        stage = Q(fixture__round__gt=tournament.rounds) if final else Q(fixture__round__lte=tournament.rounds)
        games = ClubGame.objects.filter(stage, fixture__tournament=tournament)
        return selectors.table_of(
            tournament.club, games if with_hidden else games.filter(hidden=False), tournament.scoring
        )

    def ranked(self) -> list[tuple[Entrant, Standing]]:
        """Those who could play the final, best first."""
        by_player = {entrant.player_id: entrant for entrant in self.active}
        return [(by_player[one.player], one) for one in self.standings(with_hidden=True) if one.player in by_player]


def stamp(tournament: Tournament) -> str:
    """Changes whenever the tournament's pages would. Open pages ask for it every few seconds, so it is one query."""
    parts = tournament.fixtures.aggregate(
        corrected=Max("result__corrections"),
        playing=Count("pk", distinct=True, filter=Q(room__table__status=Table.Status.PLAYING)),
    )
    return f"{tournament.revision}.{parts['corrected'] or 0}.{parts['playing']}"
