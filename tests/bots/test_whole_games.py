import json
from collections import Counter
from itertools import combinations
from math import prod
from random import Random

import pytest

from games import bots, engine
from games.bots.odds import chances
from games.bots.simulation import Simulation
from games.engine import VARIANTS, Command

TABLES = [
    ("classic", {}, None),
    ("classic", {"first_day": "lift_only"}, None),
    ("classic", {"first_day": "no_vote"}, None),
    ("city", {}, None),
    ("city", {"first_night_shot": False, "reveal_roles": True, "keep_night_steps": True}, None),
    ("club", {}, VARIANTS["club"].deck(7, 8)),
    ("club", {}, VARIANTS["club"].deck(16, 17)),
    ("club", {}, ["citizen"] * 5 + ["mafia", "maniac"]),
    ("party", {}, VARIANTS["party"].deck(5, 6)),
    ("party", {"god": "automatic"}, VARIANTS["party"].deck(20, 20)),
]


def meddle(game, rng):
    """What people do to a game: any claim at all, a shout, and now and then walking out."""
    for seat in game.state.seats():
        actions = [a for a in engine.legal_actions(game.state, seat) if a.verb != "pass"]
        if actions and rng.random() < (0.02 if actions[0].verb == "shout" else 0.3):
            action = rng.choice(actions)
            option = rng.choice(action.options) if action.options else None
            if action.several:
                targets = tuple(rng.sample(action.targets, action.several[0]))
                game.apply(Command(seat, action.verb, targets=targets, option=option))
            else:
                game.apply(Command(seat, action.verb, rng.choice(action.targets or [None]), option=option))
    if not game.state.result and rng.random() < 0.01:
        game.apply(Command(rng.choice(game.state.living()), "leave"))


@pytest.mark.parametrize("meddled", [False, True])
@pytest.mark.parametrize(("variant", "settings", "cards"), TABLES)
def test_bots_play_only_legal_moves_never_shout_and_soon_stop_asking(variant, settings, cards, meddled):
    for seed in range(3):
        asked, rng = Counter(), Random(seed)

        def watched(view, log, rng, asked=asked):
            turn = bots.decide(view, log, rng)
            asked[view["step"]["token"], view["mine"]["seat"]] += 1
            assert all(command.actor == view["mine"]["seat"] and command.verb != "shout" for command in turn.commands)
            return turn

        game = Simulation(variant, seed, settings=settings, cards=cards, decide=watched)
        while not game.state.result:
            if meddled:
                meddle(game, rng)
            if not game.state.result:
                game.play_step()
        assert max(asked.values()) <= 2


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_card_with_a_night_action_uses_it_and_every_bot_speaks_before_its_time_is_up(variant):
    cards = VARIANTS[variant].deck(12, 12) if variant == "club" else None
    cards = cards or VARIANTS[variant].deck(10, 10)
    acted = set()
    for seed in range(6):
        game = Simulation(variant, seed, cards=cards)
        state = game.play()
        acted |= {state.player(e.data["seat"]).role for e in game.events if e.kind == "move" and e.data["target"]}
        for event, following in zip(game.events, game.events[1:], strict=False):
            if event.kind == "speech":
                assert (following.kind, following.data["seat"]) == ("claim", event.data["seat"])
                assert 1000 <= following.at - event.at <= 3000
    assert acted == {card for card in cards if engine.ROLES[card].all_powers}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_decision_follows_from_the_view_and_log_as_a_socket_would_send_them(variant):
    def twice(view, log, rng):
        sent, seed = json.dumps([view, log]), rng.random()
        turn = bots.decide(view, log, Random(seed))
        assert json.dumps([view, log]) == sent
        assert bots.decide(*json.loads(sent), Random(seed)) == turn
        return turn

    assert Simulation(variant, 1, decide=twice).play().result


def test_the_simulation_gives_a_bot_its_own_view_and_log_and_no_more():
    def checked(view, log, rng):
        seat = view["mine"]["seat"]
        assert (view, log) == (engine.view(game.state, seat), engine.log_for(seat, game.events, over=False))
        return bots.decide(view, log, rng)

    game = Simulation("city", 2, decide=checked)
    assert game.play().result


@pytest.mark.parametrize("certain", [(), (0,), (5,), (0, 1, 6)])
def test_the_chance_of_each_seat_equals_a_count_of_all_teams(certain):
    rng = Random(5)
    seats = [(rng.random(), rng.random()) for _ in range(7)] + [(1.0, 0.0)]
    for index in certain:
        seats[index] = 0.0, 2.0
    teams = {
        team: prod(weights[index in team] for index, weights in enumerate(seats))
        for team in combinations(range(8), 3)
        if sum(index < 5 for index in team) in (1, 2)
    }
    total, shares = chances(seats[:5], seats[5:], 3, range(1, 3))
    assert total == pytest.approx(sum(teams.values()))
    assert shares == pytest.approx([sum(w for team, w in teams.items() if i in team) / total for i in range(8)])
