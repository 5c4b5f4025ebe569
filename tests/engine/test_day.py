"""Shouts, the best move, votes and removals by day, and the floor."""

import pytest

from games import engine
from games.engine import SYSTEM
from tests.engine.positions import Game

TIE = {1: [1, 2, 3, 4, 5], 2: [6, 7, 8, 9, 10]}


def first_kill(game, victim=1):
    game.until("night", "shot")
    for seat in game.state.living_with(frozenset({"mafia", "don"})):
        game.do(seat, "shoot", victim)
    return game.until("morning")


def at(moment):
    """Day 1 of Classic with seats 1 and 2 nominated, at a step."""
    game = Game("classic")
    if moment in ("deal", "dusk", "meeting", "morning", "speech"):
        return game.until(moment)
    game.nominate(1, 2)
    if moment == "last_word":
        game.vote({1: range(1, 7)})
    elif moment == "tie_speech":
        game.vote(TIE)
    elif moment == "lift":
        game.vote(TIE).until("ballot").vote(TIE)
    assert game.step[0] == moment
    return game


def days_without_a_vote(game):
    return [event["round"] for event in game.until("speech", round=3).log("no_vote")]


def test_a_shout_lasts_five_seconds_and_costs_a_foul():
    game = at("speech").do(4, "shout")
    assert (game.state.player(4).fouls, game.mine(4)["chat"]) == (1, "table")
    assert game.wait(4.999).refusal(4, "shout") == "not_now"
    assert game.wait(0.001).mine(4)["chat"] is None
    assert game.do(4, "shout").state.player(4).fouls == 2


def test_a_shout_carries_one_message():
    assert at("speech").do(4, "shout").do(SYSTEM, "use_shout", 4).mine(4)["chat"] is None


@pytest.mark.parametrize("moment", ["meeting", "morning", "speech", "ballot", "tie_speech", "lift", "last_word"])
def test_only_a_speech_or_last_word_of_another_can_be_shouted_into(moment):
    game = at(moment)
    assert ("shout" in game.verbs(4)) == (moment in ("speech", "tie_speech", "last_word"))
    assert "shout" not in game.verbs(1)


def test_a_shout_that_is_the_fourth_foul_removes_with_no_microphone_and_no_last_word():
    game = at("speech").foul(4, 3).do(4, "shout")
    assert (game.out, game.state.shouts) == ({4: "fouls"}, ())
    assert all(seat != 4 for _, seat, _ in game.rest_of_phase())


def test_a_lost_speech_is_a_silent_ten_seconds_and_the_tie_speech_stays():
    game = at("morning").foul(1, 3).next()
    assert (game.state.step.seconds, game.mine(1)["chat"], game.verbs(1)) == (10, None, {"nominate", "pass"})
    game.nominate(1, 2).foul(2, 3).vote(TIE)
    assert game.rest_of_phase()[:2] == [("tie_speech", 1, 30), ("tie_speech", 2, 30)]


def test_only_the_speaker_finishes_early_or_nominates():
    game = at("speech")
    assert game.refusal(2, "pass") == game.refusal(2, "nominate", 3) == "not_your_turn"
    assert game.do(1, "nominate", 1).do(1, "pass").step == ("speech", 2)


def test_the_first_victim_names_three_living_seats_before_the_last_word():
    game = first_kill(Game("classic")).next()
    assert (game.step, game.state.step.seconds) == (("best_move", 1), 20)
    assert game.refusal(1, "best_move", targets=(8, 9)) == "wrong_count"
    assert game.refusal(1, "best_move", targets=(8, 8, 9)) == "wrong_count"
    assert game.refusal(1, "best_move", targets=(1, 8, 9)) == "target_out"
    game.do(1, "best_move", targets=(10, 8, 9))
    assert (game.log("best_move")[0]["targets"], game.step) == ([8, 9, 10], ("last_word", 1))


@pytest.mark.parametrize(
    ("moment", "leavers", "step"),
    [("speech", [5], "best_move"), ("speech", [5, 10], "last_word"), ("meeting", [5, 10], "best_move")],
)
def test_there_is_no_best_move_if_two_went_out_on_day_one(moment, leavers, step):
    assert first_kill(at(moment).leave(*leavers)).next().step == (step, 1)


def test_a_later_victim_has_no_best_move():
    assert first_kill(Game("classic").until("dusk", round=3)).next().step == ("last_word", 1)


def test_the_first_vote_is_final_and_a_full_ballot_closes_at_once():
    game = at("ballot").do(1, "vote", 1)
    assert game.refusal(1, "vote", 2) == "already_chosen"
    assert game.refusal(2, "vote", 3) == "bad_target"
    closed_at = game.now
    assert (game.vote({1: range(2, 11)}).step, game.now) == (("last_word", 1), closed_at)


def test_tie_speeches_go_in_nomination_order_and_last_words_in_seat_order():
    game = Game("classic").nominate(2, 1).vote(TIE)
    assert (game.step, game.next().step) == (("tie_speech", 2), ("tie_speech", 1))
    game.next().vote(TIE)
    for seat in range(1, 7):
        game.do(seat, "lift", option="yes")
    assert game.rest_of_phase() == [("lift", None, 10), ("last_word", 1, 60), ("last_word", 2, 60)]


def test_there_is_no_lift_when_all_the_living_are_tied():
    everyone = {seat: [seat] for seat in range(1, 11)}
    game = Game("classic").nominate(*everyone).vote(everyone).until("ballot").vote(everyone)
    assert (game.step, game.out) == (("dusk", None), {})


def test_lift_only_keeps_a_lone_nominee_and_lets_a_lift_through():
    assert Game("classic", first_day="lift_only").until("speech").do(1, "nominate", 2).until("dusk").out == {}
    game = Game("classic", first_day="lift_only").nominate(1, 2).vote(TIE).until("ballot").vote(TIE)
    for seat in range(1, 7):
        game.do(seat, "lift", option="yes")
    assert game.next().out == {1: "voted", 2: "voted"}


@pytest.mark.parametrize("moment", ["deal", "dusk", "meeting", "morning", "speech", "ballot", "tie_speech", "lift"])
def test_a_removal_cancels_the_coming_or_running_vote_and_no_other(moment):
    game = at(moment).leave(5)
    assert (days_without_a_vote(game), game.out) == ([1], {5: "left"})


def test_several_removals_cancel_one_vote():
    assert days_without_a_vote(at("meeting").leave(5, 6).until("speech").leave(10)) == [1]


def test_a_removal_after_the_verdict_cancels_the_next_days_vote():
    game = at("last_word").leave(5)
    assert (days_without_a_vote(game), game.out) == ([2], {1: "voted", 5: "left"})


@pytest.mark.parametrize("moment", ["meeting", "speech"])
def test_a_removal_before_or_on_a_day_with_no_vote_cancels_no_other(moment):
    assert days_without_a_vote(Game("classic", first_day="no_vote").until(moment).leave(5)) == [1]


def test_a_removal_lets_a_running_tie_speech_finish_and_drops_the_rest():
    assert at("tie_speech").leave(5).rest_of_phase() == [("tie_speech", 1, 30)]


def test_one_who_is_out_leaves_freely_and_gives_up_the_last_word():
    game = at("last_word").leave(1)
    assert (game.step, game.out, days_without_a_vote(game)) == (("dusk", None), {1: "voted"}, [])


def test_a_removal_starts_the_count_to_a_draw_again():
    game = Game("classic").until("speech", round=3).leave(5).until("speech", round=6)
    game.rest_of_phase()
    assert game.state.result == "draw"


def test_in_club_a_removed_seats_candidacy_goes_and_its_nomination_stands():
    game = Game("club").nominate(3, 1, 2).do(4, "vote", 1).do(1, "vote", 3).leave(1)
    assert (game.view()["step"]["candidates"], game.state.votes) == ([3, 2], ())
    assert game.do(4, "vote", 2).until("dusk").out == {1: "left", 2: "voted"}


def test_in_a_room_a_vote_can_be_changed_and_a_full_ballot_stays_open():
    game = Game("party", god="automatic").until("ballot")
    for seat in range(1, 9):
        game.do(seat, "vote", seat % 8 + 1)
    assert game.do(1, "vote", 3).next().out == {3: "voted"}


@pytest.mark.parametrize(
    ("variant", "settings", "shown"),
    [
        ("classic", {}, None),
        ("club", {}, None),
        ("city", {}, None),
        ("party", {}, "mafia"),
        ("city", {"reveal_roles": True}, "mafia"),
    ],
)
def test_a_removed_players_card_is_shown_only_in_party_and_by_citys_setting(variant, settings, shown):
    game = Game(variant, **settings).next()
    seat = game.state.deck.index("mafia") + 1
    assert game.leave(seat).view()["seats"][seat - 1]["role"] == shown


def channels(game):
    return {seat: channel for seat in game.state.seats() if (channel := engine.chat_channel(game.state, seat))}


def test_by_day_only_the_speaker_writes_and_at_night_only_the_black_team_awake():
    assert channels(at("speech")) == {1: "table"}
    assert channels(at("ballot")) == channels(at("deal")) == channels(Game("classic").until("night")) == {}
    assert channels(at("meeting")) == {8: "black", 9: "black", 10: "black"}
    assert channels(Game("city").until("night", "mafia")) == {9: "black", 10: "black", 11: "black"}
    assert channels(Game("city").until("night", "don")) == {}


def test_a_victim_joins_the_chat_of_those_who_are_out_only_after_the_last_word():
    game = first_kill(at("meeting").leave(10))
    assert (channels(game), engine.chat_audience(game.state, "out")) == ({10: "out"}, (10,))
    assert channels(game.until("last_word")) == {1: "table", 10: "out"}
    assert engine.chat_audience(game.next().state, "out") == (1, 10)


def test_partys_discussion_is_open_to_all_the_living():
    assert channels(Game("party").until("discussion").leave(1)) == {1: "out"} | dict.fromkeys(range(2, 9), "table")


def test_a_decided_game_ends_at_once_with_every_role_shown_and_everyone_free_to_talk():
    game = at("meeting").leave(8, 9).until("speech", round=2)
    game.do(game.state.step.seat, "nominate", 10).rest_of_phase()
    assert (game.step, set(channels(game).values()), len(channels(game))) == (("over", None), {"table"}, 10)
    assert [seat["role"] for seat in game.view()["seats"]] == list(game.state.deck)
    assert game.refusal(1, "leave") == "game_over"
