import pytest

from games import engine
from games.selectors import lobby
from games.services import tables
from tests.site.people import browser_of, finish, next_step, start, table_of

pytestmark = pytest.mark.django_db


def test_tables_lists_open_public_tables_with_their_last_finished_games(client, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(lobby, "LAST_GAMES", 2)
    table, idle, ended = table_of("ann"), table_of("bob", variant="city"), []
    table_of("cat", public=False)
    for _ in range(3):
        ended.append(start(table).game_id)
        tables.void_game(table.pk)
    next_step(start(table))
    with django_assert_num_queries(2):
        answer = client.get("/api/tables/").json()
    assert answer == {
        "tables": [
            {"code": table.code, "variant": "classic", "status": "playing", "round": 1, "games": [ended[2], ended[1]]},
            {"code": idle.code, "variant": "city", "status": "waiting", "round": 0, "games": []},
        ]
    }
    assert client.get(f"/api/games/{ended[2]}/scoresheet/").json()["winner"] == "void"


def test_a_scoresheet_proves_its_deal(client):
    sheet = client.get(f"/api/games/{finish(start(table_of('ann'))).pk}/scoresheet/").json()
    assert sheet["winner"] == "draw"
    assert sheet["commitment"] == engine.commitment(sheet["seed"])
    assert sheet["deck"] == list(engine.shuffled(sheet["seed"], sheet["roles"]))
    assert [sheet["deck"][index] for index in sheet["picks"]] == sheet["roles"]


def test_running_private_and_unknown_games_all_get_the_same_answer():
    running, private = start(table_of("ann")), start(table_of("bob", public=False))
    tables.void_game(private.pk)
    tables.change_rules(private, private.creator, "classic", {}, public=True)
    client = browser_of(running.creator)
    answers = [client.get(f"/api/games/{pk}/scoresheet/") for pk in (running.game_id, private.game_id, 10**30)]
    assert [(answer.status_code, answer.json()["reason"]) for answer in answers] == [(404, "no_game")] * 3
    assert [table["games"] for table in client.get("/api/tables/").json()["tables"]] == [[], []]
