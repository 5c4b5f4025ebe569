"""A host may keep the views that `seats_affected` leaves out."""

import pytest

from games import engine
from games.engine import Command
from tests.engine.random_games import games


@pytest.mark.parametrize("variant", [*engine.VARIANTS, "classic:moderated"])
def test_a_seat_that_is_not_named_has_the_view_that_it_had(variant):
    spared = 0
    for game in games(variant, 15):
        for turn in game.turns:
            for seat in set(turn.after.seats()) - set(engine.seats_affected(turn.before, turn.after)):
                assert engine.own_view(turn.before, seat) == engine.own_view(turn.after, seat), (
                    game.name,
                    turn.command,
                )
                spared += 1
    assert spared or game.end.moderated


def test_a_speakers_claim_touches_only_the_speaker():
    turns = (turn for game in games("city", 15) for turn in game.turns)
    state = next(t.after for t in turns if t.after.step.kind == "speech" and len(t.after.living()) == 12)
    after, _ = engine.apply(state, Command(state.step.seat, "suspect", state.step.seat % 12 + 1), state.started)
    assert set(engine.seats_affected(state, after)) == {state.step.seat}
