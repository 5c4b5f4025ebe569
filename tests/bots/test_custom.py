"""Bots with Custom's cards, and on its open day."""

import json
from collections import Counter
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games import bots, engine
from games.bots.beliefs import Beliefs
from games.bots.cast import CAST
from games.bots.record import Record
from games.bots.seat import Seat
from games.bots.simulation import Simulation
from tests.bots.tables import Table, moves
from tests.engine.random_games import every_setting, random_deck

CUSTOM = engine.VARIANTS["custom"]


def table(*named, players=9, seed=0, **settings):
    return Table("custom", seed, [*named, *["civilian"] * (players - len(named))], **settings)


def after_a_night(game, *choices):
    game.until("night")
    for choice in choices:
        game.do(*choice)
    return game.until("discussion")


def odds(game, seat):
    view, log = game.knowledge(seat)
    me = Seat(view)
    return Beliefs(me, Record(me, log)).black


@pytest.mark.slow
def test_bots_make_only_legal_moves_with_any_deck_and_settings():
    for number in range(40):
        rng = Random(number)
        cards = random_deck(rng, CUSTOM, rng.randint(4, 11))
        characters = dict(enumerate(CAST.values(), 1)) if number % 2 else None
        settings = rng.choice(every_setting(CUSTOM))
        assert Simulation("custom", number, cards=cards, settings=settings, characters=characters).play().result


@pytest.mark.parametrize("survives", [True, False])
@pytest.mark.parametrize("player", ["bot", "hard", "random"])
def test_a_game_is_played_out_when_a_hunter_leaves_one_black_seat_alive_or_nobody(player, survives):
    cards, characters = ["mafia", "hunter", "terrorist", "vigilante"], dict(enumerate(CAST.values(), 1))
    game = Simulation("custom", 0, town=player, mafia=player, cards=cards, characters=characters)
    while game.state.step.kind != "night":
        game.play_step()
    mafia, hunter, terrorist, vigilante = (game.state.living_with(frozenset({card}))[0] for card in cards)
    game.apply(engine.Command(terrorist, "bomb", hunter))
    game.apply(engine.Command(mafia, "shoot", vigilante))
    game.apply(engine.Command(vigilante, "shoot", None if survives else mafia))
    game.apply(engine.Command(engine.SYSTEM, "next"))
    assert (game.state.result, game.state.living()) == (None, (mafia,) * survives)
    assert game.play().result == "town"


@pytest.mark.parametrize(("card", "choice"), [("tracker", ("track", 1)), ("watcher", ("watch", 9))])
def test_a_witness_names_the_card_and_the_killer_and_is_believed(card, choice):
    game = after_a_night(table("mafia", "mafia", card), (1, "shoot", 9), (3, *choice))
    assert moves(game.bot(3))[:2] == [("claim_role", card), ("suspect", 1)]
    believed = odds(game, 4)
    assert max(believed, key=believed.get) == 1 and believed[1] > 2 * believed[5]


def test_a_blocker_suspects_whomever_it_held_on_a_night_with_no_death():
    believed = odds(after_a_night(table("mafia", "seductress"), (1, "shoot", 9), (2, "block", 1)), 2)
    assert believed[1] > 2 * believed[5]


def test_a_miller_says_so_at_once_and_a_mason_knows_a_false_one():
    game = after_a_night(table("mafia", "sheriff", "miller", "mason", "mason"))
    assert moves(game.bot(3))[0] == ("claim_role", "miller")
    game.do(1, "claim_role", option="mason")
    assert odds(game, 4)[1] > 0.8 and odds(game, 4)[5] == 0


def test_a_second_action_is_not_spent_on_the_teams_victim():
    for seed in range(12):
        game = table("framer", "mafia", players=5, seed=seed).until("night")
        game.do(2, "shoot", 3)
        chosen = dict(moves(game.ask(1)))
        assert chosen["shoot"] == 3 and chosen["frame"] in (4, 5)


def test_bots_join_a_request_for_the_vote_and_never_cut_off_someone_who_has_named_nobody():
    game = after_a_night(table("silencer", players=6), (1, "shoot", 6), (1, "silence", 4))
    for seat in (1, 2, 3, 4) * 2:
        game.bot(seat)
    assert game.state.asked == ()
    game.do(5, "ask_vote")
    game.bot(4)
    game.bot(2)
    assert game.state.step.kind == "ballot"


def test_the_town_votes_for_no_one_when_it_has_no_lead_and_no_mistake_to_spare():
    assert moves(after_a_night(table("mafia", players=5), (1, "shoot", 5)).until("ballot").ask(2)) == [("vote", None)]
    assert after_a_night(table("mafia", players=6), (1, "shoot", 5)).until("ballot").ask(2).commands[0].target


def test_a_mayor_reveals_under_threat_and_gives_nothing_away_by_thinking_out_of_turn():
    game = after_a_night(table("mafia", "mayor"), (1, "shoot", 9))
    assert ("reveal", None) not in moves(game.ask(2))
    for seat in (3, 4, 5):
        game.do(seat, "suspect", 2)
    assert moves(game.ask(2))[0] == ("reveal", None)
    listening = table("mafia", "mayor", day="speeches").until("speech", seat=1)
    assert bots.delay(listening.knowledge(2)[0], Random(0)) is None


def test_a_hunter_takes_the_seat_that_the_sheriff_found_even_when_all_seems_lost():
    game = after_a_night(table("mafia", "sheriff", "hunter", players=5), (1, "shoot", 5), (2, "check", 1))
    game.bot(2)
    game.until("night").do(1, "shoot", 3)
    assert moves(game.until("revenge").ask(3)) == [("revenge", 1)]


@pytest.mark.slow
def test_a_jester_is_voted_out_far_more_often_than_a_civilian():
    cards, voted = ["mafia", "don", "sheriff", "doctor", "jester", *["civilian"] * 4], Counter()
    for seed in range(25):
        players = Simulation("custom", seed, cards=cards).play().players
        voted.update(player.role for player in players if player.out == "voted")
    assert voted["jester"] > 2 * voted["civilian"] / 4


def simulate(*arguments):
    output = StringIO()
    call_command("simulate", "--json", "--games", "2", *arguments, stdout=output)
    return json.loads(output.getvalue())


@pytest.mark.parametrize(
    ("arguments", "dealt"),
    [
        (["--players", "4"], CUSTOM.deck(4, 4)),
        (["--players", "5", "--cards", " Maniac, jester,"], ("civilian",) * 3 + ("maniac", "jester")),
        (["--cards", "mafia,civilian,hunter,civilian"], ("civilian", "civilian", "mafia", "hunter")),
    ],
)
def test_simulate_deals_the_players_and_cards_that_it_is_given(arguments, dealt, monkeypatch):
    decks, play = [], Simulation.play
    monkeypatch.setattr(Simulation, "play", lambda game: decks.append(sorted(game.state.deck)) or play(game))
    assert sum(simulate("--variant", "custom", *arguments)["wins"].values()) == 2
    assert decks == [sorted(dealt)] * 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--variant", "custom", "--players", "3"], "takes 4 to 20 players, not 3"),
        (["--variant", "custom", "--cards", "mafia,wizard"], "'wizard' is not one of civilian"),
        (["--variant", "custom", "--cards", "mafia,mason"], "at least 2 of this card"),
        (["--variant", "custom", "--cards", "mafia,don", "--players", "4"], "needs at least 5 players"),
        (["--variant", "custom", "--cards", ","], "with commas between them"),
        (["--cards", "mafia"], "classic always has the same cards"),
    ],
)
def test_simulate_names_what_is_wrong_with_a_deck(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        simulate(*arguments)
