"""An entrant leaves. Games that are played or running are never touched, and their points stand."""

from __future__ import annotations

from collections import Counter

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from games.clubs.seating import SEATS
from games.clubs.services import roster

from . import drawing
from .models import Entrant, Fixture
from .planning import admit, close_rooms, drop, editing
from .schedule import Schedule, Turn


def turns_left(schedule: Schedule, entrant: Entrant) -> list[Turn]:
    return [turn for turn in schedule.turns(entrant) if turn.fixture and not turn.fixture.begun]


def replace(entrant: Entrant, name: str) -> None:
    """Someone else takes all their remaining seats, and collects points under their own name."""
    tournament = entrant.tournament
    with editing(tournament) as schedule:
        turns = turns_left(schedule, entrant)
        if not turns:
            raise ValidationError(gettext("%(name)s has no seat left to take.") % {"name": entrant})
        substitute, _ = admit(tournament, roster.find_or_add(tournament.club, name))
        for turn in turns:
            if any(substitute.pk in sitting.ids for sitting in turn.round.sittings):
                raise ValidationError(
                    gettext("%(name)s has a seat already (%(round)s). Name someone who is free.")
                    % {"name": substitute, "round": turn.round.title}
                )
            if avoided := _avoided(schedule, turn, substitute):
                raise ValidationError(
                    gettext("%(name)s is kept apart from %(other)s, who sits at that table (%(round)s).")
                    % {"name": substitute, "other": avoided, "round": turn.round.title}
                )
            _hand_over(turn, substitute)
        _leave(entrant)


def reseat_without(entrant: Entrant) -> None:
    """Rounds that have not begun are seated anew. In the others, and in the final, a free entrant steps in."""
    tournament = entrant.tournament
    with editing(tournament) as schedule:
        turns = turns_left(schedule, entrant)
        for turn in turns:
            if turn.round.number not in schedule.open_rounds:
                _hand_over(turn, _stand_in(schedule, turn))
        reseat = any(turn.round.number in schedule.open_rounds for turn in turns)
        if reseat:
            if len(schedule.active) <= SEATS:
                raise ValidationError(gettext("Only nine players would be left. Name someone to take the seat."))
            drop(tournament.fixtures.filter(round__gte=schedule.open_rounds.start))
            tournament.needs_seating = True
        _leave(entrant)
        if reseat:
            drawing.ask_for_seating(Schedule(tournament))


def _avoided(schedule: Schedule, turn: Turn, substitute: Entrant) -> Entrant | None:
    """Someone at the turn's table whom the substitute is kept apart from."""
    if turn.round.final:
        return None
    table = next(sitting.entrants for sitting in turn.round.sittings if sitting.fixture == turn.fixture)
    pairs = [{pair.one_id, pair.other_id} for pair in schedule.pairs]
    return next(
        (one for seat, one in enumerate(table, 1) if seat != turn.seat and {one.pk, substitute.pk} in pairs), None
    )


def _stand_in(schedule: Schedule, turn: Turn) -> Entrant:
    """For the final, the next best. Before it, the resting entrant with fewest games who may sit at that table."""
    played_in = turn.round
    games = Counter(pk for one in schedule.rounds for sitting in one.sittings for pk in sitting.ids)
    free = [entrant for entrant in played_in.resting if not _avoided(schedule, turn, entrant)]
    free.sort(key=lambda entrant: games[entrant.pk])
    if played_in.final:
        free = [entrant for entrant, _ in schedule.ranked() if entrant in free]
    if not free:
        raise ValidationError(
            gettext(
                "Nobody is free to step in (%(round)s). Name someone to take the seat. "
                "If they come for this game alone, withdraw them after it."
            )
            % {"round": played_in.title}
        )
    return free[0]


def _hand_over(turn: Turn, substitute: Entrant) -> None:
    assert turn.fixture
    turn.fixture.assignments.filter(seat=turn.seat).update(entrant=substitute)
    close_rooms(Fixture.objects.filter(pk=turn.fixture.pk))


def _leave(entrant: Entrant) -> None:
    """One who never sat down leaves no trace."""
    if entrant.assignments.exists():
        Entrant.objects.filter(pk=entrant.pk).update(withdrawn=True)
    else:
        Entrant.objects.filter(pk=entrant.pk).delete()
