"""Programs that derive a variant of their own in the ways that the first release allowed."""

import json
from dataclasses import replace

import pytest

from games import engine
from tests.engine.positions import DECKS, Game

CLASSIC = engine.VARIANTS["classic"]


@pytest.fixture
def deal(monkeypatch):
    def deal(cards=DECKS["classic"], **changes):
        monkeypatch.setitem(engine.VARIANTS, "own", replace(CLASSIC, key="own", **changes))
        return Game("own", cards)

    return deal


def quick(settings):
    rules = CLASSIC.rules(settings)
    return replace(
        rules,
        night=replace(rules.night, steps=(replace(rules.night.steps[0], seconds=3),)),
        day=replace(rules.day, seconds=20),
        vote=replace(rules.vote, seconds=5),
        reveals=rules.reveals | {"left"},
    )


def test_changed_rules_are_stored_and_played(deal):
    game = deal(rules=quick).until("speech").leave(5)
    game.state = engine.load_state(engine.dump_state(game.state))
    assert (game.state.step.seconds, game.view()["seats"][4]["role"]) == (20, "civilian")
    assert [step for step in game.until("dusk").rest_of_phase() if step[0] == "night"] == [("night", "shot", 3)]


def test_a_variant_may_be_given_lists(deal):
    assert deal(roles=list(CLASSIC.roles), settings=list(CLASSIC.settings)).until("speech").state.round == 1


def test_a_card_that_a_variant_lists_and_its_rules_leave_out_is_played(deal):
    game = deal(["doctor", *DECKS["classic"][1:]], roles=(*CLASSIC.roles, "doctor"))
    assert game.until("night", "doctor").verbs(1) == {"heal"}


def test_a_state_of_format_1_plays_a_programs_own_variant_by_its_key(deal):
    game = deal(rules=quick).until("speech")
    stored = json.loads(engine.dump_state(game.state)) | {"format": 1}
    del stored["setup"], stored["online"]
    game.state = engine.load_state(json.dumps(stored))
    assert (1, 2, "audio") in engine.media_links(game.state, [(1, 1), (2, 2)])
    assert game.next().state.step.seconds == 20
