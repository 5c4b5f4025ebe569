"""A chat line at a table with bots."""

import pytest

from games import engine
from games.models import ChatMessage
from games.selectors.snapshots import ChatLine
from tests.services.desk import Desk

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def claims(desk, viewer):
    log = engine.log_for(viewer, desk.events, over=False)
    return [(event["verb"], *event["targets"]) for event in log if event.get("typed")]


def test_a_line_is_heard_by_those_who_may_read_it_until_it_is_taken_back(clock):
    desk = Desk(people=9).start(bots=True).go_to("meeting")
    state = desk.state
    black = [seat for seat in state.seats() if engine.side_of(state.player(seat).role) == "mafia"]
    red = [seat for seat in state.seats() if seat not in black]
    desk.say(desk.at(black[0]), f"shoot {red[1]} then {red[0]}. I am the sheriff")
    assert claims(desk, black[2]) == [("plan", red[1], red[0])]
    assert claims(desk, red[0]) == claims(desk, None) == []

    desk.go_to("speech")
    clock.now += 5
    bot = desk.info.seated[9].name
    desk.say(desk.at(1), f"I am the Sheriff. I checked {bot}: black. 4, who do you trust?")
    assert claims(desk, None) == [("claim_role",), ("claim_black", 10), ("ask", 4)]
    clock.now += 5
    desk.act(desk.at(2), "shout")
    desk.say(desk.at(2), "не верю первому")
    line = ChatLine.of(ChatMessage.objects.get(number=1, channel="table"))
    desk.act(desk.at(1), "take_back", option=str(line.at))
    assert claims(desk, None) == [("suspect", 1)] and desk.state.claimants == ()


def test_nothing_is_heard_at_a_table_of_people():
    desk = Desk(people=10).start().go_to("speech")
    desk.say(desk.at(1), "I suspect 5")
    assert claims(desk, None) == []
