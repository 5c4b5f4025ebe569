import pytest

from games import engine
from games.engine.state import Player, State
from tests.engine.random_games import games, played
from tests.secrecy import checks, plants
from tests.secrecy.disclosures import PUBLIC_FIELDS, SECRET_FIELDS

every_variant = pytest.mark.parametrize(
    "variant", [*engine.VARIANTS, pytest.param("classic:moderated", marks=pytest.mark.slow)]
)


def test_every_stored_field_is_judged_public_or_secret():
    assert {*State.__struct_fields__, *Player.__struct_fields__} == PUBLIC_FIELDS ^ SECRET_FIELDS


@every_variant
def test_changing_what_a_viewer_may_not_know_leaves_the_view_and_refusals_the_same(variant):
    checks.changed_secrets_change_nothing(variant, 10)


@every_variant
def test_an_event_reaches_only_those_whom_the_rules_let_know(variant):
    checks.events_reach_only_those_who_may_know(variant, 20)


@every_variant
def test_twin_nights_give_an_outsider_the_same_bytes_at_the_same_times(variant):
    checks.twin_nights_look_alike(variant, 12)


@pytest.mark.parametrize(
    ("plant", "check", "finding"),
    [
        (plants.global_version, checks.changed_secrets_change_nothing, "the view of"),
        (plants.global_version, checks.twin_nights_look_alike, "differs for"),
        (plants.step_ends_on_the_tap, checks.twin_nights_look_alike, "differs for"),
        (plants.public_check, checks.twin_nights_look_alike, "differs for"),
        (plants.roles_of_the_dead, checks.changed_secrets_change_nothing, "the view of"),
        (plants.count_of_votes, checks.changed_secrets_change_nothing, "the view of"),
        (plants.refusal_that_knows_a_role, checks.changed_secrets_change_nothing, "the refusal of"),
    ],
)
def test_a_planted_leak_is_found(plant, check, finding, monkeypatch):
    games("city", 10)  # Played before the plant, since other tests share them.
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=finding):
        check("city", 10)


@pytest.mark.parametrize(
    ("plant", "check", "finding"),
    [
        (plants.masons_in_the_open, checks.changed_secrets_change_nothing, "the view of"),
        (plants.taps_of_the_living, checks.changed_secrets_change_nothing, "the view of"),
        (plants.public_move("track"), checks.twin_nights_look_alike, "differs for"),
        (plants.public_move("frame"), checks.twin_nights_look_alike, "differs for"),
    ],
)
def test_a_planted_leak_of_a_custom_card_is_found(plant, check, finding, monkeypatch):
    games("custom", 40)
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=finding):
        check("custom", 40)


def test_in_a_room_every_living_phone_is_asked_for_the_same_number_of_taps():
    seen = set()
    for game in games("custom", 60):
        nights = {
            t.after.round: t.after for t in game.turns if t.after.step.kind == "night" and t.after.paused_at is None
        }
        for state in nights.values() if not game.end.online else ():
            due = 2 if {"don", "consort", "framer", "consigliere", "silencer"} & set(state.deck) else 1
            for seat in state.living():
                seen_by = engine.view(state, seat)
                assert len(seen_by["mine"]["actions"]) == seen_by["step"]["taps"] == due, game.name
                assert seen_by["mine"]["chat"] is None
            seen.add(due)
    assert seen == {1, 2}


def test_a_planted_public_check_is_found_among_the_events(monkeypatch):
    plants.public_check(monkeypatch)
    monkeypatch.setattr(checks, "games", lambda variant, count: [played.__wrapped__(variant, n) for n in range(count)])
    with pytest.raises(AssertionError, match=r"is told .*'check'"):
        checks.events_reach_only_those_who_may_know("city", 3)
