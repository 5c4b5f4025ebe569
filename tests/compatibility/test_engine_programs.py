"""A program written against the first release's engine and bots gets all that it got then."""

import json
import lzma
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from games import bots, engine
from games.engine import Command
from tests.compatibility.record_engine import FROZEN, MODULES, arguments

pytestmark = pytest.mark.slow

RECORD = json.loads(lzma.decompress((FROZEN / "engine-1.json.xz").read_bytes()))
every_game = pytest.mark.parametrize("game", RECORD["games"], ids=lambda game: game["name"])

# The first release believed a check that was claimed before any night, once a night had passed.
CORRECTED_BOTS = {
    ("classic 0", 98): [{"actor": 1, "verb": "suspect", "target": 10, "option": "counterclaim"}],
    ("classic 3", 121): [
        {"actor": 8, "verb": "suspect", "target": 4, "option": "nomination"},
        {"actor": 8, "verb": "nominate", "target": 4},
    ],
}


def assert_keeps(old, new, path=""):
    """Keys and attributes may be added. Nothing else may differ."""
    if isinstance(old, dict) and "()" in old:
        assert sum(needed for _, _, needed in arguments(new)) <= old["()"] <= len(arguments(new)), path
    elif isinstance(old, dict):
        for key, value in old.items():
            assert_keeps(value, new[key] if isinstance(new, dict) else getattr(new, key), f"{path}.{key}")
    elif isinstance(old, list):
        items = sorted(new) if isinstance(new, frozenset) else list(new)
        assert len(items) == len(old), path
        for index, (before, now) in enumerate(zip(old, items, strict=True)):
            assert_keeps(before, now, f"{path}[{index}]")
    else:
        assert new == old, path


@pytest.mark.parametrize("module", MODULES)
def test_every_export_takes_the_arguments_that_it_took(module):
    for name, old in RECORD["exports"][module].items():
        assert name in MODULES[module].__all__
        new = arguments(getattr(MODULES[module], name))
        in_order = [one[:2] for one in old if one[1] == "POSITIONAL_OR_KEYWORD"]
        assert [one[:2] for one in new[: len(in_order)]] == in_order, name
        assert {one[0] for one in old} <= {one[0] for one in new}, name
        assert not old or {one[0] for one in new if one[2]} <= {one[0] for one in old if one[2]}, name


def test_every_variant_has_the_attributes_that_it_had():
    assert_keeps(RECORD["variants"], engine.VARIANTS)


@every_game
def test_a_games_rules_have_the_attributes_that_they_had(game):
    state, old = engine.load_state(game["turns"][0]["position"]["state"]), json.loads(json.dumps(game["rules"]))
    rules = engine.rules_of(state)
    # The first release named the Don among the black cards even at a table that has no Don.
    for step in old["night"]["steps"] if "don" not in rules.card else ():
        for holder in (step, *step["abilities"]):
            holder |= {
                key: [card for card in holder[key] if card != "don"] for key in holder.keys() & {"roles", "finds"}
            }
    assert_keeps(old, rules)
    assert_keeps(old, engine.VARIANTS[state.variant].rules(dict(state.settings)))


def command_of(turn):
    command = msgspec.convert(turn["command"], Command)
    return replace(command, option="confirmed") if command.verb == "undo" else command


@every_game
def test_a_stored_state_plays_on_to_the_same_events_through_every_undo(game):
    turns = game["turns"]
    for start in [number for number, turn in enumerate(turns) if "position" in turn]:
        state = engine.load_state(turns[start]["position"]["state"])
        for turn in turns[start:]:
            state, events = engine.apply(state, command_of(turn), turn["now"])
            assert_keeps(turn["events"], events)
        assert state.result


def without_later_claims(view):
    """The view less the question and the remark that a seat has been able to make only since the record."""
    if not view["mine"]:
        return view
    actions = [
        action | {"options": [one for one in action["options"] if one != "my_vote"]}
        if action["verb"] == "remark"
        else action
        for action in view["mine"]["actions"]
        if action["verb"] != "ask"
    ]
    return view | {"mine": view["mine"] | {"actions": actions}}


@every_game
def test_states_views_and_bots_give_what_they_gave(game):
    for number, old in [(at, turn["position"]) for at, turn in enumerate(game["turns"]) if "position" in turn]:
        state = engine.load_state(old["state"])
        assert_keeps(old["attributes"] | {"format": state.format}, replace(state, history=()))
        for viewer, seen in old["views"]:
            view = engine.view(state, viewer)
            if view["console"] and view["console"]["undo"] and view["console"]["undo"]["erases"]:
                # Such an undo now asks first, and the view says so in the keys that always told of that.
                seen = seen | {"console": {k: v for k, v in seen["console"].items() if k not in ("undo", "actions")}}
            assert_keeps(seen, without_later_claims(view))
        seat, seen = old["views"][1]
        commands = CORRECTED_BOTS.get((game["name"], number), old["bot"])
        for view in (seen, engine.view(state, seat)):
            assert_keeps(commands, bots.decide(view, old["log"], Random(0)).commands)
