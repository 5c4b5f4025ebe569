"""Tests that test_new_role.py runs in a copy of the project that has a Squire."""

import json

import pytest

from games import engine
from games.engine import MODERATOR
from games.forms.deck import DeckForm
from games.models import Table
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet
from games.scoresheets.telling import tell
from games.texts import words
from tests.engine.positions import Game
from tests.engine.test_roles import bots_use_it_and_the_scoresheet_replays
from tests.secrecy import checks

CLUB = ["citizen"] * 3 + ["squire", "doctor", "sheriff", "mafia", "don"]
every_variant = pytest.mark.parametrize("variant", engine.VARIANTS)


def test_the_moderator_calls_the_squire_enters_the_choice_and_previews_it():
    game = Game("club", CLUB).until("night", "mafia").do(MODERATOR, "shoot", 1).until("night", "squire")
    assert [(call["verb"], call["seat"]) for call in game.console["calls"]] == [("guard", 4)]
    assert game.refusal(MODERATOR, "guard", 4, seat=4) == "own_seat"
    preview = game.do(MODERATOR, "guard", 1, seat=4).next().console["preview"]
    assert (preview["out"], preview["worked"]) == ((4,), ({"source": 4, "verb": "guard", "target": 1},))
    assert game.do(MODERATOR, "heal", 4, seat=5).console["preview"]["out"] == ()
    assert game.do(MODERATOR, "strike", seat=4, option="guard").next().out == {1: "killed"}


@every_variant
def test_every_variant_deals_it_and_bots_play_it(variant):
    bots_use_it_and_the_scoresheet_replays(engine.ROLES["squire"], engine.VARIANTS[variant])


def test_a_written_scoresheet_takes_its_verb_and_tells_it_in_its_words():
    night = {"phase": "night", "moves": [[7, "shoot", 1], [4, "guard", 1]]}
    sheet = {"format": 1, "variant": "club", "roles": CLUB, "phases": [night]}
    replay = Replay(read_sheet(json.dumps(sheet).encode())[0])
    assert replay.report()["phases"][0]["out"] == [4]
    assert "  4 (Squire) guarded 1 (Citizen)." in tell(replay)


def test_the_deck_editor_offers_one():
    field = DeckForm(Table(variant="club"), 10).fields["squire"]
    assert (field.label, field.widget.attrs["max"]) == (words.ROLES["squire"], 1)


@every_variant
def test_the_secrecy_searches_cover_it(variant):
    assert "guard" in checks.NIGHT_VERBS
    checks.changed_secrets_change_nothing(variant, 2)
    checks.events_reach_only_those_who_may_know(variant, 3)
    checks.twin_nights_look_alike(variant, 3)
