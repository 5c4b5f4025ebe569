import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def simulate(*args):
    """pytest-django fails any test here that touches the database."""
    out, err = StringIO(), StringIO()
    call_command("simulate", *args, stdout=out, stderr=err)
    return json.loads(out.getvalue()), err.getvalue()


def wins(variant, town, mafia, games):
    report, _ = simulate(f"--variant={variant}", f"--games={games}", "--seed=1", f"--town={town}", f"--mafia={mafia}")
    return {side: won / games for side, won in report["wins"].items()}


@pytest.mark.parametrize("variant", ["classic", "city", "club", "party"])
def test_simulate_counts_every_game_and_repeats_itself_for_a_seed(variant):
    args = ("--variant", variant, "--games", "4", "--seed", "7", "--town", "random", "--json")
    report, remarks = simulate(*args)
    assert list(report) == ["games", "wins"] and list(report["wins"]) == ["town", "mafia", "maniac", "draw"]
    assert report["games"] == sum(report["wins"].values()) == 4
    assert remarks == ""
    assert simulate(*args)[0] == report


def test_without_json_the_percentages_go_to_stderr():
    report, remarks = simulate("--games", "1")
    assert report["games"] == 1
    assert "100.0%" in remarks


@pytest.mark.parametrize(
    ("argument", "says"),
    [
        ("--games=0", "whole number from 1"),
        ("--games=-3", "whole number from 1"),
        ("--games=many", "whole number from 1"),
        ("--seed=x", "--seed"),
        ("--variant=poker", "classic"),
        ("--town=people", "random"),
        ("--mafia=people", "random"),
    ],
)
def test_a_bad_argument_is_named(argument, says):
    with pytest.raises(CommandError, match=says):
        simulate(argument)


@pytest.mark.parametrize("variant", ["classic", "city"])
@pytest.mark.slow
def test_bots_beat_random_players_on_each_side(variant):
    chance = wins(variant, "random", "random", 80)
    for side, played in (("town", wins(variant, "bot", "random", 30)), ("mafia", wins(variant, "random", "bot", 60))):
        assert played[side] >= chance[side] + 0.2 or 1 - played[side] <= (1 - chance[side]) / 2


@pytest.mark.parametrize("variant", ["classic", "city"])
@pytest.mark.slow
def test_between_bots_town_and_mafia_each_win_a_fifth(variant):
    played = wins(variant, "bot", "bot", 50)
    assert min(played["town"], played["mafia"]) >= 0.2


@pytest.mark.slow
def test_hard_bots_beat_easy_ones_on_each_side():
    even = wins("classic", "easy", "easy", 25)
    assert wins("classic", "hard", "easy", 25)["town"] >= even["town"] + 0.08
    assert wins("classic", "easy", "hard", 25)["mafia"] >= even["mafia"] + 0.08
