from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from games import engine, tasks
from games.models import ChatMessage, Game, Presence, Receipt, Table
from games.services import housekeeping, presence, tables
from tests.services.desk import Desk, account, guest, refused


def ten():
    return Desk(people=10).start()


def test_an_early_or_repeated_timer_does_nothing(clock):
    desk = ten()
    clock.wait(14.9)
    desk.look()
    assert desk.state.step.kind == "deal"
    clock.wait(0.1)
    for _ in range(3):
        desk.look()
    assert desk.state.step.kind == "dusk"


def test_a_late_tap_is_refused_and_does_not_roll_back_the_expiry_that_it_found(clock):
    desk = ten()
    clock.wait(15.5)
    presence.beat("web", recovered=False)
    with refused("too_late"):
        desk.act(desk.host, "pick", target=1)
    assert (desk.state.step.kind, desk.state.started) == ("dusk", clock.now)


def test_a_tap_meant_for_the_last_game_does_nothing_in_this_one():
    desk = ten()
    with refused("game_over"):
        desk.act(desk.host, "pick", target=1, game=desk.game.pk + 1)


def test_a_step_that_ran_out_in_an_outage_gets_its_time_again_but_an_overloaded_site_moves_on(clock):
    desk = ten()
    clock.wait(3600)
    desk.look()
    assert (desk.state.step.kind, desk.state.deadline) == ("deal", clock.now + 15_000)
    clock.wait(20)
    desk.look()
    assert desk.state.step.kind == "dusk"


def test_a_step_waits_for_a_sign_of_life_from_its_players_web_process(clock):
    desk = ten()
    clock.wait(13.5)
    presence.beat("web", recovered=False)
    clock.wait(1.5)
    desk.look(process=None)
    assert (desk.state.step.kind, desk.state.deadline) == ("deal", clock.now)
    clock.wait(0.2)
    desk.look()
    assert desk.state.step.kind == "dusk"


def test_the_game_waits_for_stranded_players_but_not_for_ever(clock):
    desk = ten()
    for _ in range(2):
        clock.wait(15)
        desk.look(process="other")
        presence.reap()
        assert desk.state.step.kind == "deal"
    assert all(member.present for member in desk.info.people)
    clock.wait(31)
    presence.beat("other", recovered=False)
    presence.reap()
    assert not Presence.objects.exists()
    desk.run_out(clock)
    assert desk.state.step.kind == "dusk"


def test_someone_gone_for_two_whole_rounds_has_left_and_someone_who_looked_in_has_not(clock):
    # At a public table, looking in without a tap would leave them idle.
    desk = Desk(people=10, public=False).start().go_to("speech", round=1)
    gone, back = desk.holding("civilian")[:2]
    others = [user for user in desk.people if user not in (gone, back)]
    clock.wait(1)
    desk.connect(*others)
    clock.wait(1)
    desk.go_to("speech", round=2).connect(*others, back)
    clock.wait(1)
    desk.connect(*others)
    clock.wait(1)
    desk.go_to("speech", round=3)
    assert len(desk.state.living()) == 10
    clock.wait(1)
    desk.go_to("dusk", round=4)
    assert [desk.state.player(desk.member(user).seat).out for user in (gone, back)] == ["left", None]


def test_an_online_game_with_nobody_connected_for_ten_minutes_is_void(clock):
    desk = ten()
    clock.wait(1)
    desk.connect()
    clock.wait(599)
    desk.look()
    assert desk.game.result == ""
    clock.wait(1)
    desk.look()
    assert desk.game.result == "void"
    assert User.objects.filter(seconds_played__gt=0).count() == 0


def test_the_last_person_to_walk_out_leaves_a_void_game():
    desk = Desk().start(bots=True)
    desk.do(desk.host, "leave")
    assert desk.game.result == "void"


def test_a_finished_game_records_each_seat_and_its_time_once(clock):
    desk = ten()
    desk.run_out(clock)
    black = desk.holding("mafia", "don")
    desk.do(black[0], "leave")
    desk.run_out(clock)
    for user in black[1:]:
        desk.do(user, "leave")
    desk.look()
    game = desk.game
    assert (game.result, game.rated, desk.status()) == ("town", True, "waiting")
    assert sorted(game.participations.values_list("side", "outcome")) == [("mafia", "lost")] * 3 + [("town", "won")] * 7
    assert sorted(User.objects.values_list("seconds_played", flat=True)) == [15] + [18] * 9


def test_bots_play_a_whole_game_by_the_timer_and_the_table_plays_again(clock):
    desk = Desk().start(bots=True)
    while desk.info.playing:
        desk.run_out(clock)
    kinds = {event.kind for event in desk.events}
    assert {"claim", "nomination", "move", "result"} <= kinds
    assert "foul" not in kinds
    assert not desk.game.rated
    assert desk.start().state.step.kind == "deal"


def test_a_lone_person_skips_a_wait_that_is_not_theirs():
    desk = Desk().start(bots=True)
    with refused("your_turn"):
        desk.do(desk.host, "skip", step=desk.state.token)
    desk.act(desk.host, "pick", target=3)
    desk.do(desk.host, "skip", step=desk.state.token)
    assert desk.state.step.kind == "dusk"
    with refused("too_late"):
        desk.do(desk.host, "skip", step=desk.state.token - 1)
    company = Desk(people=2).start(bots=True)
    with refused("not_alone"):
        company.do(company.host, "skip", step=company.state.token)


def test_chat_obeys_the_floor():
    desk = ten().go_to("meeting")
    don, civilian = desk.holding("don")[0], desk.holding("civilian")[0]
    desk.say(don, "Four first")
    with refused("no_floor"):
        desk.say(civilian, "Who is there?")
    desk.go_to("speech")
    desk.say(desk.at(1), "Good morning")
    with refused("no_floor"):
        desk.say(desk.at(2), "Me too")
    with refused("not_seated"):
        desk.say(account(), "From the gallery")
    black = list(desk.state.living_with(frozenset({"mafia", "don"})))
    assert list(ChatMessage.objects.order_by("pk").values_list("channel", "audience")) == [
        ("black", black),
        ("table", []),
    ]


def test_words_for_the_black_team_never_reach_the_table():
    desk = ten().go_to("meeting")
    meeting = desk.state.token
    desk.go_to("speech")
    for keys in ({"channel": "black"}, {"step": meeting}):
        with refused("floor_changed"):
            desk.say(desk.at(1), "Shoot four", **keys)
    assert not ChatMessage.objects.exists()


def test_a_shout_costs_a_foul_and_carries_one_message():
    desk = ten().go_to("speech")
    with refused("empty_message"):
        desk.say(desk.at(2), " ", shout=True)
    assert desk.state.player(2).fouls == 0
    desk.say(desk.at(2), "Liar!", shout=True)
    with refused("no_floor"):
        desk.say(desk.at(2), "And another thing")
    assert (desk.state.player(2).fouls, ChatMessage.objects.count()) == (1, 1)


def test_a_muted_person_cannot_write():
    desk = Desk()
    User.objects.update(muted_until=timezone.now() + timedelta(hours=1))
    with refused("muted"):
        desk.say(desk.host, "Hello")


@pytest.mark.parametrize(
    "text", ["<script>alert(1)</script>", "=SUM(A1)", "🙂 привет", "'; DROP TABLE games_table; --"]
)
def test_a_message_is_stored_as_the_text_that_it_is(text):
    desk = Desk()
    desk.say(desk.host, f"\x00\u202e{text}")
    assert ChatMessage.objects.get().text == text


def test_demo_tables_play_game_after_game_and_one_starts_for_a_person(settings, clock):
    settings.MAFIA_DEMO = True
    for _ in range(2):
        tasks.clean_up()
    assert sorted(Table.objects.values_list("variant", "status")) == [
        ("city", "playing"),
        ("city", "waiting"),
        ("classic", "playing"),
    ]

    desk = Desk()
    desk.table = Table.objects.get(variant="classic", kind="demo")
    while desk.info.playing:
        desk.run_out(clock)
    assert desk.game.result != "void"
    clock.wait(15)
    desk.look()
    assert (desk.info.playing, desk.info.games_played) == (True, 1)

    desk.table = Table.objects.get(kind="demo_open")
    tables.join(desk.table, desk.host)
    desk.do(desk.host, "ready")
    assert desk.info.playing

    settings.MAFIA_DEMO = False
    tasks.clean_up()
    assert set(Table.objects.exclude(kind="regular").values_list("status", flat=True)) == {"closed"}


def test_the_clean_up_takes_what_is_old_and_keeps_games_and_seated_guests(clock):
    long_ago = timezone.now() - timedelta(days=31)
    played = Desk("party", 6, make=guest).start()
    unused, stranger = Desk(), guest()
    unused.say(unused.host, "Anyone?")
    tables.close_table(unused.table.pk)
    played.do(played.host, "add_player", name="Late")
    ChatMessage.objects.update(created=long_ago)
    Table.objects.update(created=long_ago)
    User.objects.update(last_seen=long_ago)
    Receipt.objects.update(at=0)
    housekeeping.clean_up()
    assert list(Table.objects.all()) == [played.table]
    assert (ChatMessage.objects.count(), Receipt.objects.count()) == (0, 0)
    assert not User.objects.filter(pk=stranger.pk).exists()
    assert User.objects.filter(is_guest=True).count() == 5

    tables.close_table(played.table.pk)
    housekeeping.clean_up()
    assert not User.objects.filter(is_guest=True).exists()
    assert Game.objects.get().participations.count() == 6
    assert engine.standing(played.events)[-1].kind == "result"
