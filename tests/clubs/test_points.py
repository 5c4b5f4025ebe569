"""Points, compensation and the order of the table."""

from dataclasses import replace
from decimal import Decimal

import pytest

from games.clubs.points import PRESETS, SPORT, shown, standings
from games.clubs.sheets import Row, Sheet
from tests.clubs.building import sheet

TEN = range(1, 11)
NAMES = {player: f"P{player:02}" for player in TEN}
KILLED = {"first_killed": True}


def of(player, sheets, scoring=SPORT):
    standing = next(one for one in standings(sheets, scoring, NAMES) if one.player == player)
    assert shown(sum(line.total for line in standing.lines())) == shown(standing.total)
    return standing


@pytest.mark.parametrize(
    ("winner", "row", "total"),
    [
        ("town", {}, "1"),
        ("town", {"removed": True, "extra": "-0.2"}, "0.3"),
        ("mafia", KILLED, "0.4"),
        ("mafia", KILLED | {"best_move": (1, 2, 9)}, "0.65"),
        ("town", KILLED | {"best_move": (1, 2, 3)}, "1.7"),
        ("town", KILLED | {"best_move": (1, 8, 9)}, "1.2"),
        ("town", KILLED | {"best_move": (7, 8, 9)}, "1"),
        ("draw", KILLED | {"best_move": (1, 2, 9)}, "0.25"),
        ("mafia", {"best_move": (1, 2, 3)}, "0"),
        ("town", KILLED | {"best_move": (1, 2, 3), "role": "mafia"}, "0"),
        ("mafia", {"own_win": True}, "1"),
    ],
)
def test_one_game_gives_its_points(winner, row, total):
    assert of(5, [sheet(TEN, winner, seat5=row)]).total == Decimal(total)


def test_the_wins_preset_keeps_only_wins_and_the_judges_points():
    games = [sheet(TEN, seat5=KILLED | {"best_move": (1, 2, 3), "removed": True, "extra": "0.1"})]
    assert of(5, games, PRESETS["wins"]).total == Decimal("1.1")


@pytest.mark.parametrize(("killed", "played", "paid"), [(1, 7, "0.13"), (2, 7, "0.53"), (4, 7, "1.6"), (1, 4, "0.2")])
def test_compensation_grows_with_how_often_a_player_is_killed_first(killed, played, paid):
    games = [sheet(TEN, "mafia", seat5=KILLED if game < killed else {}) for game in range(played)]
    assert shown(of(5, [*games, sheet(TEN, "void", seat5=KILLED)]).compensation) == Decimal(paid)


def test_only_what_is_shown_is_rounded_and_half_goes_up():
    assert [str(shown(Decimal(text))) for text in ("0.125", "-0.125", "-0.001")] == ["0.13", "-0.13", "0.00"]


def test_each_tie_break_counts_in_its_turn():
    def alone(player, *games):
        return [Sheet(winner, [Row(player, 1, role, Decimal(extra), killed)]) for role, winner, extra, killed in games]

    won, drawn = ("civilian", "town", 0, False), ("civilian", "draw", 0, False)
    games = [
        *alone(1, drawn, drawn),
        *alone(2, won),
        *alone(3, won),
        *alone(4, ("mafia", "mafia", 0, True)),
        *alone(5, ("sheriff", "town", 0, False)),
        *alone(6, ("civilian", "mafia", 1, False)),
        *alone(7, won, ("civilian", "mafia", "-0.5", False), drawn, drawn),
    ]
    scoring = replace(SPORT, draw=Decimal("0.5"))
    places = [(one.player, one.place) for one in standings(games, scoring, NAMES)]
    assert places == [(7, 1), (6, 2), (5, 3), (4, 4), (2, 5), (3, 5), (1, 7)]
    places = [(one.player, one.place) for one in standings(games, scoring, NAMES, least_games=2)]
    assert places[:3] == [(7, 1), (1, 2), (6, None)]
