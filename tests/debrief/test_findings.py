"""What the debrief finds in a finished game's events."""

import msgspec
import pytest

from games import engine
from games.bots.simulation import Simulation
from games.debrief import (
    Call,
    Finished,
    Lie,
    Look,
    best_hidden,
    calls_of,
    lies_in,
    looks_by_day,
    most_wronged,
    turning_point,
)
from tests.engine import random_games
from tests.engine.positions import DECKS, Game

SHERIFF, DON = 7, 8


def chart(events):
    game = Finished(events)
    return looks_by_day(game.public_log, game.cards, game.rules)


def turn_of(events):
    return turning_point(Finished(events), chart(events))


def dealt(variant="classic", roles=None, **settings):
    game = Game(variant, roles, **settings)
    for seat in game.state.seats():
        game.do(seat, "pick", seat)
    return game


def second_day(roles=DECKS["classic"], checked=9, plan=(1,)):
    """Seat 1 was shot, and the Sheriff has checked a seat."""
    game = dealt(roles=roles)
    black = [seat for seat, card in enumerate(roles, 1) if card in ("mafia", "don")]
    game.until("meeting").do(black[0], "plan", targets=plan).until("night", "shot")
    for seat in black:
        game.do(seat, "shoot", 1)
    return game.until("night", "checks").do(roles.index("sheriff") + 1, "check", checked).until("speech", round=2)


def speak(game, seat, *lines):
    game.until("speech", seat)
    for verb, what in lines:
        game.do(seat, verb, option=what) if isinstance(what, str) else game.do(seat, verb, what)
    return game


def finish(game):
    """The black team walk out, one by one."""
    for seat, card in game.state.living_cards().items():
        if card in ("mafia", "don") and not game.state.result:
            game.leave(seat)
    return Finished(game.events)


def a_duel(game, accused=9):
    speak(game, 7, ("claim_black", accused), ("nominate", accused))
    speak(game, 8, ("claim_black", 3), ("nominate", 3))
    game.until("ballot").vote({accused: [2, 3, 4, 5, 7], 3: [8, 10]}).until("dusk")
    finish(game)
    return game.events


def test_two_games_that_differ_only_in_secrets_give_the_same_chart():
    other_deck = ["civilian", "don", "mafia", "civilian", "civilian", "mafia", "civilian", "sheriff", *["civilian"] * 2]
    one, other = a_duel(second_day()), a_duel(second_day(other_deck, checked=3, plan=(4, 5)))
    assert Finished(one).roles != Finished(other).roles
    assert chart(one) == chart(other)
    first, second = chart(one)
    assert first.chances == pytest.approx(dict.fromkeys(range(1, 11), 0.3))
    assert 1 not in second.chances
    assert min(second.chances[7], second.chances[8]) > second.chances[6]
    assert chart(a_duel(second_day(), accused=6)) != chart(one)


@pytest.mark.slow
@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_any_game_has_a_debrief_whose_chart_needs_no_secret(variant):
    bots = Simulation(variant, 1)
    bots.play()
    for events in [bots.events, *(played.events for played in random_games.games(variant, 6))]:
        if not Finished.was_played(events):
            continue
        game, public = Finished(events), [event for event in engine.standing(events) if event.audience is None]
        blind = [
            msgspec.structs.replace(event, data=event.data | {"roles": event.data["roles"][::-1]})
            if event.kind == "result"
            else event
            for event in public
        ]
        assert chart(blind) == chart(events)
        assert all(0 <= chance <= 1 for look in chart(events) for chance in look.chances.values())
        assert (turn_of(events) is None) == (game.result in ("draw", "void"))
        assert all(call.target != 0 for seat in game.roles for call in calls_of(game, seat))
        assert all(lie.card != game.roles[lie.seat] for lie in lies_in(game))


def test_a_lie_is_what_its_teller_knew_to_be_untrue():
    game = second_day()
    speak(game, 2, ("claim_role", "civilian"), ("suspect", 3), ("trust", 9), ("remark", "innocent"))
    speak(game, 3, ("claim_role", "sheriff"))
    speak(game, SHERIFF, ("claim_role", "sheriff"), ("claim_black", 9), ("claim_red", 9), ("claim_black", 10))
    speak(game, DON, ("claim_red", 2), ("claim_red", 2), ("trust", 9), ("trust", 2), ("remark", "innocent"))
    assert lies_in(finish(game)) == [
        Lie(2, 3, "card", card="sheriff"),
        Lie(2, SHERIFF, "reversed_red", 9),
        Lie(2, SHERIFF, "invented_black", 10),
        Lie(2, DON, "invented_red", 2),
        Lie(2, DON, "vouched", 9),
        Lie(2, DON, "innocent"),
    ]


def test_votes_and_opinions_are_held_against_the_cards():
    game = second_day()
    speak(game, 2, ("suspect", 3), ("suspect", 3), ("trust", 4), ("trust", 10), ("nominate", 9))
    speak(game, DON, ("suspect", 3), ("nominate", 3))
    done = finish(game.until("ballot").vote({9: [2, 3, 4, 5, 7, DON], 3: [10]}))
    assert calls_of(done, 2) == [
        Call(2, "suspect", 3, right=False),
        Call(2, "trust", 4, right=True),
        Call(2, "trust", 10, right=False),
        Call(2, "nomination", 9, right=True),
        Call(2, "vote", 9, right=True),
    ]
    assert calls_of(done, DON) == [Call(2, "vote", 9, right=False)]
    assert calls_of(done, 6) == [], "a vote that was not cast is nobody's call"


def test_in_custom_a_misled_check_is_no_lie_and_a_vote_for_no_one_is_neither_right_nor_wrong():
    game = dealt("custom", ["sheriff", "miller", "jester", "survivor", "civilian", "civilian", "mafia"])
    game.until("night").do(1, "check", 2).until("discussion").do(1, "claim_black", 2).do(2, "remark", option="innocent")
    game.until("ballot").vote({3: [1, 2, 4], None: [5]})
    game.until("ballot").vote({7: [1, 2, 4, 5]})
    done = Finished(game.events)
    assert engine.winners(game.state) == [1, 2, 3, 4, 5, 6]
    assert lies_in(done) == []
    assert calls_of(done, 5) == [Call(1, "vote", None, right=None), Call(2, "vote", 7, right=True)]
    assert calls_of(done, 1)[0] == Call(1, "vote", 3, right=False)


def test_the_turn_is_the_largest_gain_that_the_winners_kept_and_not_the_last_blow():
    game = dealt("custom", ["sheriff", *["civilian"] * 6, "mafia", "mafia"])
    for victim, voted in ((2, 3), (4, 8), (5, 9)):
        game.until("night").do(9, "shoot", victim).until("ballot").vote({voted: [1, 6, 7]})
    turn = turn_of(game.events)
    assert (game.state.result, turn.round, turn.kind, turn.seats, turn.living) == (
        "town",
        2,
        "vote",
        [8],
        [1, 5, 6, 7, 9],
    )


def test_a_check_that_exposes_the_mafia_can_be_the_turn():
    game = dealt("custom", ["sheriff", *["civilian"] * 6, "mafia", "mafia"], reveal_roles=False)
    game.until("night").do(1, "check", 8).do(9, "shoot", 2).until("ballot").next()
    game.until("night").do(1, "check", 9).until("discussion").do(1, "claim_black", 8).do(1, "claim_black", 9)
    for voted in (8, 9):
        game.until("ballot").vote({voted: [1, 6, 7]})
    turn = turn_of(game.events)
    assert (turn.round, turn.kind, turn.seats) == (2, "true_check", [1])
    assert turn.checks == [(1, 8, True), (1, 9, True)]


def test_a_check_that_the_sheriff_made_up_is_not_called_true():
    game = dealt("custom", ["sheriff", *["civilian"] * 6, "mafia", "mafia"], reveal_roles=False)
    game.until("night").do(9, "shoot", 2).until("ballot").next()
    game.until("night").until("discussion").do(1, "claim_black", 8).do(1, "claim_black", 9)
    for voted in (8, 9):
        game.until("ballot").vote({voted: [1, 6, 7]})
    turn = turn_of(game.events)
    assert (turn.round, turn.kind, turn.seats) == (2, "false_check", [1])


@pytest.mark.parametrize("verb", ["claim_black", "claim_red"])
def test_whoever_has_seen_a_lone_killers_card_may_call_it_black_or_red(verb):
    game = dealt("custom", ["consigliere", "mafia", "maniac", *["civilian"] * 6])
    game.until("night").do(1, "inspect", 3).until("discussion").do(1, verb, 3).do(1, verb, 4)
    for seat in (1, 2, 3):
        game.leave(seat)
    assert [lie.target for lie in lies_in(Finished(game.events))] == [4]


def test_only_a_seat_that_stands_out_is_named_beside_the_chart():
    game = dealt("custom", ["mafia", "mafia", "maniac", *["civilian"] * 5]).until("night")
    for seat in (1, 2, 3):
        game.leave(seat)
    done = Finished(game.events)

    def named(*chances):
        looks = [Look(1, dict(enumerate(chances, 1)))]
        return [one and (one.seat, one.percent) for one in (best_hidden(done, looks), most_wronged(done, looks))]

    assert named(0.6, 0.2, 0.5, 0.7) == [(2, 20), (4, 70)]
    assert named(0.25, 0.25, 0.25, 0.25) == named(0.5, 0.5, 0.5, 0.5) == [None, None]
    assert named(0.6, 0.55, 0.8, 0.05) == [None, None], "both looked black, and the Maniac was worth suspecting"


def test_a_game_whose_settings_are_no_longer_offered_still_has_a_debrief():
    start, *rest = events = a_duel(second_day())
    older = msgspec.structs.replace(start, data=start.data | {"settings": {"withdrawn": True}})
    assert chart([older, *rest]) == chart(events)
