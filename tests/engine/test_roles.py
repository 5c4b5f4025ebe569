"""What every role of the registry must have."""

import dataclasses
import json
import re
from collections.abc import Mapping

import pytest
from django.utils import translation

from games import engine
from games.bots.simulation import Simulation
from games.engine.effects import Check, Question, Shoot
from games.engine.wording import Text
from games.scoresheets.export import export_sheet
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet
from games.scoresheets.telling import tell
from games.texts.words import lazily
from tests.support.processes import ROOT

PLACEHOLDERS = {
    **{field: {"player"} for field in ("button", "done", "log_no_one", "worked", "no_result", "yes", "no")},
    **{field: {"target"} for field in ("deed", "shot", "blind_shot")},
    "log": {"player", "target"},
    "told": {"seat", "target"},
    "members": {"team"},
    "announced": {"player"},
    **{field: {"player"} for field in ("notice", "won")},
}


def texts(words, field=""):
    if isinstance(words, Text):
        yield field, words
    elif isinstance(words, Mapping):
        yield from ((field, text) for text in words.values())
    elif dataclasses.is_dataclass(words):
        for one in dataclasses.fields(words):
            yield from texts(getattr(words, one.name), one.name)


def day_verbs(role):
    return {verb for verb, has in (("revenge", role.avenges), ("reveal", role.votes_revealed)) if has}


def has_its_words(role):
    for act in role.words.acts.values():
        for _, text in texts(act):
            assert set(re.findall(r"%\((\w+)\)s", text.message)) <= {"player", "target"}
            with translation.override("ru"):
                assert str(lazily(text)) != text.message, f"{text} has no Russian"
    assert set(role.words.acts) == day_verbs(role)
    assert bool(role.words.won and role.words.aim) == bool(role.goal)
    assert bool(role.words.members) == role.knows_own_kind
    for words in (
        dataclasses.replace(role.words, acts={}),
        role.side.words,
        *(power.words for power in role.all_powers),
    ):
        for field, text in texts(words):
            if field != "answer":
                assert set(re.findall(r"%\((\w+)\)s", text.message)) == PLACEHOLDERS.get(field, set()), text
            with translation.override("ru"):
                assert str(lazily(text)) != text.message, f"{text} has no Russian"
    assert role.words.call or not role.powers
    assert role.side.words.call or not role.side.powers
    for power in role.all_powers:
        ability, words = power.ability, power.words
        if check := ability.effect(Check):
            sought = [engine.SIDES[check.side]] if check.side else [engine.ROLES[card] for card in check.finds]
            assert words.no_result and all(one.words.found for one in sought)
        elif ability.effect(Question):
            assert words.answer and words.no_result
        if shot := ability.effect(Shoot):
            assert words.shot and (words.blind_shot or not shot.must_fire)


def has_its_art(role):
    assert (ROOT / f"static/img/cards/{role.key}.svg").read_text().startswith("<svg")
    icons = (ROOT / "static/img/icons.svg").read_text()
    for words in (role.side.words, *role.words.acts.values(), *(power.words for power in role.all_powers)):
        assert f'id="{words.icon}"' in icons


def bots_use_it_and_the_scoresheet_replays(role, variant):
    people = min(12, variant.people[-1])
    cards = variant.deck(people - variant.moderator_counts()[0], people)
    if variant.presets:
        cards = engine.filled_deck(variant, ["mafia", "mafia", "sheriff", *[role.key] * role.fewest], 8)
    elif role.key not in cards:
        cards = variant.deck(people, people + 1)
    assert role.key in cards
    unused = {power.ability.verb for power in role.all_powers} | day_verbs(role)
    for seed in range(20):
        game = Simulation(variant.key, seed, cards=cards)
        state = game.play()
        moves = [event.data for event in game.events if event.kind == "move" and event.data["target"]]
        unused -= {move["verb"] for move in moves if state.player(move["seat"]).role == role.key}
        unused -= {event.kind for event in game.events if event.data.get("target", True)}

        sheet, warnings = read_sheet(json.dumps(export_sheet(game.events)).encode())
        replay = Replay(sheet)
        assert not warnings and not any(replay.refused) and list(tell(replay))
        assert (replay.state.result, replay.state.answers) == (state.result, state.answers)
        assert [player.out for player in replay.state.players] == [player.out for player in state.players]
        if not unused:
            return
    raise AssertionError(f"No bot ever chose a target for {unused}.")


@pytest.mark.parametrize("key", engine.ROLES)
def test_a_role_has_its_words_its_art_a_bots_move_and_a_scoresheet(key):
    role = engine.ROLES[key]
    assert role.key == key
    has_its_words(role)
    has_its_art(role)
    variants = [variant for variant in engine.VARIANTS.values() if key in variant.roles]
    bots_use_it_and_the_scoresheet_replays(role, variants[0])


def test_every_role_file_is_in_the_registry():
    files = {path.stem for path in (ROOT / "games/engine/roles").glob("*.py")}
    assert files - {"__init__", "common"} == set(engine.ROLES)
