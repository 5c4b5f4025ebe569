"""A player who is connected and does nothing."""

import pytest

from games.live.shared_parts import table_parts
from games.models import ChatMessage, Participation
from tests.services.desk import Desk


class Dozing(Desk):
    attentive = False


def asked(desk):
    return {user for user in desk.people if desk.member(user).idle}


def round_in_which(desk, number, *awake):
    """Everyone in `awake` speaks aloud by day. The next round then begins."""
    desk.go_to("speech", round=number)
    for user in awake:
        desk.do(user, "here")
    return desk.go_to("dusk", round=number + 1)


def test_after_one_idle_round_a_player_is_asked_and_after_two_has_left():
    desk = Dozing(people=10).start().go_to("speech", round=1)
    idler, answers = desk.holding("civilian")[:2]
    others = set(desk.people) - {idler, answers}
    assert not asked(desk)
    assert asked(round_in_which(desk, 1, *others)) == {idler, answers}
    desk.do(answers, "here")
    assert asked(desk) == {idler}
    round_in_which(desk, 2, *others)
    assert [user for user in desk.people if desk.member(user).left] == [idler]
    assert desk.state.player(desk.member(idler).seat).out == "left"
    assert ChatMessage.objects.get(notice="idle").name == idler.name
    assert not asked(desk)


def test_a_tap_or_a_message_by_day_counts():
    desk = Dozing(people=10).start().go_to("speech")
    desk.say(desk.at(1), "Good morning")
    desk.act(desk.at(5), "shout")
    assert set(desk.people) - asked(desk.go_to("dusk", round=2)) == {desk.at(1), desk.at(5)}


def test_a_tap_or_a_message_at_night_counts():
    desk = Dozing(people=10).start().go_to("meeting")
    (writer, shooter), civilian = desk.holding("mafia"), desk.holding("civilian")[0]
    others = set(desk.people) - {writer, shooter, civilian}
    desk.say(writer, "Shoot four", channel="black")
    assert asked(round_in_which(desk, 1, *others)) == {shooter, civilian}
    desk.go_to("night").act(shooter, "shoot", target=1)
    assert asked(desk) == {civilian}
    round_in_which(desk, 2, *others)
    assert {user for user in desk.people if desk.member(user).left} == {civilian}


def test_nobody_else_can_tell_a_nights_tap_from_an_answer_or_from_silence():
    desk = Dozing(people=10).start().go_to("night", round=2)
    assert asked(desk) == set(desk.people)
    shown = table_parts(desk.info)
    desk.act(desk.holding("mafia")[0], "shoot", target=1)
    desk.do(desk.holding("civilian")[0], "here")
    assert len(asked(desk)) == 8
    assert table_parts(desk.info) == shown


@pytest.mark.parametrize("options", [{"people": 10, "public": False}, {"people": 1}])
def test_nobody_is_asked_at_a_private_table_or_alone_with_bots(options):
    desk = Dozing(**options).start(bots=options["people"] == 1).go_to("dusk", round=3)
    assert not asked(desk)
    assert len(desk.state.living()) == 10


def test_a_game_in_which_everyone_is_idle_is_void():
    desk = Dozing(people=10).start().go_to("over")
    assert set(Participation.objects.values_list("outcome", flat=True)) == {"void"}
    assert desk.state.round == 3
