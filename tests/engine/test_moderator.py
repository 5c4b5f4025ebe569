import pytest

from games import engine
from games.engine import MODERATOR, SYSTEM
from tests.engine.positions import Game


def test_nobody_but_a_moderator_has_a_moderators_commands():
    club = Game("club").until("night", "lover")
    assert club.refusal(1, "next") == "not_now"
    assert club.refusal(1, "block", 2, seat=6) == "not_moderator"
    assert Game("classic").refusal(MODERATOR, "next") == "not_moderator"
    assert Game("party", god="automatic").view(MODERATOR)["console"] is None


def test_a_clock_never_moves_a_moderators_game_on():
    assert Game("club").until("speech").wait(3600).step == ("speech", 1)


def test_a_pause_stops_the_clock_and_the_players():
    game = Game("club").until("speech").wait(10).do(MODERATOR, "pause").wait(100)
    assert game.refusal(1, "nominate", 2) == "paused"
    assert game.do(MODERATOR, "resume").state.deadline - game.now == 50_000
    assert game.do(MODERATOR, "add_time").state.deadline - game.now == 80_000


def test_a_pause_outlasts_the_speakers_leaving_and_ends_when_the_moderator_moves_on():
    game = Game("club").until("speech").do(MODERATOR, "pause").wait(5).leave(1).wait(100)
    assert (game.step, "resume" in game.verbs(MODERATOR)) == (("speech", 2), True)
    assert "pause" in game.next().verbs(MODERATOR)


def test_time_played_runs_from_the_deal_to_leaving():
    game = Game("classic").until("meeting").wait(2).leave(1).until("morning")
    assert (game.state.player(1).played_until, game.state.played) == (20_000, 78_000)


def test_time_played_leaves_out_pauses_outages_and_long_waits_for_a_moderator():
    club = Game("club").wait(30).do(MODERATOR, "pause").wait(500).do(MODERATOR, "resume").wait(10)
    assert club.state.played == 40_000
    assert club.wait(5000).next().wait(7).state.played == 607_000
    assert Game("classic").wait(5000).state.played == 15_000


def test_a_step_that_ran_out_in_an_outage_can_be_given_its_time_again():
    game = Game("classic").until("meeting")
    game.now += 500_000
    assert game.do(SYSTEM, "again").wait(59).step == ("meeting", None)


def test_a_game_that_the_moderator_ends_is_void():
    assert Game("club").until("speech").do(MODERATOR, "end").state.result == "void"


def test_a_foul_needs_one_of_five_reasons_and_party_has_none():
    game = Game("club").until("night")
    assert game.refusal(MODERATOR, "foul", 1) == game.refusal(MODERATOR, "foul", 1, option="shout") == "bad_option"
    assert game.do(MODERATOR, "foul", 1, option="night_speech").log("foul")[0]["reason"] == "night_speech"
    assert "foul" not in Game("party").verbs(MODERATOR)


def test_a_third_foul_in_club_costs_the_speech_however_few_are_alive():
    game = Game("club").next().leave(8, 9, 10, 4, 5, 6).foul(1, 3).until("speech")
    assert game.log("speech")[0]["seconds"] == 0


def test_the_game_masters_target_is_every_living_black_players_pick():
    game = Game("club").until("night", "lover").do(6, "block", 7).next().do(8, "shoot", 2).do(MODERATOR, "shoot", 1)
    assert game.until("morning").out == {1: "killed"}


def test_a_choice_can_be_changed_or_struck_out_until_dawn_and_the_preview_follows():
    game = Game("club").until("night", "mafia").do(MODERATOR, "shoot", 1).until("night_review")
    assert game.console["preview"]["out"] == (1,)
    assert game.do(MODERATOR, "heal", 1, seat=5).console["preview"]["out"] == ()
    assert game.do(MODERATOR, "strike", seat=5, option="heal").console["preview"]["out"] == (1,)
    assert game.do(MODERATOR, "shoot", 2).next().out == {2: "killed"}


def test_a_correction_must_be_a_legal_choice():
    game = Game("party").until("night_review")
    assert game.refusal(MODERATOR, "check", 4, seat=4) == "own_seat"
    assert game.refusal(MODERATOR, "check", 2, seat=1) == "not_now"


def test_a_secret_correction_is_logged_and_stays_secret_until_the_end():
    game = Game("party").until("night").do(7, "shoot", 1).next().do(MODERATOR, "strike", seat=7, option="shoot")
    assert (len(game.log("correction", MODERATOR)), game.log("correction", 7)) == (1, [])
    assert game.do(MODERATOR, "end").log("correction")[0]["what"] == "struck"


def test_the_preview_warns_of_a_result_that_ends_the_game():
    game = Game("party").next().leave(8).until("night").do(6, "bomb", 7).next()
    assert (game.console["preview"]["result"], game.state.result) == ("town", None)


def test_god_sees_a_votes_result_first_and_may_change_it():
    game = Game("party").until("ballot").vote({1: [2], 2: [1]})
    assert (game.step[0], game.console["preview"]["out"], game.log("ballot")) == ("vote_review", (1, 2), [])
    assert game.do(MODERATOR, "strike", seat=1, option="vote").next().out == {1: "voted"}


def test_a_signalled_check_and_the_visit_before_it_change_only_by_an_undo():
    game = Game("club").until("night", "don").do(7, "check", 1).do(7, "check", 4).next()
    assert [answer["result"] for answer in game.mine(7)["answers"]] == [True]
    assert game.refusal(MODERATOR, "check", 2, seat=7) == game.refusal(MODERATOR, "block", 7, seat=6) == "needs_undo"
    game.undo().do(MODERATOR, "block", 7, seat=6).until("morning")
    assert [answer["result"] for answer in game.mine(7)["answers"]] == [None]


def test_a_check_entered_late_in_its_signal_step_is_answered_at_once():
    game = Game("club").until("signal", "sheriff").do(MODERATOR, "check", 7, seat=4)
    assert [answer["result"] for answer in game.console["answers"]] == [True]
    assert len(game.until("morning").mine(4)["answers"]) == 1


def test_a_count_of_hands_stands_in_for_the_phones_and_is_checked_against_the_living():
    game = Game("club").nominate(1, 2).do(3, "vote", 1)
    assert game.refusal(MODERATOR, "hands", counts=((1, 5), (2, 6))) == "too_many_hands"
    assert game.refusal(MODERATOR, "hands", counts=((3, 1),)) == "bad_target"
    assert game.refusal(MODERATOR, "hands", counts=((1, -1),)) == "malformed"
    assert game.do(MODERATOR, "hands", counts=((1, 4), (2, 6))).until("dusk").out == {2: "voted"}


def test_a_count_of_hands_that_a_removal_makes_impossible_is_dropped():
    assert Game("club").nominate(1, 2).do(MODERATOR, "hands", counts=((1, 4), (2, 6))).leave(3).console["hands"] == ()


def test_immunity_goes_to_two_at_most_before_the_first_night_of_a_later_game():
    assert Game("club").refusal(MODERATOR, "immunity", 1) == "immunity_first_game"
    game = Game("club", first_game=False).do(MODERATOR, "immunity", 1).do(MODERATOR, "immunity", 2)
    assert game.refusal(MODERATOR, "immunity", 3) == "immunity_limit"
    game.do(MODERATOR, "immunity", 2).do(MODERATOR, "immunity", 3).next()
    assert game.log("immunity")[0]["seats"] == [1, 3]
    assert game.refusal(MODERATOR, "immunity", 2) == "immunity_too_late"


def test_only_the_game_master_learns_that_immunity_was_spent():
    game = Game("club", first_game=False).do(MODERATOR, "immunity", 1).until("night", "mafia")
    game.do(MODERATOR, "shoot", 1).until("morning")
    assert (game.out, game.console["immunity"][0], game.view(1)["seats"][0]["immunity"]) == ({}, "spent", True)


def test_an_undo_asks_first_once_something_was_shown():
    game = Game("club")
    assert game.refusal(MODERATOR, "undo") == "nothing_to_undo"
    game.until("night", "mafia").do(MODERATOR, "shoot", 1).do(MODERATOR, "undo")
    assert game.do(MODERATOR, "shoot", 2).until("morning").refusal(MODERATOR, "undo") == "confirm_undo"
    assert (game.undo().step, game.out, game.log("out")) == (("night_review", None), {}, [])
    assert [event["what"] for event in game.log("correction")] == ["undone"]


def test_an_undo_keeps_the_turns_that_players_took_since():
    game = Game("club").until("speech").do(MODERATOR, "foul", 5, option="interruption")
    game.do(1, "nominate", 7).do(1, "pass").do(2, "nominate", 8).do(2, "pass").wait(20)
    before = game.view()["step"]
    assert (game.undo().view()["step"], game.state.player(5).fouls) == (before, 0)
    assert [event["target"] for event in game.log("nomination")] == [7, 8]


def test_an_undo_brings_back_a_removed_player_but_not_one_who_left():
    assert Game("club").until("speech").do(MODERATOR, "remove", 4).leave(5).undo().out == {5: "left"}


def test_a_tap_from_before_an_undo_is_stale_in_the_step_that_comes_back():
    game = Game("club").until("night", "lover")
    token = game.state.token
    assert game.next().undo().refusal(6, "block", 1, step=token) == "too_late"


def test_changing_a_choice_again_and_again_does_not_grow_the_state():
    game = Game("party").until("night").do(7, "shoot", 1)
    size = len(engine.dump_state(game.state))
    for _ in range(50):
        game.do(7, "shoot", 2).do(7, "shoot", 1)
    assert len(engine.dump_state(game.state)) < size + 10


@pytest.mark.parametrize(
    ("kind", "seconds"), [("deal", 15), ("dusk", 3), ("night", 45), ("morning", 5), ("discussion", 180), ("ballot", 30)]
)
def test_party_handed_to_the_clock_gives_the_waiting_step_its_whole_time(kind, seconds):
    game = Game("party").until(kind).do(MODERATOR, "pause").wait(900).do(SYSTEM, "automate")
    assert (game.step[0], engine.due_at(game.state) - game.now) == (kind, seconds * 1000)
    assert game.refusal(MODERATOR, "next") == "not_moderator"


def test_party_handed_to_the_clock_announces_what_god_was_reviewing():
    assert Game("party").until("night").do(7, "shoot", 1).next().do(SYSTEM, "automate").out == {1: "killed"}


def test_club_cannot_be_handed_to_the_clock():
    assert Game("club").refusal(SYSTEM, "automate") == "not_now"
