from games import engine
from games.engine import MODERATOR
from tests.engine.positions import SEED, Game

CITY_NIGHT = [("seductress", 15), ("mafia", 20), ("maniac", 15), ("doctor", 15), ("commissioner", 15), ("don", 15)]


def night_steps(game):
    return [(key, seconds) for kind, key, seconds in game.rest_of_phase() if kind == "night"]


def test_classic_opens_with_dusk_and_a_meeting_and_then_the_news():
    game = Game("classic").next()
    assert game.rest_of_phase() == [("dusk", None, 3), ("meeting", None, 60)]
    assert (game.step, game.state.step.seconds) == (("morning", None), 5)


def test_classics_check_phase_runs_with_the_sheriff_and_the_don_out():
    game = Game("classic").next().leave(7, 8).until("dusk", round=2)
    assert night_steps(game) == [("shot", 7), ("checks", 7)]


def test_classics_black_players_do_not_see_each_others_picks_and_a_miss_is_announced():
    game = Game("classic").until("night", "shot").do(8, "shoot", 1)
    assert (game.mine(9)["picks"], game.log("move", 9)) == ([], [])
    assert game.refusal(8, "shoot", 2) == "already_chosen"
    assert game.until("morning").log("morning")[-1]["miss"]


def test_city_has_six_steps_and_leaves_out_those_of_roles_that_are_out():
    assert night_steps(Game("city").next()) == CITY_NIGHT
    assert night_steps(Game("city").next().leave(8, 9)) == CITY_NIGHT[1:-1]
    assert night_steps(Game("city", keep_night_steps=True).next().leave(8, 9)) == CITY_NIGHT


def test_citys_black_players_see_each_others_picks_until_they_are_out():
    game = Game("city").until("night", "mafia").do(10, "shoot", 1).leave(11).do(9, "shoot", 2)
    assert game.mine(10)["picks"] == [(10, 1), (9, 2)]
    assert game.mine(11)["picks"] == []
    assert [move["target"] for move in game.log("move", 11)] == [1]


def test_with_the_don_out_a_last_pick_of_no_one_turns_the_shot_blind():
    game = Game("city").next().leave(9, 12).until("night", "mafia").do(10, "shoot", 1).do(11, "shoot").until("morning")
    shot = {"side": "mafia", "target": engine.draw(SEED, "mafia-shot:1", range(1, 9)), "blind": True}
    assert game.log("night", MODERATOR)[0]["shots"] == [shot]


def test_a_check_is_answered_at_dawn_and_no_one_gets_no_answer():
    game = Game("city").until("night", "commissioner").do(6, "check", 10).next().do(9, "check")
    assert game.mine(6)["answers"] == []
    assert game.next().mine(6)["answers"] == [{"round": 1, "verb": "check", "target": 10, "result": True}]
    assert game.mine(9)["answers"] == []


def test_a_shot_at_a_seat_that_is_then_removed_does_not_turn_blind():
    game = Game("city").next().leave(12).until("night", "mafia").do(9, "shoot", 1).leave(1).until("morning")
    assert game.out == {1: "left", 12: "left"}


def test_a_check_of_a_seat_that_is_then_removed_gives_no_result():
    game = Game("city").until("night", "commissioner").do(6, "check", 10).leave(10).until("morning")
    assert game.mine(6)["answers"][0]["result"] is None


def test_a_block_does_nothing_once_its_owner_or_its_target_is_removed():
    for leaver in (8, 10):
        game = Game("city").next().leave(12).until("night", "seductress").do(8, "block", 10)
        game.next().do(9, "shoot", 1).leave(leaver).until("morning")
        assert game.log("night", MODERATOR)[0]["shots"] == [{"side": "mafia", "target": 1, "blind": False}]


def test_a_removed_dons_pick_is_dropped_and_the_last_pick_decides():
    game = Game("city").next().leave(12).until("night", "mafia").do(10, "shoot", 2).do(9, "shoot", 1)
    assert game.next().leave(9).until("morning").out == {2: "killed", 9: "left", 12: "left"}


def test_classics_shot_hits_when_the_one_who_disagreed_is_removed():
    game = Game("classic").until("night", "shot").do(8, "shoot", 1).do(9, "shoot", 1).do(10, "shoot", 2)
    assert game.leave(10).until("morning").out == {1: "killed", 10: "left"}


def test_a_bomb_at_a_seat_that_is_then_removed_spares_the_terrorist():
    assert Game("party").until("night").do(6, "bomb", 1).leave(1).until("morning").out == {1: "left"}


def test_a_changed_pick_in_party_counts_as_of_its_last_tap():
    game = Game("party").until("night").do(7, "shoot", 1).do(8, "shoot", 2).do(7, "shoot", 1)
    assert game.until("morning").out == {1: "killed"}


def test_in_party_everyone_alive_has_one_tap_and_a_citizens_does_nothing():
    game = Game("party").until("night")
    assert [len(game.mine(seat)["actions"]) for seat in range(1, 9)] == [1] * 8
    assert game.do(1, "hunch", 7).mine(1)["choice"] == {"verb": "hunch", "target": 7}
    assert (game.until("morning").out, game.mine(1)["answers"]) == ({}, [])


def test_partys_own_seat_limit_counts_only_the_choice_that_stood():
    game = Game("party").until("night").do(5, "heal", 5).do(5, "heal", 1).until("night", round=2).do(5, "heal", 5)
    assert game.until("night", round=4).refusal(5, "heal", 5) == "own_seat_once"


def test_party_on_the_clock_has_45_180_and_30_seconds():
    game = Game("party", god="automatic").next()
    assert game.rest_of_phase() == [("dusk", None, 3), ("night", "everyone", 45)]
    assert game.rest_of_phase() == [("morning", None, 5), ("discussion", None, 180), ("ballot", None, 30)]


def test_club_calls_every_card_in_the_deck_in_or_out_and_no_other():
    full, small = Game("club").next().leave(4, 6), Game("club", ["mafia", "doctor"] + ["citizen"] * 5).next()
    assert [key for key, _ in night_steps(full)] == ["lover", "mafia", "don", "maniac", "doctor", "sheriff"]
    assert [key for key, _ in night_steps(small)] == ["mafia", "doctor"]


def test_clubs_mafia_cannot_choose_a_black_player():
    game = Game("club").until("night", "mafia")
    assert game.refusal(7, "shoot", 8) == game.refusal(MODERATOR, "shoot", 8) == "teammate"


def test_a_player_may_be_healed_again_after_a_night_off():
    game = Game("club").until("night", "doctor").do(5, "heal", 1).until("night", "doctor", round=2)
    assert game.refusal(5, "heal", 1) == "twice_running"
    assert game.until("night", "doctor", round=3).do(5, "heal", 1).mine(5)["choice"]["target"] == 1


def test_a_heal_lasts_one_night():
    game = Game("club").until("night", "doctor").do(5, "heal", 1).until("night", "mafia", round=2)
    assert game.do(7, "shoot", 1).until("morning").out == {1: "killed"}
