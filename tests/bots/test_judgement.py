"""Bots use what they learn, and give no more away than they mean to."""

from random import Random

import pytest

from games import bots
from tests.bots.tables import CLASSIC, Table, moves

SEEDS = range(8)


def after_a_check(seed, target):
    table = Table("classic", seed).until("night", key="checks")
    table.do(7, "check", target)
    return table


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sheriff_who_finds_a_black_seat_says_so_nominates_it_waits_and_passes(seed):
    table = after_a_check(seed, 9).until("speech", seat=7)
    turn = table.bot(7)
    assert moves(turn)[:2] == [("claim_role", "sheriff"), ("claim_black", 9)]
    assert moves(turn)[-1] == ("nominate", 9)
    assert 3 < turn.again < 15
    assert moves(table.bot(7)) == [("pass", None)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sheriff_keeps_a_red_check_quiet_but_does_not_vote_for_it_or_check_it_again(seed):
    table = after_a_check(seed, 2).until("speech", seat=3)
    table.do(3, "nominate", 2)
    table.until("speech", seat=4).do(4, "nominate", 5)
    said = moves(table.until("speech", seat=7).ask(7))
    assert not any(verb.startswith("claim") for verb, _ in said)
    assert moves(table.until("ballot").ask(7)) == [("vote", 5)]
    assert moves(table.until("night", key="checks").ask(7)) != [("check", 2)]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("claimant", [7, 8])
def test_the_town_follows_a_check_that_nobody_contests_whether_it_is_true_or_not(seed, claimant):
    table = after_a_check(seed, 1).until("speech", seat=3)
    table.do(3, "nominate", 5)
    table.until("speech", seat=claimant).do(claimant, "claim_black", 4)
    table.do(claimant, "nominate", 4)
    table.until("ballot")
    assert [moves(table.ask(seat)) for seat in (1, 2, 6)] == [[("vote", 4)]] * 3


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sheriff_contests_an_impostor(seed):
    table = after_a_check(seed, 1).until("speech", seat=3)
    table.do(3, "claim_black", 4)
    turn = table.until("speech", seat=7).ask(7)
    assert moves(turn) == [("claim_role", "sheriff"), ("claim_red", 1), ("suspect", 3), ("nominate", 3)]
    assert turn.commands[2].option == "counterclaim"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_red_bot_knows_that_whoever_calls_it_black_is_lying(seed):
    table = after_a_check(seed, 1).until("speech", seat=3)
    table.do(3, "claim_black", 4)
    assert ("nominate", 3) in moves(table.until("speech", seat=4).ask(4))


def test_a_caught_black_bot_sometimes_claims_the_card_for_itself_with_one_result_a_night():
    bluffs = []
    for seed in range(20):
        table = after_a_check(seed, 9).until("speech", seat=7)
        table.bot(7)
        said = moves(table.until("speech", seat=9).ask(9))
        if ("claim_role", "sheriff") in said:
            bluffs.append([move for move in said if move[0] in ("claim_black", "claim_red")])
    assert 4 < len(bluffs) < 18
    assert all(len(told) == 1 and told[0] not in (("claim_black", 8), ("claim_black", 10)) for told in bluffs)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_black_bot_covers_a_partner_under_mere_suspicion(seed):
    table = after_a_check(seed, 1)
    for seat, target in ((2, 9), (3, 5)):
        table.until("speech", seat=seat).do(seat, "nominate", target)
    table.until("speech", seat=4).do(4, "suspect", 9)
    assert moves(table.until("ballot").ask(8)) == [("vote", 5)]


@pytest.mark.parametrize("seed", SEEDS)
def test_in_party_the_doctor_guards_the_police_and_the_terrorist_bombs_only_a_found_mafia(seed):
    table = Table("party", seed).until("night")
    assert moves(table.ask(7)) == [("bomb", None)]
    table.do(5, "check", 8)
    table.until("discussion").bot(5)
    for seat in (1, 2, 3, 4, 6, 7):
        table.bot(seat)
    table.until("night")
    assert moves(table.ask(6)) == [("heal", 5)]
    assert moves(table.ask(7)) == [("bomb", 8)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_don_who_found_the_commissioner_suggests_that_shot(seed):
    table = Table("city", seed).until("night", key="mafia")
    table.do(12, "shoot", 1)
    table.until("night", key="maniac").do(9, "shoot", 1)
    table.until("night", key="don").do(12, "check", 6)
    assert table.until("night", key="mafia").ask(12).commands[0].targets == (6,)


def test_a_seat_opens_the_game_with_the_same_wait_and_words_whatever_its_card():
    def opening(cards, seed):
        table = Table("classic", cards=cards).until("speech", seat=1)
        view, log = table.knowledge(1)
        return bots.delay(view, Random(seed)), bots.decide(view, log, Random(seed))

    pairs = [(opening(CLASSIC, seed), opening(CLASSIC[::-1], seed)) for seed in range(40)]
    assert all(red[0] == black[0] for red, black in pairs)

    def words(side):
        return {(line.verb, line.option) for pair in pairs for line in pair[side][1].commands}

    assert words(0) == words(1)


def test_a_bot_with_only_a_shout_to_make_has_nothing_to_do():
    table = Table("classic").until("speech", seat=1)
    assert bots.delay(table.knowledge(2)[0], table.rng) is None
    assert table.ask(2) == bots.Turn()
