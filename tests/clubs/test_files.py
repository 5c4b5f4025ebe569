"""Files of results, as people save them."""

import csv
import datetime
import io
import json
import zipfile

import openpyxl
import pytest
from django.core.management import CommandError, call_command

from games.clubs.files import cells, records
from games.clubs.files.errors import BadFileError
from games.clubs.files.reading import read
from games.clubs.files.writing import games_csv
from tests.clubs.building import sheet

PLAIN = """game,date,seat,player,role,winner,extra,first_killed,best_move,removed
1,2026-02-03,1,Ada,don,town,,,,
1,2026-02-03,2,Фёдор,mafia,town,-0.3,,,yes
1,2026-02-03,3,Cleo,sheriff,town,0.3,yes,1 2 4,
1,2026-02-03,4,Dima,civilian,town,,,,
2,2026-02-17,1,Dima,don,mafia,,,,
2,2026-02-17,2,Cleo,mafia,mafia,,,,
2,2026-02-17,3,Ada,civilian,mafia,,yes,,
2,2026-02-17,4,Фёдор,sheriff,mafia,,,,
"""
RUSSIAN = """Зимний сезон, итоги;;;
;;;
№ игры;Дата;Место;Игрок;Роль;Победа;Доп. баллы;Убит первым;ЛХ;Удалён
1;03.02.2026;1; Ada ;Дон;Мирные;;;;
;;2;Фёдор;мафия;;-0,3;;;да
;;3;Cleo;ШЕРИФ;;+0,30;+;1, 2, 4;
;;4;Dima;Мирный житель;;;нет;;

№ игры;Дата;Место;Игрок;Роль;Победа;Доп. баллы;Убит первым;ЛХ;Удалён
2;17 февраля 2026 г.;1;Dima;дон;;;;;
;;2;Cleo;чёрный;;;;;
;;3;ADA;мирный;;;х;-;
;;4;ФЁДОР;шериф;Победа мафии;;;;
;;;Итого;;;0;;;
"""
EXPECTED = read(PLAIN.encode())


def workbook(*, merged=(), cover=False, copied=False):
    book = openpyxl.Workbook()
    page = book.create_sheet("Games") if cover else book.active
    for number, row in enumerate(csv.reader(io.StringIO(PLAIN))):
        if number:
            row[:3] = float(row[0]), datetime.datetime.fromisoformat(row[1]), float(row[2])
            row[6] = float(row[6]) + 1e-13 if row[6] else None
            row[9] = bool(row[9])
        page.append(row)
    for cells_merged in merged:
        page.merge_cells(cells_merged)
    if copied:
        book.copy_worksheet(page)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        lambda: PLAIN.replace(",", "\t").encode("utf-16"),
        lambda: PLAIN.replace("\n", "\r").encode("utf-8-sig"),
        lambda: PLAIN.encode("cp1251"),
        lambda: RUSSIAN.encode("utf-16-le"),
        lambda: workbook(copied=True),
        lambda: RUSSIAN.encode("cp1251"),
        lambda: PLAIN.replace("2026-02-03", "2/3/2026").replace("2026-02-17", "2/17/2026").encode(),
        lambda: PLAIN.replace("2026-02-03", "46056").replace("2026-02-17", "17/02/26").encode(),
        workbook,
        lambda: workbook(merged=("A2:A5", "B2:B5", "F6:F9"), cover=True),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    found = read(saved())
    assert (found.sheets, found.names) == (EXPECTED.sheets, EXPECTED.names)


def test_a_merged_cell_counts_in_each_of_its_rows():
    assert [str(row.extra) for row in read(workbook(merged=["G4:G5"])).sheets[0].rows[2:]] == ["0.30", "0.30"]


@pytest.mark.parametrize("target", ["worksheets/games.xml", "/xl/worksheets/games.xml"])
def test_merged_cells_are_found_wherever_the_archive_keeps_their_sheet(target):
    plain = workbook(merged=["G4:G5"], cover=True)
    with zipfile.ZipFile(io.BytesIO(plain)) as old, zipfile.ZipFile(moved := io.BytesIO(), "w") as new:
        for name in old.namelist():
            part = old.read(name).replace(b'Target="/xl/worksheets/sheet2.xml"', f'Target="{target}"'.encode())
            new.writestr(name.replace("sheet2", "games"), part.replace(b"sheet2.xml", b"games.xml"))
    assert [str(row.extra) for row in read(moved.getvalue()).sheets[0].rows[2:]] == ["0.30", "0.30"]


def test_western_names_keep_their_accents():
    assert "Zoë" in read(PLAIN.replace("Фёдор", "Zoë").encode("cp1252")).names.values()


def test_games_that_are_counted_from_one_each_evening_stay_apart():
    assert [len(game.rows) for game in read(PLAIN.replace("\n2,", "\n1,").encode()).sheets] == [4, 4]


def test_what_was_guessed_or_passed_over_is_said():
    text = PLAIN.replace("2026-02-03", "02/03/2026").replace("removed", "fouls").rsplit("2,2026", 1)[0]
    found = read(text.encode(), month_first=True)
    assert found.sheets[0].date == datetime.date(2026, 2, 3)
    assert [word in note for word, note in zip(["fouls", "March 4", "Row 6"], found.notes, strict=True)] == [True] * 3


def test_two_players_killed_first_are_noted_unless_the_deck_can_kill_twice():
    twice = PLAIN.replace("Dima,civilian,town,,", "Dima,civilian,town,,yes")
    assert read(twice.encode()).notes == ["Row 2: More than one player is marked as killed first."]
    assert read(twice.replace("Ada,don", "Ada,maniac").encode()).notes == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("4,Dima,civ", "4, ada,civ", "Row 5: Ada is in this game twice"),
        ("civilian,town", "civilian,black", "Row 5: The game has two winners"),
        ("Cleo,mafia", "Cleo,wizard", "Row 7: “wizard” is not a card"),
        (",town,", ",,", "Row 2: The game has no winner"),
        ("-0.3", "-0,3", "Row 3: It has more cells"),
        ("-0.3", "NaN", "Row 3: “NaN” is not a number"),
        ("-0.3", "0.333", "Row 3: “0.333” is not a number"),
        ("1 2 4", "1 2 14", "Row 4: The best move names seat 14"),
        ("1 2 4", "2004-01-02", "Row 4: The best move has become a date"),
        (",yes\n", ",maybe\n", "Row 3: “maybe” is neither"),
        ("2026-02-17", "2026-02-30", "Row 6: “2026-02-30” is not a date"),
        (",4,Dima", ",3,Dima", "Row 5: Seat 3 is in this game twice"),
        (",yes\n", ',"yes\n', "Row 3: A cell is too long"),
        ("role", "part", "Row 1: The header lacks these columns: role"),
        ("seat", "player", "Row 1: The header has the column “player” twice"),
        (PLAIN, "PK\x03\x04 and no more", "damaged"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_with_its_row_and_cause(old, new, cause):
    with pytest.raises(BadFileError, match=cause):
        read(PLAIN.replace(old, new).encode())


def test_a_file_over_a_limit_is_refused(monkeypatch):
    monkeypatch.setattr(records, "MOST_ROWS", 7)
    with pytest.raises(BadFileError, match="Row 9: A file can have 7 rows"):
        read(PLAIN.encode())
    monkeypatch.setattr(cells, "MOST_UNPACKED", cells.MB)
    with zipfile.ZipFile(file := io.BytesIO(workbook()), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(cells.MB))
    with pytest.raises(BadFileError, match="Unpacked, the workbook is larger than 1 MB"):
        read(file.getvalue())


def test_names_stay_text_in_an_export_and_come_back_unchanged():
    names = dict(enumerate(["=1+1", "+7", "007", "'Tis", "a;=1", "b;'=", '"Q", Jr', "@me", "-", "Total"], 1))
    day = datetime.date(2026, 1, 1)
    sheets = [
        sheet(names, "void", "1"),
        sheet(names, "draw", "1", day, seat2={"own_win": True}),
        sheet(names, "town", "=A1", day),
    ]
    written = games_csv(sheets, names)
    for delimiter in ",;":
        rows = csv.reader(io.StringIO(written.decode()), delimiter=delimiter)
        assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "@", "-", "007"))]
    found = read(written)
    assert (found.sheets, found.names, found.notes) == (sheets, names, [])


def test_the_command_prints_a_files_table_with_no_database(tmp_path, capsys):
    (path := tmp_path / "season.csv").write_text(PLAIN, encoding="utf-8")
    call_command("standings", path, "--json")
    cleo = {"place": 1, "player": "Cleo", "games": 2, "wins": 2, "total": 2.75, "extras": 0.55, "compensation": 0.2}
    assert json.loads(capsys.readouterr().out)[0] == cleo
    call_command("standings", path, "--scoring", "wins", "--set", "win=2,5")
    assert capsys.readouterr().out.splitlines()[1].split() == ["1", "Cleo", "2", "2", "0.30", "0.00", "5.30"]
    path.write_text(PLAIN.replace("don", "dom"), encoding="utf-8")
    with pytest.raises(CommandError, match="Row 2: “dom”") as refused:
        call_command("standings", path)
    assert refused.value.returncode == 2
