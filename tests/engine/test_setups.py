"""What a game stores of its rules, which rules are refused, and where and by whom they can be played."""

import dataclasses
import json

import pytest
from msgspec.structs import replace

from games import engine
from games.bots.simulation import Simulation
from games.engine import MODERATOR, Refusal, UnreadableStateError
from games.engine.abilities import Limits
from games.engine.effects import Track
from games.engine.moderator import moderator_actions
from games.engine.playable import TAKEN_VERBS
from games.engine.rules import NightStep
from games.engine.steps import STEPS
from games.engine.variants import parts
from tests.engine import random_games
from tests.engine.positions import DECKS, Game

CLUB = engine.setup_for(engine.VARIANTS["club"], {})


def edit(monkeypatch, key, change):
    variant = engine.VARIANTS[key]
    edited = dataclasses.replace(variant, rules=lambda settings: change(variant.rules(settings)))
    monkeypatch.setitem(engine.VARIANTS, key, edited)


def with_steps(rules, *steps):
    return replace(rules, night=replace(rules.night, steps=steps))


def test_a_stored_game_plays_on_when_its_variant_and_its_role_are_gone(monkeypatch):
    game = Simulation("city", 1)
    while game.state.step.key != "seductress":
        game.play_step()
    stored = engine.dump_state(game.state)
    monkeypatch.delitem(engine.VARIANTS, "city")
    monkeypatch.delitem(engine.ROLES, "seductress")
    game.state = engine.load_state(stored)
    assert game.play().result
    assert any(event.data.get("verb") == "block" for event in game.events)


def test_a_state_of_format_1_gets_the_rules_of_its_day_and_so_do_those_in_its_history(monkeypatch):
    game = Game("club").until("night", "doctor").do(5, "heal", 1).until("night", "doctor", round=2).next()
    stored = json.loads(engine.dump_state(game.state))
    for state in (stored, *(point["state"] for point in stored["history"])):
        state.pop("setup", None)
        state["format"] = 1
        for player in state["players"]:
            for use in player.pop("uses", ()):
                player["last_target"] = use["last"]
    edit(monkeypatch, "club", lambda rules: with_steps(rules))
    game.state = engine.load_state(json.dumps(stored))
    assert game.undo().refusal(5, "heal", 1) == "twice_running"
    assert game.state.format == engine.load_state(engine.dump_state(game.state)).format == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"format": 99, "players": "any"}', "format 99"), ('{"format": 1}', "format 1"), ("{}", "format"), ("[", "")],
)
def test_the_format_number_is_read_before_anything_else(text, cause):
    with pytest.raises(UnreadableStateError, match=cause or None):
        engine.load_state(text)


def test_an_unknown_card_is_refused_and_never_counts_as_town():
    for attempt in (lambda: engine.side_of("wizard"), lambda: Game("club", ["wizard", *DECKS["club"]])):
        with pytest.raises(Refusal, match="unknown_card"):
            attempt()


def test_a_variant_can_tighten_a_limit_and_never_loosen_one():
    (block,) = parts.abilities("lover", Limits(own_seat=3, nights=2))
    assert block.limits == Limits(own_seat=0, nights=2, twice_running=False)


def heal(**changes):
    return NightStep("other", 15, (replace(parts.abilities("doctor")[0], **changes),))


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ((parts.wake("doctor"), parts.wake("doctor")), "one key"),
        ((parts.wake("doctor"), heal()), "twice"),
        ((replace(heal(), seconds=0),), "no time"),
        ((heal(verb="vote"),), "engine's own verbs"),
        ((heal(effects=()),), "needs an effect"),
        ((heal(cards=("police",)),), "not in the game"),
        ((heal(limits=Limits(teammates=False)),), "does not know"),
        ((parts.wake("sheriff", signalled=True), parts.wake("lover")), "signalled before it"),
        ((replace(heal(effects=(Track(),)), signalled=True),), "before dawn"),
    ],
)
def test_a_setup_that_cannot_be_played_is_refused_when_it_is_built(steps, fault):
    with pytest.raises(Refusal, match="unplayable") as refused:
        parts.with_roles(with_steps(CLUB, *steps), ())
    assert fault in refused.value.details["fault"]


def test_no_ability_can_take_a_verb_that_the_engine_has():
    offered = {action.verb for action in moderator_actions(Game("club").nominate(1).state)}
    assert offered | {verb for kind in STEPS.values() for verb in kind.verbs} <= TAKEN_VERBS


def elsewhere(monkeypatch, key, **choices):
    monkeypatch.setitem(engine.VARIANTS, key, engine.VARIANTS[key].played(**choices))


def test_rules_that_need_a_moderator_are_refused_without_one(monkeypatch):
    elsewhere(monkeypatch, "club", online=False, moderator=None)
    with pytest.raises(Refusal, match="unplayable"):
        Game("club")


def test_classic_can_have_a_judge_in_a_room(monkeypatch):
    elsewhere(monkeypatch, "classic", online=False, moderator="creator")
    assert len(engine.choose_deck(engine.VARIANTS["classic"], 10, 11)) == 10
    game = Game("classic").until("meeting").wait(600)
    assert (game.step[0], engine.media_links(game.state, [(8, 8), (9, 9)])) == ("meeting", set())
    game.until("night", "shot").do(MODERATOR, "shoot", 1).until("best_move").do(MODERATOR, "foul", 2)
    assert (game.out, game.state.player(2).fouls) == ({1: "killed"}, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "online", "moderator"),
    [
        ("classic", False, "creator"),
        ("classic", False, None),
        ("city", False, "creator"),
        ("city", True, "creator"),
        ("club", True, "creator"),
        ("party", True, None),
    ],
)
def test_random_games_end_in_any_place_and_under_any_moderator(key, online, moderator, monkeypatch):
    elsewhere(monkeypatch, key, online=online, moderator=moderator)
    for number in range(4):
        game = random_games.played.__wrapped__(key, number)
        assert all(engine.view(turn.after, MODERATOR)["game"]["online"] == online for turn in game.turns)
        assert game.end.result


def test_an_open_discussion_online_gives_the_living_voice_chat_and_phrases(monkeypatch):
    elsewhere(monkeypatch, "party", online=True, moderator=None)
    game = Game("party").until("morning").leave(1).until("discussion")
    links = engine.media_links(game.state, [(seat, seat) for seat in game.state.seats()])
    assert {sender for sender, receiver, track in links if (receiver, track) == (2, "audio")} == set(range(3, 9))
    assert (game.mine(2)["chat"], "suspect" in game.verbs(2), game.verbs(1)) == ("table", True, set())


def test_a_check_finds_a_card_that_joins_the_game_later():
    night = engine.setup_for(engine.VARIANTS["city"], {}, ["sheriff"]).night
    assert night.ability("don", "check").finds == {"commissioner", "sheriff"}
