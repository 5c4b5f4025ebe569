"""What earlier releases stored opens whole in this one."""

import json
import lzma
import sqlite3
from contextlib import closing

import pytest

from tests.compatibility.freeze import FROZEN, PASSWORD
from tests.support.sites import Serve

pytestmark = pytest.mark.slow

STEP_KINDS = {
    "deal", "dusk", "meeting", "night", "signal", "night_review", "morning", "best_move", "last_word", "speech",
    "discussion", "ballot", "vote_review", "tie_speech", "lift",
}  # fmt: skip


@pytest.fixture(scope="module", params=["format-1", "format-2", "format-2-clubs"])
def old(request, tmp_path_factory):
    """A frozen database, migrated. No timer runs on it: by the calendar its games were abandoned long ago."""
    folder = tmp_path_factory.mktemp(request.param)
    (folder / "data").mkdir()
    with closing(sqlite3.connect(folder / "data/mafia.sqlite3")) as database:
        database.executescript(lzma.decompress((FROZEN / f"{request.param}.sql.xz").read_bytes()).decode())
    with Serve(folder).without_server() as site:
        site.manage("migrate")
        site.contents = json.loads((FROZEN / f"{request.param}.json").read_text())
        yield site


def get(site, path, user=None):
    script = """
        from django.test import Client
        client = Client(headers={"host": "localhost"})
        if user:
            client.force_login(User.objects.get(pk=user))
        page = client.get(path)
        result = [page.status_code, page.text]
    """
    status, text = site.run(script, path=path, user=user)
    assert status == 200, path
    return text


def test_accounts_keep_their_passwords_and_balances(old):
    people = old.contents["people"]
    stored = "result = list(User.objects.filter(is_guest=False).values_list(*columns))"
    assert sorted(old.run(stored, columns=["username", "rating", "xp", "coins", "card_back"])) == sorted(people)
    log_in = "from django.contrib.auth import authenticate; result = authenticate(username=name, password=password).pk"
    assert people[0][0] in get(old, f"/players/{old.run(log_in, name=people[0][0], password=PASSWORD)}/")


def test_finished_games_open_and_their_scoresheets_replay(old, tmp_path):
    sheets = old.contents["finished"]
    assert {sheet["variant"] for sheet in sheets.values()} >= {"classic", "city", "club", "party"}
    for game_id, sheet in sheets.items():
        assert sheet["seed"] in get(old, f"/games/{game_id}/")
        exported = json.loads(get(old, f"/api/games/{game_id}/scoresheet/"))
        assert {key: exported[key] for key in sheet} == sheet
        (tmp_path / game_id).write_text(json.dumps(sheet))
    reports = old.manage("replay", "--json", *(tmp_path / game_id for game_id in sheets)).splitlines()
    assert [json.loads(line)["winner"] for line in reports] == [sheet["winner"] for sheet in sheets.values()]


@pytest.mark.parametrize("old", ["format-2-clubs"], indirect=True)
def test_clubs_and_setups_open_and_give_the_same_files(old):
    for path, text in old.contents["files"].items():
        assert get(old, path) == text
    for path, words in old.contents["pages"].items():
        assert words in get(old, path)


def test_a_game_at_each_kind_of_step_shows_every_view_and_plays_to_an_end(old):
    script = """
        from games import engine
        from games.live.room import Room, read_snapshot
        from tests.compatibility.playing import play
        table = Table.objects.get(code=room)
        state = Room(read_snapshot(table.pk)).state
        views = [engine.view(state, viewer) for viewer in (None, "moderator", *state.seats())]
        play(table.pk)
        result = [views[0]["step"]["kind"], table.game_id, Game.objects.get(pk=table.game_id).result]
        result.append(None if table.public else table.creator_id)
    """
    assert set(old.contents["running"].values()) == STEP_KINDS
    for code, kind in old.contents["running"].items():
        found, game_id, result, private_host = old.run(script, room=code)
        assert found == kind
        assert result in ("town", "mafia", "maniac", "draw")
        path = f"/games/{game_id}/scoresheet/" if private_host else f"/api/games/{game_id}/scoresheet/"
        assert json.loads(get(old, path, private_host))["winner"] == result
