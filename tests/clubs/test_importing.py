"""Importing a file into a club, through its pages."""

import csv
import io

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.clubs import selectors
from games.clubs.models import Season
from games.clubs.services import games, importing, merging, roster
from tests.clubs.building import account, client_of, club_of
from tests.clubs.test_files import PLAIN
from tests.support.jobs import finish_jobs

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


class Organiser:
    def __init__(self, name="olga"):
        self.club = club_of(user := account(name))
        self.season, self.client = Season.objects.create(club=self.club, name="Spring"), client_of(user)

    def follow(self, url, data=None):
        started = self.client.post(url, data)
        assert "<progress" in self.client.get(started.url).text
        finish_jobs()
        return self.client.get(started.url, follow=True)

    def preview(self, text=PLAIN):
        file = SimpleUploadedFile("season.csv", text if isinstance(text, bytes) else text.encode())
        return self.follow(f"/clubs/{self.club.pk}/import/", {"file": file, "season": self.season.pk})

    def confirm(self, preview):
        return self.follow(preview.request["PATH_INFO"])

    def export(self):
        return self.client.get(f"/clubs/{self.club.pk}/games.csv").text


@pytest.fixture
def olga():
    return Organiser()


def test_nothing_is_stored_before_the_preview_is_confirmed_and_nothing_twice(olga):
    preview = olga.preview()
    assert "Add 2 games" in preview.text and not olga.club.games.exists() and not olga.club.players.exists()
    table = olga.confirm(preview).text
    assert "Games added: 2." in table and "2.75" in table
    assert "Games added: 0." in olga.confirm(preview).text
    assert "nothing to add" in olga.preview().text
    assert (olga.club.games.count(), olga.club.players.count()) == (2, 4)
    standings = olga.client.get(f"{olga.season.get_absolute_url()}standings.csv").text
    assert standings.splitlines()[1] == "1,Cleo,2,2,0.55,0.20,2.75"


def test_a_bad_file_adds_nothing(olga):
    assert "Row 9: “spook” is not a card" in olga.preview(PLAIN.replace("Фёдор,sheriff", "Фёдор,spook")).text
    assert not olga.club.players.exists()


def test_corrections_renamings_and_merges_do_not_make_an_old_file_new(olga):
    olga.confirm(olga.preview())
    game = olga.club.games.get(label="1")
    sheet = selectors.sheet_of(game)
    sheet.winner = "draw"
    games.correct(game, sheet, by=None, season=olga.season)
    roster.edit(roster.find(olga.club, "Ada"), "Adelaide", active=True)
    merging.merge(roster.add(olga.club, "Kleo"), roster.find(olga.club, "Cleo"))
    for text in (PLAIN, olga.export()):
        assert olga.preview(text).context["preview"].known == 2
    shown = olga.preview(PLAIN.replace("-0.3", "-0.4").replace("\n2,", "\n3,")).context["preview"]
    assert (shown.new, shown.differing, shown.new_players) == (1, [(game.pk, "1")], [])
    assert "is in this game twice" in olga.preview(PLAIN.replace("Dima", "Adelaide")).text


def test_the_games_file_comes_into_another_club_unchanged(olga):
    olga.confirm(olga.preview(PLAIN.replace("Ada", "=Ada")))
    petr = Organiser("petr")
    petr.confirm(petr.preview(olga.export()))
    assert petr.export() == olga.export() and "'=Ada" in petr.export()


def test_an_interrupted_import_is_finished_by_the_same_file(olga, monkeypatch):
    def one_turn(items, progress, size=1):
        yield items[:size]
        if size == 1:
            raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(importing, "_in_turns", one_turn)
        olga.confirm(olga.preview())
    assert "Unfinished" in olga.client.get(f"/clubs/{olga.club.pk}/import/").text
    assert "Games added: 1." in olga.confirm(olga.preview()).text
    assert "Unfinished" not in olga.client.get(f"/clubs/{olga.club.pk}/import/").text


def test_undoing_an_import_leaves_what_was_there_before(olga):
    ada = roster.add(olga.club, "ada")
    olga.confirm(olga.preview())
    olga.follow(f"/clubs/{olga.club.pk}/imports/{olga.club.imports.get().pk}/undo/")
    assert (olga.club.games.count(), list(olga.club.players.all())) == (0, [ada])


def test_another_clubs_organiser_cannot_open_a_preview(olga):
    path, petr = olga.preview().request["PATH_INFO"], Organiser("petr")
    assert petr.client.post(path).status_code == 403
    assert petr.client.post(path.replace(f"/{olga.club.pk}/", f"/{petr.club.pk}/", 1)).url.endswith("/import/")


UNDATED = PLAIN.replace("2026-02-03", "").replace("2026-02-17", "")


def test_a_game_that_was_numbered_anew_is_not_added_again_when_its_file_is_edited(olga):
    olga.confirm(olga.preview(UNDATED.replace("0.3,yes", "0.1,yes")))
    olga.season = Season.objects.create(club=olga.club, name="Summer")
    olga.confirm(olga.preview(UNDATED))
    shown = olga.preview(UNDATED.replace("0.3,yes", "0.2,yes")).context["preview"]
    assert (shown.new, shown.differing) == (0, [(olga.season.games.get().pk, "1 (2)")])


def test_a_workbooks_new_sheet_is_added_though_it_counts_its_games_from_one_again(olga):
    book, rows = openpyxl.Workbook(), list(csv.reader(UNDATED.splitlines()))
    for extra in ("0.1", "0.2"):
        page = book.create_sheet(extra)
        for row in rows[:5]:
            page.append([extra if cell == "0.3" else cell for cell in row])
        book.save(file := io.BytesIO())
        assert "Games added: 1." in olga.confirm(olga.preview(file.getvalue())).text


def test_a_game_that_came_with_only_some_seats_can_be_corrected(olga):
    olga.confirm(olga.preview("game,seat,player,role,winner,first_killed,best_move\n1,3,Cleo,sheriff,mafia,yes,1 2 4"))
    url = f"{olga.club.games.get().get_absolute_url()}correct/"
    seat = {"player": "Cleo", "role": "sheriff", "first_killed": "on", "best_move": "1 2 4", "extra": "0.3"}
    form = {"winner": "mafia", "season": olga.season.pk} | {f"seat3-{name}": value for name, value in seat.items()}
    asked = olga.client.post(url, form)
    assert "nobody in this game holds" in asked.text
    olga.client.post(url, form | {"sure": asked.context["form"].doubts_key})
    assert str(selectors.season_table(olga.season)[0].extras) == "0.30"
