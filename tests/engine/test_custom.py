"""Custom's rules, where its scoresheet cases leave off."""

import json

import pytest

from games import engine
from games.engine import MODERATOR, SYSTEM, Refusal
from games.scoresheets.export import export_sheet
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet
from games.scoresheets.telling import tell
from tests.engine.positions import Game

CUSTOM = engine.VARIANTS["custom"]


def seated(named, players):
    return [*named, *["civilian"] * (players - len(named))]


def table(*named, players=8, **settings):
    return Game("custom", seated(named, players), **settings)


def night(game, *moves):
    game.until("night")
    for move in moves:
        game.do(*move)
    return game.until("morning")


def replay(named, *phases, players=8, **settings):
    phases = [{"phase": "day" if index % 2 else "night", **phase} for index, phase in enumerate(phases)]
    sheet = {"format": 1, "variant": "custom", "settings": settings, "roles": seated(named, players), "phases": phases}
    return Replay(read_sheet(json.dumps(sheet).encode())[0])


def report(*arguments, **settings):
    return replay(*arguments, **settings).report()


def test_the_black_team_see_each_others_choices_and_the_shooter_but_not_the_answers():
    game = table("don", "framer", "mafia", "vigilante").until("night")
    game.do(1, "shoot", 5).do(2, "shoot", 5).do(3, "shoot", 6).do(2, "frame", 7).do(1, "check", 8).do(4, "shoot", 1)
    assert [(move["seat"], move["verb"]) for move in game.mine(3)["team_moves"]] == [
        *((1, "shoot"), (2, "shoot"), (3, "shoot"), (2, "frame"), (1, "check"))
    ]
    assert game.mine(3)["team_shot"] == {"shooter": 2, "target": 5}
    assert game.do(1, "shoot").mine(3)["team_shot"] == {"shooter": 3, "target": 6}
    assert (game.mine(4)["team_moves"], game.mine(4)["team_shot"]) == ([], None)
    assert not game.until("morning").log("answer", 3)


def test_a_refused_change_leaves_the_earlier_choice():
    phase = report(["mafia", "don"], {"moves": [[1, "shoot", 5], [1, "shoot", 2], [1, "shoot", 1]]})["phases"][0]
    assert (phase["out"], phase["refused"]) == ([5], [[1, "shoot", 2], [1, "shoot", 1]])


def test_a_doctor_on_their_own_seat_is_a_visit_and_a_seat_is_named_once():
    moves = [[1, "shoot", 2], [1, "frame", 2], [2, "heal", 2], [3, "watch", 2], [4, "track", 1]]
    answers = report(["framer", "doctor", "watcher", "tracker"], {"moves": moves})["phases"][0]["answers"]
    assert answers == [[3, 2, [1, 2]], [4, 1, [2]]]


def test_a_blocked_jailer_still_saves_and_a_lost_shot_is_no_visit():
    moves = [[1, "block", 2], [2, "jail", 1], [1, "shoot", 5], [3, "shoot", 1], [4, "watch", 5]]
    phase = report(["consort", "jailer", "maniac", "watcher"], {"moves": moves})["phases"][0]
    assert (phase["out"], phase["answers"]) == ([], [[4, 5, []]])


def test_neither_a_guard_nor_a_vest_stops_the_bomb_and_a_maniac_never_shoots_blind():
    moves = [[2, "bomb", 3], [4, "guard", 3], [1, "shoot", 2]]
    phase = report(["mafia", "terrorist", "bulletproof", "bodyguard", "maniac"], {"moves": moves})["phases"][0]
    assert phase["out"] == [2, 3]


def test_a_vigilante_with_no_bullet_is_refused_even_no_one_and_taps_like_anyone():
    game = table("don", "vigilante", mode="room")
    night(night(game, (2, "shoot", 5)), (2, "shoot", 6)).until("night")
    assert (game.refusal(2, "shoot"), game.verbs(2)) == ("not_now", {"hunch", "second_hunch"})


def test_a_meeting_night_lasts_as_long_as_any_and_only_online_can_the_team_write():
    for mode, channel in (("", "black"), ("room", None)):
        game = table("mafia", "don", first_night_shot=False, night_seconds=45, mode=mode).until("meeting")
        assert (game.state.step.seconds, game.mine(1)["chat"]) == (45, channel)


def test_more_than_half_of_the_living_end_a_discussion_and_a_mayor_is_one_of_them():
    game = table("mafia", "mayor", players=6).until("discussion").do(2, "reveal")
    game.do(2, "ask_vote").do(3, "ask_vote").do(4, "ask_vote").do(4, "ask_vote").do(3, "ask_vote", option="no")
    assert (game.view()["step"]["asked"], game.view()["step"]["needed"]) == ((2, 4), 4)
    assert game.do(5, "ask_vote").step[0] == "discussion"
    assert game.leave(6).step[0] == "ballot"


def test_a_ballot_closes_once_all_have_voted_and_leaving_does_not_cancel_it():
    game = table("mafia", players=6).until("ballot").do(1, "vote", 2).do(1, "vote").do(2, "vote", 6)
    assert (game.mine(1)["choice"], game.refusal(3, "vote", 3)) == ({"verb": "vote", "target": None}, "own_seat")
    game.do(3, "vote", 2).do(4, "vote", 2).do(5, "vote", 2).leave(6)
    assert game.step[0] == "ballot", "whoever voted for the leaver may vote again"
    assert game.do(2, "vote").out == {2: "voted", 6: "left"}
    assert game.log("ballot")[0]["no_one"] == {"count": 2, "voters": [1, 2]}


def test_a_discussion_has_no_fouls_or_nominations_and_speeches_no_vote_for_no_one():
    day = report(["mafia"], {}, {"fouls": [2], "nominations": [[1, 2]], "ballots": [{" None": [3], "4": [4]}]})
    assert day["phases"][1]["refused"] == [[2, "foul", None], [4, "vote", 4], [1, "nominate", 2]]
    spoken = {"nominations": [[1, 2], [2, 3]], "ballots": [{"none": [4]}]}
    day = report(["mafia"], {}, spoken, day="speeches")["phases"][1]
    assert (day["refused"], day["out"]) == ([[4, "vote", None]], [3])


def test_a_silenced_player_keeps_the_vote_and_the_last_word_and_speaks_again_next_day():
    game = night(table("silencer", "mayor"), (1, "silence", 2)).until("discussion")
    assert (game.verbs(2), game.mine(2)["chat"]) == ({"ask_vote", "reveal"}, None)
    assert game.until("night").refusal(1, "silence", 2) == "twice_running"
    assert game.until("discussion").mine(2)["chat"] == "table"

    game = night(table("silencer", day="speeches"), (1, "silence", 2)).until("speech")
    assert game.verbs(2) == set()
    game.nominate(2, 3).vote({2: [1, 3, 4, 5], 3: [2, 6, 7, 8]})
    assert (game.step, game.next().step[0]) == (("tie_speech", 3), "ballot")
    assert (game.vote({2: range(1, 9)}).step, game.mine(2)["chat"]) == (("last_word", 2), "table")


def test_the_silent_turn_pays_for_a_speech_owed_however_few_are_alive():
    phases = [{"moves": [[1, "silence", 2]]}, {"fouls": [2, 2, 2]}, {}, {}]
    days = report(["silencer"], *phases, players=4, day="speeches")["phases"][1::2]
    assert [dict(day["speeches"])[2] for day in days] == [0, 60]


def test_the_mayor_turns_the_card_up_once_before_the_ballot_and_a_vote_not_cast_counts_twice_too():
    game = table("mafia", "mayor", day="speeches").until("night")
    assert game.refusal(2, "reveal") == "not_now"
    assert game.nominate(3, 4).refusal(2, "reveal") == "not_now"
    game.vote({3: [1, 2, 4, 5, 6]}).until("speech", 4, round=2).do(2, "reveal")
    assert (game.refusal(2, "reveal"), game.view()["seats"][1]["role"]) == ("not_now", "mayor")
    game.nominate(5, 6).vote({5: [1, 4, 7]})
    assert [line["count"] for line in game.log("ballot")[-1]["tally"]] == [3, 5]


def test_a_mayor_is_reported_as_revealed_only_on_going_out_with_the_card_up():
    phases = report(["mafia", "mayor"], {}, {"reveals": [2, 2]}, {"moves": [[1, "shoot", 2]]}, reveal_roles=False)
    assert [phase["revealed"] for phase in phases["phases"]] == [[], [], [2]]
    assert phases["phases"][1]["refused"] == [[2, "reveal", None]]


def test_the_hunter_chooses_after_the_news_and_before_last_words_and_the_victim_has_none():
    game = night(table("mafia", "hunter", "bulletproof", day="speeches"), (1, "shoot", 2))
    assert game.mine(2)["chat"] is None, "those who are out could name the Mafia to the Hunter"
    assert (game.next().step, game.state.step.seconds) == (("revenge", 2), 15)
    steps = game.do(2, "revenge", 3).rest_of_phase()
    assert (game.out[3], steps[:3]) == ("killed", [("morning", "revenge", 5), ("last_word", 2, 60), ("speech", 1, 60)])


def test_nobody_wins_before_the_hunter_has_chosen_even_if_someone_is_removed():
    game = night(table("mafia", "hunter", "maniac", players=6), (1, "shoot", 2)).leave(1).until("revenge").leave(3)
    assert game.state.result is None
    assert game.next().state.result == "town"
    again = Replay(read_sheet(json.dumps(export_sheet(game.events)).encode())[0]).report()
    assert (again["winner"], [phase["out"] for phase in again["phases"]]) == ("town", [[2, 1, 3]])


def test_a_hunter_who_leaves_before_choosing_takes_nobody():
    game = night(table("mafia", "hunter", players=4), (1, "shoot", 2)).leave(2).next()
    assert (game.step, list(game.out)) == (("morning", "revenge"), [2])


def test_a_revenge_belongs_to_the_night_that_it_decides_and_a_bad_one_is_refused():
    hunted = {"moves": [[1, "shoot", 2]]}
    decided = report(["mafia", "hunter"], hunted | {"revenge": 1}, {"leaves": [3]})
    assert (decided["winner"], [phase["out"] for phase in decided["phases"]]) == ("town", [[2, 1]])
    refused = report(["mafia", "hunter"], hunted | {"revenge": 2}, {"revenge": 1})
    assert [phase["refused"] for phase in refused["phases"]] == [[[2, "revenge", 2]], []]
    assert refused["warnings"] == ["day 1: nobody could take revenge, so it was passed over"]


def test_a_jester_tied_out_wins_and_one_whom_the_hunter_takes_does_not():
    cards = ["mafia", "hunter", "jester", "survivor"]
    tied = replay(cards, {}, {"ballots": [{"2": [5], "3": [6]}], "revenge": 1}, tie="all")
    assert tied.report()["winners"] == [2, 3, 4, 5, 6, 7, 8]
    assert "3 was voted out, and wins as the Jester." in tell(tied)
    taken = report(cards, {}, {"ballots": [{"1": [5], "2": [6]}], "revenge": 3}, tie="all")
    assert taken["winners"] == [2, 4, 5, 6, 7, 8]


def test_a_moderator_previews_enters_and_undoes_a_revenge():
    game = table("mafia", "hunter", "mayor", players=5, mode="moderated").until("night").do(MODERATOR, "shoot", 4)
    game.until("discussion").do(MODERATOR, "reveal", seat=3).until("ballot")
    assert game.refusal(MODERATOR, "hands", counts=((2, 6),)) == "too_many_hands"
    preview = game.do(MODERATOR, "hands", counts=((2, 3), (0, 2))).console["preview"]
    assert (preview["out"], preview["avengers"], preview["no_one"]["count"]) == ((2,), [2], 2)
    game.until("revenge").do(MODERATOR, "revenge", None, seat=2)
    assert (game.step[0], game.undo().step) == ("dusk", ("revenge", 2))
    assert game.do(MODERATOR, "revenge", 1, seat=2).state.result == "town"


def test_a_moderator_tells_a_vote_for_no_one_from_a_vote_struck_out():
    game = table("mafia", mode="moderated").until("ballot").do(2, "vote").do(3, "vote", 1).next()
    assert game.console["preview"]["out"] == ()
    assert game.do(MODERATOR, "strike", seat=2, option="vote").console["preview"]["out"] == (1,)
    assert game.do(SYSTEM, "automate").state.result == "town"


@pytest.mark.parametrize(
    ("named", "players", "reason"),
    [
        (["sheriff"], 6, "no_killer"),
        (["mafia", "mason"], 6, "too_few_of_card"),
        (["mafia", "jester", "jester"], 6, "one_of_each"),
        (["mafia", "police"], 6, "unknown_card"),
        (["mafia"] * 10, 20, "too_many_black"),
        (["mafia"] * 21, 20, "too_many_cards"),
        (["mafia", "don"], 4, "too_few_for_deck"),
        (["mafia"], 21, "too_many_people"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused_with_its_cause(named, players, reason):
    with pytest.raises(Refusal, match=reason):
        engine.filled_deck(CUSTOM, named, players)


@pytest.mark.parametrize(
    ("named", "players", "could"),
    [
        (["mafia"], 4, False),
        (["mafia", "mafia"], 5, True),
        (["mafia", "mafia"], 6, False),
        (["mafia", "mafia", "hunter"], 6, True),
        (["mafia", "vigilante"], 20, True),
        (["mafia", "mafia", "terrorist"], 7, True),
        (["mafia", "mafia", "terrorist"], 8, False),
        (["mafia", "maniac"], 4, True),
    ],
)
def test_the_warning_knows_whether_the_first_night_could_decide(named, players, could):
    deck = seated(named, players)
    assert engine.first_night_could_decide(CUSTOM, {}, deck) is could
    assert not engine.first_night_could_decide(CUSTOM, {"first_night_shot": False}, deck)


def test_every_suggested_deck_and_preset_can_be_played_and_outlasts_its_first_night():
    decks = [({}, CUSTOM.deck(players, players), players) for players in CUSTOM.people]
    decks += [(p.settings, engine.filled_deck(CUSTOM, p.cards, p.players), p.players) for p in CUSTOM.presets]
    for settings, deck, players in decks:
        assert engine.choose_deck(CUSTOM, players, players, deck) == deck
        assert not engine.first_night_could_decide(CUSTOM, settings, deck), deck
