"""Recording and correcting a club's games, and merging its players."""

import datetime
import itertools
from decimal import Decimal

import pytest
from django.core.exceptions import ValidationError

from games.clubs import selectors
from games.clubs.models import LinkRequest, Season
from games.clubs.services import games, merging, roster
from tests.clubs.building import account, club_of, players_of, sheet

pytestmark = pytest.mark.django_db
DAY = datetime.date(2026, 3, 1)


@pytest.fixture
def club():
    return club_of(account("olga"))


def test_a_game_reads_back_as_it_was_recorded(club):
    played = sheet(players_of(club), date=DAY, seat5={"extra": "-0.29", "first_killed": True, "best_move": (3, 1, 9)})
    stored = [games.record(club, played, by=None) for _ in range(2)]
    assert [game.label for game in stored] == ["1", "2"]
    assert selectors.sheet_of(stored[0]).rows == played.rows


@pytest.mark.parametrize("extra", ["-99.99", "-0.01", "0", "0.57", "99.99"])
def test_extra_points_read_back_beside_any_marks(club, extra):
    marks = itertools.product((False, True), repeat=3)
    seats = {
        f"seat{seat}": {"extra": extra, "first_killed": killed, "removed": removed, "own_win": own_win}
        for seat, (killed, removed, own_win) in enumerate(marks, 1)
    }
    played = sheet(players_of(club), **seats)
    assert selectors.sheet_of(games.record(club, played, by=None)).rows == played.rows


def test_a_correction_is_logged_and_moves_the_table(club):
    players, season = players_of(club), Season.objects.create(club=club, name="Spring")
    game = games.record(club, sheet(players), by=None, season=season)
    right = sheet(players, "mafia", seat2={"extra": "0.3"})
    assert games.correct(game, right, by=None, season=season, seen=0).changes == [
        {"seat": None, "field": "winner", "old": "town", "new": "mafia"},
        {"seat": 2, "field": "extra", "old": "0.00", "new": "0.30"},
    ]
    assert games.correct(game, right, by=None, season=season, seen=0) is None
    with pytest.raises(ValidationError, match="since you opened it"):
        games.correct(game, sheet(players), by=None, season=season, seen=0)
    first = selectors.season_table(season)[0]
    assert (first.name, first.total) == ("Boris", Decimal("1.3"))


def test_a_game_with_another_clubs_player_is_refused(club):
    stranger = roster.add(club_of(account("petr")), "Zed")
    with pytest.raises(ValidationError, match="not on the club's roster"):
        games.record(club, sheet([stranger, *players_of(club)]), by=None)


def test_a_merge_moves_all_that_points_at_a_player_and_drops_doubles(club):
    players, twin, user = players_of(club), roster.add(club, "Ada L."), account("ada")
    games.record(club, sheet(players), by=None)
    games.record(club, sheet([twin, *players[1:]]), by=None)
    LinkRequest.objects.bulk_create(LinkRequest(player=player, user=user) for player in (players[0], twin))
    merging.merge(players[0], twin)
    assert (players[0].rows.count(), LinkRequest.objects.get().player) == (2, players[0])
    assert roster.find(club, " ada l.") == players[0]
    with pytest.raises(ValidationError, match="same game"):
        merging.merge(players[0], players[1])
    assert players[1].rows.count() == 2


def test_a_name_that_two_have_given_up_finds_the_same_player_in_a_form_and_in_a_file(club):
    for new_name in ("Zed", "Bea"):
        roster.edit(last := roster.add(club, "Ada"), new_name, active=True)
    assert roster.find(club, "Ada").pk == roster.ids_by_key(club)["ada"] == last.pk
