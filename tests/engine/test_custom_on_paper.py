"""Random sheets over random decks, legal moves and others, give the report that the rules give on paper."""

import json
import random

import pytest

from games import engine
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet
from tests.engine.custom_on_paper import OWN_VERB, Paper, verbs_of
from tests.engine.random_games import random_deck


def random_night(rng, paper):
    """Most moves go to a few seats, so that they meet."""
    crowded = rng.sample(sorted(paper.living), min(len(paper.living), rng.randint(2, 5)))
    able = [(seat, verb) for seat, card in paper.card.items() for verb in verbs_of(card)]
    moves = [
        [seat, verb, rng.choice([*crowded, *crowded, seat, None, paper.last_night.get((seat, verb))])]
        for seat, verb in [
            *able,
            *rng.choices(able, k=3),
            (rng.choice(list(paper.card)), rng.choice([*OWN_VERB.values()])),
        ]
        if rng.random() < 0.8
    ]
    rng.shuffle(moves)
    return {"phase": "night", "moves": moves}


def random_day(rng, paper):
    seats, ballot = list(paper.card), {}
    keys = [*rng.sample(sorted(paper.living), 2), rng.choice(seats), "none"]
    for seat in rng.sample(seats, rng.choice([0, 2, 4, len(seats)])) + rng.choices(seats, k=rng.randrange(3)):
        ballot.setdefault(str(rng.choice(keys)), []).append(seat)
    reveals = [seat for seat in seats if rng.random() < (0.5 if paper.card[seat] == "mayor" else 0.02)]
    return {"phase": "day", "reveals": reveals, "ballots": [ballot]}


def in_any_order(report, keys):
    return {key: sorted(report[key], key=json.dumps) for key in keys}


def compare(number):
    """The result of game `number`, on which both must agree."""
    rng = random.Random(number)
    roles = list(random_deck(rng, engine.VARIANTS["custom"], rng.randint(4, 20)))
    rng.shuffle(roles)
    settings = {"tie": rng.choice(["nobody", "all"]), "reveal_roles": rng.random() < 0.5}
    paper, phases, due = Paper(roles, settings), [], []
    while not paper.winner:
        write, play = (random_day, paper.day) if len(phases) % 2 else (random_night, paper.night)
        phases.append(write(rng, paper) | {"revenge": rng.choice([None, *paper.card])})
        due.append(play(phases[-1]))

    sheet = json.dumps({"format": 1, "variant": "custom", "settings": settings, "roles": roles, "phases": phases})
    report = Replay(read_sheet(sheet.encode())[0]).report()
    for got, expected in zip(report["phases"], due, strict=True):
        assert in_any_order(got, expected) == in_any_order(expected, expected), sheet
    assert (report["winner"], report["winners"]) == (paper.winner, paper.winners()), sheet
    return paper.winner


def test_the_engine_agrees_with_the_paper():
    assert {compare(number) for number in range(80)} >= {"town", "mafia", "maniac"}


@pytest.mark.slow
def test_it_agrees_over_many_games():
    assert {compare(number) for number in range(80, 600)} == {"town", "mafia", "maniac", "draw"}
