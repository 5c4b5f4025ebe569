"""Classic with a judge: what the console adds to the rules."""

import json

import pytest

from games import engine
from games.engine import MODERATOR
from games.scoresheets.export import export_sheet
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet

from .positions import Game
from .random_games import games


def judged(**settings):
    return Game("classic", mode="moderated", **settings)


def count(game, *counts):
    return game.do(MODERATOR, "hands", counts=counts)


def preview(game):
    shown = game.console["preview"]
    return [line["count"] for line in shown["tally"]], tuple(shown["out"]), shown.get("then")


def test_the_don_and_the_sheriff_are_woken_in_turn_and_answered_at_once():
    game = judged().until("night", "shot").do(MODERATOR, "shoot", 1).until("night", "don")
    game.do(MODERATOR, "check", 7, seat=8).next()
    assert (game.step, game.mine(8)["answers"][0]["result"]) == (("signal", "don"), True)
    assert game.refusal(MODERATOR, "check", 2, seat=8) == "needs_undo"
    game.next().do(MODERATOR, "check", 8, seat=7).next()
    assert (game.mine(7)["answers"][0]["result"], game.mine(1)["answers"]) == (True, [])
    assert game.until("best_move").out == {1: "killed"}


@pytest.mark.parametrize("stray", [2, None])
def test_one_stray_shot_is_a_miss(stray):
    game = judged().until("night", "shot").do(MODERATOR, "shoot", 1).do(MODERATOR, "shoot", stray, seat=9)
    assert (game.until("morning").out, game.log("morning")[-1]["miss"]) == ({}, True)


def test_hands_that_are_left_go_to_the_last_nominee_and_a_count_in_parts_is_no_correction():
    game = count(count(judged().nominate(4, 5, 6), (4, 3)), (4, 3), (5, 2))
    assert (preview(game), game.log("correction", MODERATOR)) == (([3, 2, 5], (6,), None), [])
    assert game.refusal(MODERATOR, "hands", counts=((4, 6), (5, 5))) == "too_many_hands"
    assert game.until("last_word").out == {6: "voted"}


@pytest.mark.parametrize(("hands", "out"), [(5, {}), (6, {4: "voted", 5: "voted"})])
def test_a_tie_by_hands_leads_to_a_revote_and_a_lift_and_its_scoresheet_replays(hands, out):
    game = count(judged().nominate(4, 5, 6), (4, 5), (5, 5))
    assert preview(game) == ([5, 5, 0], (), "revote")
    assert preview(game.next().until("ballot")) == ([0, 10], (5,), None)
    assert preview(count(game, (4, 5))) == ([5, 5], (), "lift")
    assert game.until("lift").refusal(MODERATOR, "hands", counts=((4, 6),)) == "bad_target"
    assert preview(count(game, (0, hands))) == ([hands], tuple(out), None)
    assert game.next().out == out

    sheet, _ = read_sheet(json.dumps(export_sheet(game.do(MODERATOR, "end").events)).encode())
    again = Replay(sheet)
    assert ([seat for seat in again.state.seats() if not again.state.is_alive(seat)], again.warnings) == ([*out], [])


def test_a_revote_can_be_cast_after_a_count_of_hands_and_still_replays():
    game = count(judged().nominate(4, 5), (4, 5)).next().until("ballot").vote({4: range(1, 7)}).until("last_word")
    sheet, _ = read_sheet(json.dumps(export_sheet(game.do(MODERATOR, "end").events)).encode())
    assert Replay(sheet).report()["phases"][1]["out"] == [4]


def test_a_removal_cancels_the_vote_with_its_hands_and_an_undo_brings_both_back():
    game = count(judged().nominate(4, 5), (4, 7)).do(MODERATOR, "remove", 1)
    assert (game.step[0], game.state.hands) == ("dusk", ())
    assert preview(game.undo()) == ([7, 3], (4,), None)


def test_a_day_that_was_undone_is_not_on_the_scoresheet():
    game = judged().until("speech").undo().undo().do(MODERATOR, "end")
    assert [phase["phase"] for phase in export_sheet(game.events)["phases"]] == ["night"]


def test_the_preview_knows_the_first_days_protection():
    assert preview(count(judged(first_day="lift_only").nominate(4, 5), (4, 7))) == ([7, 3], (), None)


@pytest.mark.slow
def test_random_judged_games_replay_from_their_scoresheets():
    for game in games("classic:moderated", 20):
        sheet, warnings = read_sheet(json.dumps(export_sheet(game.events)).encode())
        again = Replay(sheet)
        assert (again.state.result, again.state.living()) == (game.end.result, game.end.living()), game.name
        assert not (any(again.refused) or warnings or again.warnings), game.name


def test_a_judged_game_cannot_be_handed_to_the_clock():
    assert judged().refusal(engine.SYSTEM, "automate") == "not_now"
