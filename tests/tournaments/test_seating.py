"""Seatings, and the command that prints them."""

import json
import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.clubs.seating import Draw, MustMeet, fairness, seat_players

QUICK = 500


def draw_of(players, rounds, *apart, played=()):
    return Draw(tuple(range(1, players + 1)), rounds, apart, played)


def tables_of(rounds):
    return [table for tables in rounds for table in tables]


def meetings(rounds, players):
    met = Counter(pair for table in tables_of(rounds) for pair in combinations(sorted(table), 2))
    return {pair: met[pair] for pair in combinations(range(1, players + 1), 2)}


def seat_gap(tables, player):
    counts = [sum(table[seat] == player for table in tables) for seat in range(10)]
    return max(counts) - min(counts)


@pytest.mark.parametrize("seed", range(12))
def test_any_head_count_gets_even_games_and_even_seats(seed):
    rng = Random(seed)
    draw = draw_of(rng.randint(10, 47), rng.randint(1, 24))
    rounds = seat_players(draw, seed, steps=100)
    assert len(rounds) == draw.rounds
    for tables in rounds:
        assert [len(table) for table in tables] == [10] * (len(draw.players) // 10)
        assert len(set().union(*tables)) == 10 * len(tables)
    games = [sum(player in table for table in tables_of(rounds)) for player in draw.players]
    assert max(games) - min(games) <= 1
    assert max(seat_gap(tables_of(rounds), player) for player in draw.players) <= 1


@pytest.mark.slow
@pytest.mark.parametrize(("players", "rounds", "most"), [(30, 10, 5), (50, 15, 4)])
def test_the_command_lets_every_pair_meet_about_equally_often(players, rounds, most, capsys):
    call_command("seating", "--players", players, "--rounds", rounds, "--seed", 7, "--json")
    met = meetings(json.loads(capsys.readouterr().out)["rounds"], players).values()
    assert min(met) >= 1
    assert max(met) <= most


@pytest.mark.parametrize(
    "draw",
    [draw_of(20, 6, (1, 2), (3, 4), (4, 5)), draw_of(30, 5, (1, 2), (2, 3), (3, 1)), draw_of(19, 10, (2, 1))],
    ids=["two tables", "three of three tables", "one table and rests"],
)
def test_those_kept_apart_never_meet(draw):
    met = meetings(seat_players(draw, 1, steps=4000 if draw.tables == 1 else QUICK), len(draw.players))
    assert [met[min(pair), max(pair)] for pair in draw.apart] == [0] * len(draw.apart)


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (draw_of(10, 3, (1, 2)), "only 8 others are left"),
        (draw_of(14, 7, (1, 2)), r"1, 2\. They play more games between them than there are \(7\)"),
        (draw_of(20, 2, (1, 2), (2, 3), (3, 1)), r"1, 2, 3\. They play more games"),
        (draw_of(20, 2, (1, 2), (2, 3), (3, 4), (4, 5), (5, 1)), r": \d, \d, \d, \d, \d\. .* odd number"),
    ],
)
def test_pairs_that_must_meet_are_told_why(draw, cause):
    with pytest.raises(MustMeet) as clash:
        seat_players(draw, 1, steps=100)
    assert re.search(cause, clash.value.explain())


@pytest.mark.parametrize(("players", "rounds", "most"), [(19, 20, 3), (19, 10, 3), (15, 12, 2)])
def test_nobody_rests_for_many_rounds_in_a_row(players, rounds, most):
    draw = draw_of(players, rounds)
    resting = [set(draw.players).difference(*tables) for tables in seat_players(draw, 1, steps=2000)]
    assert not any(set.intersection(*resting[at : at + most + 1]) for at in range(rounds - most))


def test_later_rounds_even_out_those_that_were_played():
    played = tuple(tables_of(seat_players(draw_of(23, 4), 1, steps=QUICK)))
    draw = draw_of(22, 5, played=played)
    tables = [*played, *tables_of(seat_players(draw, 2, steps=QUICK))]
    fair = fairness(draw.players, tables)
    assert (fair.most_games - fair.fewest_games, fair.seat_gap) == (1, 1)
    assert not any(23 in table for table in tables[len(played) :])


def test_a_seed_repeats_a_seating_and_progress_is_told():
    told = []
    first = seat_players(draw_of(20, 4), 5, told.append, steps=100)
    assert first == seat_players(draw_of(20, 4), 5, steps=100) != seat_players(draw_of(20, 4), 6, steps=100)
    assert told == sorted(set(told))
    assert told[-1] == 1


@pytest.mark.parametrize("verbosity", [0, 1])
def test_progress_goes_to_standard_error_even_with_no_terminal(verbosity, capsys):
    call_command("seating", "--players", 10, "--rounds", 2, "--json", verbosity=verbosity)
    out, err = capsys.readouterr()
    assert len(json.loads(out)["rounds"]) == 2
    assert ("Seating" in err) == bool(verbosity)


def test_the_command_prints_tables_rests_and_a_report(capsys):
    call_command("seating", "--players", 12, "--rounds", 1)
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    table, resting = (line.split() for line in lines if line.startswith(("Table 1", "Resting")))
    assert sorted(map(int, table[2:] + resting[1:])) == list(range(1, 13))
    assert {"Games a player: 0 to 1", "0: 21 of the pairs", "1: 45 of the pairs"} <= set(lines)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--players 9 --rounds 1", "from 10 to 500"),
        ("--players 10 --rounds 0", "from 1 to 60"),
        ("--players 20 --rounds 1 --apart 1,21", "names 21"),
        ("--players 20 --rounds 1 --apart 4,4", "different players"),
        ("--players 20 --rounds 1 --apart a,b", "different players"),
        ("--players 10 --rounds 1 --apart 1,2", "A table needs 9"),
    ],
)
def test_a_bad_request_names_its_cause(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("seating", *arguments.split())
