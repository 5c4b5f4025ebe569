import hashlib
import hmac
from collections import Counter

import pytest

from games import engine
from games.engine import SYSTEM, Refusal
from tests.engine.positions import DECKS, SEED, Game


def test_the_commitment_is_the_sha256_of_the_seed_which_is_shown_only_at_the_end():
    game = Game("classic", seed="ab" * 32)
    assert game.view()["game"]["commitment"] == hashlib.sha256(b"\xab" * 32).hexdigest()
    assert game.view()["game"]["seed"] is None
    assert game.do(SYSTEM, "void").view()["game"]["seed"] == "ab" * 32


def test_the_deck_follows_from_the_seed_by_the_published_steps():
    deck = sorted(DECKS["city"])
    for i in range(11, 0, -1):
        other = int(hmac.new(bytes(32), f"deck:{i}".encode(), hashlib.sha256).hexdigest(), 16) % (i + 1)
        deck[i], deck[other] = deck[other], deck[i]
    assert list(Game("city", shuffle=True).state.deck) == deck


def test_no_seat_and_no_neighbour_is_favoured_by_the_deal():
    deals = 6000
    decks = [engine.shuffled(f"{number:064x}", DECKS["classic"]) for number in range(deals)]
    black = [[role in ("mafia", "don") for role in deck] for deck in decks]

    def within_four_deviations(count, chance):
        return abs(count - deals * chance) < 4 * (deals * chance * (1 - chance)) ** 0.5

    for seat in range(10):
        for role, copies in Counter(DECKS["classic"]).items():
            assert within_four_deviations(sum(deck[seat] == role for deck in decks), copies / 10)
        assert within_four_deviations(sum(deck[seat] and deck[seat - 1] for deck in black), 3 / 10 * 2 / 9)
        assert within_four_deviations(sum(deck[seat] == deck[seat - 1] for deck in decks), (6 * 5 + 2 * 1) / 90)


def test_a_player_takes_one_card_that_nobody_has_taken():
    game = Game("classic").do(1, "pick", 8)
    assert game.mine(1)["role"] == "don"
    assert game.refusal(1, "pick", 2) == "already_chosen"
    assert game.refusal(2, "pick", 8) == "card_taken"
    assert game.refusal(2, "pick", 11) == "bad_target"


def test_seats_that_took_no_card_get_the_rest_in_order_after_15_seconds():
    game = Game("classic").do(5, "pick", 1).do(1, "pick", 10)
    assert game.wait(14.999).step == ("deal", None)
    assert [player.card for player in game.wait(0.001).state.players] == [10, 2, 3, 4, 1, 5, 6, 7, 8, 9]


def test_the_black_team_learn_each_other_only_when_the_deal_is_over():
    game = Game("classic").do(8, "pick", 8).do(9, "pick", 9)
    assert game.mine(8)["team"] == []
    assert game.next().mine(9)["team"] == [(8, "don"), (9, "mafia"), (10, "mafia")]
    assert game.mine(7)["team"] == []


def test_one_who_leaves_in_the_deal_is_dealt_a_side_and_told_no_team():
    game = Game("classic").leave(9).next()
    assert (game.state.player(9).role, game.mine(9)["team"], game.log("team", 9)) == ("mafia", [], [])


def test_a_game_that_leavers_decide_in_the_deal_ends_with_the_deal():
    game = Game("classic").leave(8, 9, 10)
    assert game.state.result is None
    assert game.next().state.result == "town"


@pytest.mark.parametrize("variant", ["club", "party"])
def test_in_a_room_seat_one_gets_the_first_card(variant):
    state = Game(variant, shuffle=True).state
    assert tuple(player.role for player in state.players) == engine.shuffled(SEED, DECKS[variant])


@pytest.mark.parametrize(
    ("players", "mafia", "lover", "maniac"),
    [(7, 1, 0, 0), (9, 1, 0, 0), (10, 2, 0, 0), (11, 2, 1, 0), (12, 2, 1, 1), (13, 2, 1, 1), (14, 3, 1, 1)],
)
def test_clubs_suggested_deck_grows_with_the_table(players, mafia, lover, maniac):
    named = Counter(sheriff=1, doctor=1, don=1, mafia=mafia, lover=lover, maniac=maniac)
    deck = engine.choose_deck(engine.VARIANTS["club"], players, players + 1)
    assert Counter(deck) == named + Counter(citizen=players - named.total())


@pytest.mark.parametrize(("people", "mafia"), [(6, 1), (7, 2), (9, 2), (10, 3), (13, 3), (14, 4), (20, 6)])
@pytest.mark.parametrize("gods", [0, 1])
def test_partys_mafia_are_three_tenths_of_the_room(people, mafia, gods):
    deck = engine.choose_deck(engine.VARIANTS["party"], people - gods, people)
    assert Counter(deck) == Counter(mafia=mafia, doctor=1, police=1, terrorist=1, citizen=people - gods - mafia - 3)


@pytest.mark.parametrize(
    ("players", "cards", "reason"),
    [
        (6, [], "too_few_people"),
        (17, [], "too_many_people"),
        (8, ["mafia"] + ["citizen"] * 6, "deck_size"),
        (7, ["citizen"] * 7, "no_black_card"),
        (8, ["mafia"] * 4 + ["citizen"] * 4, "too_many_black"),
        (7, ["don"] * 2 + ["citizen"] * 5, "one_of_each"),
        (7, ["mafia", "police"] + ["citizen"] * 5, "unknown_card"),
    ],
)
def test_an_impossible_club_deck_is_refused_with_its_cause(players, cards, reason):
    with pytest.raises(Refusal, match=reason):
        engine.choose_deck(engine.VARIANTS["club"], players, players + 1, cards)
