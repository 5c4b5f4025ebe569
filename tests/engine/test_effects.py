"""Nights, teams and limits of Custom's cards, which play under any variant's rules."""

import pytest

from games import engine
from games.bots.simulation import Simulation
from games.engine import MODERATOR, Refusal
from games.engine.variants.parts import check_deck
from tests.engine import other_roles
from tests.engine.positions import Game


@pytest.fixture(autouse=True)
def more_roles(monkeypatch):
    other_roles.install(monkeypatch)


def table(*named, variant="party", **settings):
    """The named cards sit from seat 1, and plain ones fill twelve seats."""
    plain = engine.VARIANTS[variant].roles[0]
    return Game(variant, [*named, *[plain] * (12 - len(named))], **settings)


def night(game, *moves):
    game.until("night")
    for move in moves:
        game.do(*move)
    return game.until("morning")


def answers(game, seat):
    return [answer["result"] for answer in game.mine(seat)["answers"]]


def test_a_town_role_that_shoots_kills():
    assert night(table("mafia", "vigilante"), (1, "shoot", 5), (2, "shoot", 6)).out == {5: "killed", 6: "killed"}


def test_a_shot_that_need_not_be_fired_never_goes_blind():
    game = table("mafia", "vigilante", variant="city").until("night", "mafia").do(1, "shoot", 5)
    assert game.until("morning").out == {5: "killed"}


def test_an_ability_ends_after_its_nights_and_no_one_does_not_count():
    game = table("mafia", "vigilante")
    for target in (5, None, 6):
        night(game, (2, "shoot", target))
    assert game.until("night").refusal(2, "shoot") == "not_now"
    assert game.verbs(2) == {"hunch"}


def test_any_ability_can_be_barred_from_the_same_seat_two_nights_running():
    game = night(table("mafia", "jailer"), (2, "jail", 5))
    assert game.until("night").refusal(2, "jail", 5) == "twice_running"
    night(night(game), (2, "jail", 5))


def test_every_ability_of_a_step_is_offered_and_remembered():
    game = table("consigliere", "doctor").until("night")
    assert game.verbs(1) == {"shoot", "inspect"}
    game.do(1, "shoot", 5).do(1, "inspect", 2)
    assert game.mine(1)["choices"] == [{"verb": "shoot", "target": 5}, {"verb": "inspect", "target": 2}]
    assert (game.until("morning").out, answers(game, 1)) == ({5: "killed"}, ["doctor"])


def test_partners_see_a_black_players_pick_and_not_their_own_ability():
    game = table("consigliere", "mafia").until("night").do(1, "shoot", 5).do(1, "inspect", 6)
    assert [move["verb"] for move in game.log("move", 2)] == ["shoot"]


def test_blocks_take_effect_together_and_cannot_be_blocked():
    game = night(
        table("consort", "jailer", "police"), (2, "jail", 1), (1, "block", 3), (1, "shoot", 5), (3, "check", 1)
    )
    assert (game.out, answers(game, 3)) == ({}, [None])


def test_every_act_that_blocked_or_saved_is_named_when_two_fall_on_one_seat():
    moves = [(1, "shoot", 5), (1, "block", 5), (2, "jail", 5), (3, "heal", 5)]
    (record,) = night(table("consort", "jailer", "doctor"), *moves).log("night", MODERATOR)
    assert sorted(act["verb"] for act in record["worked"]) == ["block", "heal", "jail"]


def test_a_guard_takes_the_shot_unless_its_target_is_protected():
    cards, moves = ("mafia", "bodyguard", "doctor"), [(1, "shoot", 5), (2, "guard", 5)]
    assert night(table(*cards), *moves).out == {2: "killed"}
    assert night(table(*cards), *moves, (3, "heal", 5)).out == night(table(*cards), *moves, (3, "heal", 2)).out == {}


def test_a_vest_stops_the_shots_of_one_night():
    game = night(table("mafia", "bulletproof", "vigilante"), (1, "shoot", 2), (3, "shoot", 2))
    assert (game.out, night(game, (1, "shoot", 2)).out) == ({}, {2: "killed"})


def test_a_check_goes_by_how_a_card_reads_tonight():
    game = night(table("framer", "police", "miller"), (1, "frame", 5), (2, "check", 5))
    assert answers(night(night(game, (2, "check", 5)), (2, "check", 3)), 2) == [True, False, True]


def test_only_the_shooters_pick_is_a_visit():
    moves = [(1, "shoot", 6), (2, "shoot", 6), (3, "track", 1), (4, "watch", 6), (5, "heal", 6)]
    game = night(table("mafia", "mafia", "tracker", "watcher", "doctor"), *moves)
    assert (answers(game, 3), answers(game, 4)) == ([()], [(2, 5)])
    assert engine.load_state(engine.dump_state(game.state)) == game.state


def test_those_who_know_their_own_kind_know_nobody_else():
    game = table("mafia", "mason", "mason").next()
    assert [game.mine(seat)["team"] for seat in (1, 2, 4)] == [[(1, "mafia")], [(2, "mason"), (3, "mason")], []]
    assert [event["of"] for event in game.log("team", 2)] == ["mason"]


def test_each_team_meets_apart():
    game = (
        table("mafia", "don", "cultist", "cultist", variant="classic").until("meeting").do(3, "remark", option="agree")
    )
    links = engine.media_links(game.state, [(seat, seat) for seat in game.state.seats()])
    assert {link[:2] for link in links} == {(1, 2), (2, 1), (3, 4), (4, 3)}
    assert (game.mine(4)["chat"], len(game.log("claim", 4)), game.log("claim", 1)) == ("cult", 1, [])


def test_a_game_can_have_winners_on_several_sides():
    game = table("mafia", "jester", "survivor", "survivor").until("ballot").vote({2: [1]}).until("night")
    game.do(MODERATOR, "remove", 4).do(MODERATOR, "remove", 1)
    assert (game.state.result, game.view()["game"]["winners"]) == ("town", [2, 3, *range(5, 13)])


def test_a_deck_keeps_to_each_roles_own_count():
    check_deck(["mafia", "mason", "mason", "citizen"])
    for deck, reason in ((["mason"], "too_few_of_card"), (["miller"] * 2, "one_of_each")):
        with pytest.raises(Refusal, match=reason):
            check_deck(["mafia", "citizen", *deck])


@pytest.mark.slow
@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_bots_use_every_ability_from_its_hint_alone(variant):
    named = ("jailer", "bodyguard", "vigilante", "tracker", "watcher", "consort", "framer", "consigliere", "silencer")
    cards = [*named, "bulletproof", "hunter", "mayor", "mason", "mason", "miller", "jester", "cultist", "police"]
    unused = {(key, power.ability.verb) for key in named for power in engine.ROLES[key].all_powers}
    for seed in range(6):
        game = Simulation(variant, seed, cards=cards)
        state = game.play()
        moves = [event.data for event in game.events if event.kind == "move" and event.data["target"]]
        unused -= {(state.player(move["seat"]).role, move["verb"]) for move in moves}
        if not unused:
            break
    assert not unused
