"""Bots at tables that the four usual decks never give."""

import dataclasses
from random import Random

import pytest

from games import bots, engine
from games.bots.beliefs import Beliefs
from games.bots.record import Record
from games.bots.seat import Seat
from games.bots.simulation import Simulation
from games.engine.rules import Day, Night, NightStep, Rules, Vote
from games.engine.variants.parts import with_roles
from tests.bots.tables import Table

OPEN = Rules(Night((NightStep("everyone", 30, ()),), "most_picks"), Day(60, speeches=False), Vote("nobody", 30))


@pytest.fixture
def any_deck(monkeypatch):
    """A variant whose rules know no card but those dealt."""
    rules = with_roles(OPEN, ["citizen"])
    variant = dataclasses.replace(engine.VARIANTS["party"], roles=("citizen",), rules=lambda settings: rules)
    monkeypatch.setitem(engine.VARIANTS, "party", variant)


@pytest.mark.parametrize(
    "named",
    [("mafia", "doctor"), ("mafia", "don", "sheriff", "police"), ("mafia", "police", "police"), ("maniac", "doctor")],
)
def test_bots_play_with_no_investigator_with_two_or_with_no_black_team(named, any_deck):
    cards = [*named, *["citizen"] * 5]
    results = {Simulation("party", seed, cards=cards).play().result for seed in range(8)}
    assert "town" in results


@pytest.mark.parametrize(("second", "believed"), [("sheriff", True), ("citizen", False)])
def test_two_claimants_are_both_believed_only_where_the_deck_has_two_investigators(second, believed):
    table = Table("party", cards=["police", second, "mafia", "mafia", *["citizen"] * 6]).until("discussion")
    table.do(1, "claim_red", 6)
    table.do(2, "claim_red", 7)
    view, log = table.knowledge(5)
    me = Seat(view)
    assert (min(Beliefs(me, Record(me, log)).credit.values()) > 0.6) == believed


def test_where_the_team_cannot_talk_a_bot_leaves_a_person_time_to_pick_and_follows():
    table = Table("city", audio_meeting=False).until("night", key="mafia")
    assert bots.delay(table.knowledge(12)[0], Random(0)) > 9
    table.do(10, "shoot", 3)
    assert table.ask(12).commands[0].target == 3
