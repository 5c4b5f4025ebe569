"""What a step does about stalls, frozen processes and restored backups."""

from io import StringIO

import pytest
from django.core.management import call_command

from accounts.models import User
from games import engine
from games.models import ChatMessage, Game, Presence
from games.services import locks, presence
from tests.services.desk import Desk, refused


def ten():
    return Desk(people=10).start()


def after_restore():
    call_command("after_restore", stdout=(said := StringIO()))
    return said.getvalue()


def test_a_tap_that_a_stall_held_past_the_deadline_is_taken_and_the_step_is_not_repeated(clock):
    desk = ten()
    clock.wait(15.5)
    presence.beat("web", recovered=False, stalled=True)
    desk.look()
    clock.wait(1.5)
    presence.beat("web", recovered=False)
    desk.act(desk.host, "pick", target=1)
    clock.wait(0.5)
    desk.look()
    assert desk.state.step.kind == "dusk"


def test_a_stall_long_before_the_deadline_adds_no_time(clock):
    desk = ten()
    clock.wait(10)
    presence.beat("web", recovered=False, stalled=True)
    clock.wait(5)
    presence.beat("web", recovered=False)
    with refused("too_late"):
        desk.act(desk.host, "pick", target=1)


def test_a_site_that_keeps_stalling_still_moves_on(clock):
    desk = ten()
    clock.wait(14)
    for _ in range(11):
        assert desk.state.step.kind == "deal"
        clock.wait(1)
        presence.beat("web", recovered=False, stalled=True)
        desk.look()
    assert desk.state.step.kind == "dusk"


def test_a_game_waits_ten_minutes_for_the_players_of_a_frozen_process(clock, monkeypatch):
    monkeypatch.setattr(locks, "connected_processes", lambda: {"web", "other"})
    desk = ten()
    for seconds in (15, 300, 299):
        clock.wait(seconds)
        desk.look(process="other")
        presence.reap()
        assert (desk.state.step.kind, Presence.objects.count()) == ("deal", 10)
    clock.wait(2)
    presence.beat("other", recovered=False)
    presence.reap()
    assert not Presence.objects.exists()


@pytest.mark.slow
def test_a_restored_game_is_void_even_if_its_overdue_step_would_have_won_it(clock):
    desk = ten().go_to("speech")
    first, *others = desk.holding("mafia", "don")
    for user in others:
        desk.do(user, "leave")
    desk.go_to("dusk", round=2).go_to("speech")
    desk.act(desk.at(desk.state.step.seat), "nominate", target=desk.member(first).seat)
    while not engine.apply(desk.state, engine.Command(engine.SYSTEM, "next"), clock.now)[0].result:
        desk.run_out(clock)
    coins = list(User.objects.values_list("coins", "seconds_played"))
    clock.now = desk.game.due_at
    presence.beat("web", recovered=False)

    assert after_restore().endswith(": 1.\n")
    assert (desk.game.result, desk.status()) == ("void", "waiting")
    assert list(User.objects.values_list("coins", "seconds_played")) == coins


def test_a_restore_tells_each_running_table_once_even_a_broken_one_and_leaves_the_rest():
    online, room, broken, waiting = ten(), Desk("party", 6).start(), Desk().start(bots=True), Desk()
    Game.objects.filter(table=broken.table).update(state="{")
    assert [after_restore()[-3:] for _ in range(2)] == ["3.\n", "0.\n"]
    assert list(Game.objects.values_list("result", flat=True)) == ["void"] * 3
    told = ChatMessage.objects.filter(notice="restored").values_list("table", flat=True)
    assert sorted(told) == [desk.table.pk for desk in (online, room, broken)]
    assert waiting.status() == "waiting"
