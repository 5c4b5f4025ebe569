"""Choices that are changed, withdrawn or undone, and the limits on what they add to the log."""

import json

import pytest

from games import engine
from games.engine import MODERATOR
from games.engine.choices import LOGGED_CHANGES
from games.engine.moderator import MOST_UNDOS
from games.engine.steps import day
from games.scoresheets.export import export_sheet
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet
from tests.engine.positions import Game


def moves(game, viewer):
    return [(move["seat"], move["target"]) for move in game.log("move", viewer)]


def replayed(game):
    game.do(MODERATOR, "end")
    return Replay(read_sheet(json.dumps(export_sheet(game.events)).encode())[0]).report()["phases"][0]["out"]


def test_a_changed_choice_leaves_only_its_last_form_in_the_log():
    game = Game("party").until("night").do(6, "bomb", 1).do(6, "bomb")
    assert moves(game, 6) == moves(game, MODERATOR) == [(6, None)]
    game.until("night", round=2).do(6, "bomb", 2).until("morning").do(MODERATOR, "end")
    assert moves(game, None) == [(6, None), (6, 2)]


def test_the_choice_of_a_player_who_is_removed_before_dawn_leaves_the_log():
    assert moves(Game("party").until("night").do(6, "bomb", 1).leave(6), MODERATOR) == []


@pytest.mark.parametrize("correction", [{"verb": "strike", "option": "bomb"}, {"verb": "bomb"}])
def test_a_corrected_choice_leaves_its_owners_log_only_when_the_game_ends(correction):
    game = Game("party").until("night").do(6, "bomb", 1).next().do(MODERATOR, seat=6, **correction)
    assert (6, 1) in moves(game, 6) and (6, 1) not in moves(game, MODERATOR)
    assert (6, 1) not in moves(game.do(MODERATOR, "end"), 6)


def test_a_pick_stays_in_the_log_of_a_partner_who_is_no_longer_told_of_changes():
    game = Game("party").until("night").do(7, "shoot", 1).do(MODERATOR, "remove", 8).do(7, "shoot", 2)
    assert moves(game, 8) == [(7, 1)]


@pytest.mark.parametrize("actor", [7, MODERATOR])
def test_a_thousand_changes_log_few_events_and_the_last_one_counts(actor):
    game, seat = Game("party").until("night"), {} if actor == 7 else {"seat": 7}
    before = len(game.events)
    for number in range(1000):
        game.do(actor, "shoot", 1 + number % 2, **seat)
    game.do(actor, "shoot", 3, **seat)
    assert game.mine(8)["picks"] == [(7, 3)]
    assert len(game.next().events) - before <= 2 * LOGGED_CHANGES + 1
    assert (moves(game, 8), game.next().out, replayed(game)) == ([(7, 3)], {3: "killed"}, [3])


def test_the_latest_pick_still_decides_in_the_scoresheet_of_a_restless_night():
    game = Game("party").until("night")
    for _ in range(50):
        game.do(7, "shoot", 1)
    assert (game.do(8, "shoot", 2).until("morning").out, replayed(game)) == ({2: "killed"}, [2])


def test_one_restless_seat_changes_nothing_in_the_log_of_another():
    calm, restless = Game("party").until("night"), Game("party").until("night")
    for _ in range(50):
        restless.do(7, "shoot", 1)
    logs = [engine.log_for(4, game.do(4, "check", 1).next().events, over=False) for game in (calm, restless)]
    assert logs[0] == logs[1]


@pytest.mark.parametrize(
    ("position", "commands"),
    [
        (
            lambda: Game("party").until("night_review"),
            [("bomb", 1, {"seat": 6}), ("strike", None, {"seat": 6, "option": "bomb"})],
        ),
        (lambda: Game("party").until("ballot"), [("vote", 1, {"seat": 6})]),
        (
            lambda: Game("party").until("vote_review"),
            [("vote", 1, {"seat": 6}), ("strike", None, {"seat": 6, "option": "vote"})],
        ),
        (lambda: Game("club").nominate(1, 2), [("hands", None, {"counts": ((1, 1),)})]),
    ],
)
def test_a_moderators_corrections_cannot_grow_the_log_without_end(position, commands):
    game = position()
    before = len(game.events)
    for verb, target, fields in commands * 100:
        game.do(MODERATOR, verb, target, **fields)
    assert len(game.events) - before <= 2 * LOGGED_CHANGES
    assert 6 not in game.until("dusk").out


def test_a_game_has_a_limited_number_of_undos():
    game = Game("club")
    for _ in range(MOST_UNDOS):
        game.next().undo()
    assert game.next().refusal(MODERATOR, "undo", option="confirmed") == "too_many_undos"


def test_a_game_in_which_nobody_ever_goes_out_is_void_once_its_log_is_full(monkeypatch):
    monkeypatch.setattr(day, "MOST_EVENTS", 100)
    game = Game("party", god="automatic")
    for _ in range(200):
        game = game if game.state.result else game.next()
    assert game.state.result == "void"


def test_an_undo_names_what_players_did_by_phone_and_asks_first():
    game = Game("club").until("speech").do(1, "pass")
    assert game.refusal(MODERATOR, "undo") == "confirm_undo"
    erased = game.do(2, "nominate", 8).do(2, "pass").console["undo"]["erases"]
    assert [(one["actor"], one["verb"]) for one in erased] == [(1, "pass"), (2, "nominate"), (2, "pass")]


def test_an_undo_that_keeps_what_players_did_names_nothing():
    game = Game("club").until("speech").do(MODERATOR, "foul", 5, option="interruption").do(1, "nominate", 7)
    assert game.console["undo"]["erases"] == []


@pytest.mark.parametrize("step", [("meeting", None), ("night", "mafia")])
def test_a_mafia_that_cannot_talk_at_night_can_neither_write_nor_tap_a_phrase(step):
    game = Game("city", audio_meeting=False, first_night_shot=False).until(*step)
    assert (game.mine(9)["chat"], game.verbs(9) - {"shoot"}) == (None, set())
    assert game.refusal(9, "plan", targets=(1,)) == "not_now"
