"""What a view works out, so that no page has to know the rule."""

from games import engine
from games.engine import MODERATOR
from tests.engine.positions import Game

CLUB = ["citizen"] * 4 + ["doctor", "sheriff", "mafia", "don"]


def test_a_seat_says_what_its_next_foul_will_do():
    game, told = Game("club", CLUB).until("speech"), []
    for _ in range(4):
        told.append(engine.view(game.state, None)["seats"][2]["next_foul"])
        game.do(MODERATOR, "foul", 3, option="interruption")
    assert told == [None, None, "silences", "removes"]
    assert game.out == {3: "fouls"}


def test_the_console_names_the_next_speaker_who_is_still_in():
    game = Game("club", CLUB).until("speech").do(MODERATOR, "remove", 2)
    promised, spoke = [], []
    while game.state.step.kind == "speech":
        spoke.append(game.state.step.seat)
        promised.append(game.console["next_speaker"])
        game.next()
    assert spoke == [1, 3, 4, 5, 6, 7, 8]
    assert promised == [*spoke[1:], None]


def test_the_console_lists_who_know_each_other():
    assert Game("club", CLUB).console["circles"] == [[7, 8]]
