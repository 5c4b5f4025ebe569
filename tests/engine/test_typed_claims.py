"""Claims that were heard in a chat line, taking them back, and questions."""

import pytest

from games import engine
from games.bots.record import Record
from games.bots.seat import Seat
from games.engine import Command, Refusal
from games.engine.steps.claims import MOST_TYPED_IN_A_STEP
from tests.bots.tables import Table


def types(table, at, seat, verb, target=None, **more):
    table.apply(Command(seat, verb, target, typed=True, **more), at)


def record(table, seat):
    view, log = table.knowledge(seat)
    return Record(Seat(view), log)


def kinds(table, seat):
    return [event["kind"] for event in table.knowledge(seat)[1] if event["kind"] in ("claim", "taken_back")]


def test_a_typed_check_counts_until_its_line_is_taken_back():
    table = Table("classic").until("speech", seat=1)
    types(table, 5, 1, "claim_role", option="sheriff")
    types(table, 5, 1, "claim_black", 5)
    types(table, 6, 1, "trust", 2)
    assert table.state.claimants == (1,) and record(table, 3).results == {1: {5: True}}
    table.next()
    table.state = engine.load_state(engine.dump_state(table.state))
    table.do(1, "take_back", option="5")
    after = record(table, 3)
    assert table.state.claimants == () and not after.results and not after.claimants
    assert list(after.acts) == [(1, 2)]
    assert [event["verb"] for event in engine.log_for(None, table.events, over=True) if "verb" in event] == ["trust"]
    with pytest.raises(Refusal, match="bad_option"):
        table.do(1, "take_back", option="5")


def test_the_state_and_the_bots_agree_on_who_claimed_first_after_a_take_back():
    table = Table("party").until("discussion")
    types(table, 1, 1, "claim_red", 5)
    table.do(2, "claim_black", 5)
    table.do(1, "claim_role", option="police")
    table.do(1, "take_back", option="1")
    assert list(table.state.claimants) == record(table, 3).claimants == [2, 1]


def test_a_typed_plan_stays_in_the_team_and_gives_way_to_the_earlier_one_when_taken_back():
    table = Table("classic").until("meeting")
    table.do(8, "plan", targets=(1, 2))
    types(table, 1, 9, "plan", targets=(5, 3))
    assert table.state.plans[0].targets == (5, 3)
    table.do(9, "take_back", option="1")
    assert list(table.state.plans[0].targets) == record(table, 10).plan["targets"] == [1, 2]
    assert kinds(table, 10) == ["claim", "taken_back"] and kinds(table, 1) == kinds(table, None) == []
    types(table, 2, 9, "plan", targets=(4,))
    with pytest.raises(Refusal):
        table.next().do(9, "take_back", option="2")


def test_a_line_is_heard_only_where_it_can_be_written_and_so_in_a_shout():
    table = Table("classic").until("speech", seat=1)
    with pytest.raises(Refusal):
        types(table, 1, 2, "suspect", 5)
    table.do(2, "shout")
    types(table, 1, 2, "suspect", 5)
    with pytest.raises(Refusal):
        table.do(3, "take_back", option="1")
    table.until("speech", seat=2).until("night").until("speech")
    with pytest.raises(Refusal):
        table.do(2, "take_back", option="1")


def test_typing_has_its_own_allowance():
    table = Table("party").until("discussion")
    for at in range(MOST_TYPED_IN_A_STEP):
        types(table, at, 1, "suspect", 5)
    with pytest.raises(Refusal):
        types(table, 99, 1, "suspect", 5)
    table.do(1, "suspect", 5)


def test_a_question_goes_to_a_seat_or_to_the_table():
    table = Table("classic").until("speech", seat=1)
    table.do(1, "ask", 4, option="why")
    table.do(1, "ask", option="suspect")
    assert [(e["targets"], e["option"]) for e in table.knowledge(2)[1][-2:]] == [([4], "why"), ([], "suspect")]
