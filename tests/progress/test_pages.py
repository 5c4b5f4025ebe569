import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.models import ChatMessage, Event, Game
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet
from games.services import tables
from tests.progress.games import next_step, rated_game, seat, vote_out_black
from tests.services.desk import Desk, account

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def desk():
    """The Sheriff checks the Don on night 2, and the town wins."""
    desk = rated_game().go_to("night", round=2)
    desk.sheriff, desk.don = desk.holding("sheriff")[0], desk.holding("don")[0]
    desk.act(desk.don, "shoot", target=seat(desk, desk.sheriff))
    while desk.state.step.key != "checks":
        next_step(desk)
    desk.act(desk.sheriff, "check", target=seat(desk, desk.don))
    return vote_out_black(desk)


def queries(client, path):
    client.get(path)
    with CaptureQueriesContext(connection) as made:
        assert client.get(path).status_code == 200
    return len(made)


def test_a_profile_shows_the_record_the_chart_and_the_way_to_city(client, desk):
    page = client.get(f"/players/{desk.sheriff.pk}/")
    assert (page.context["total"].games, page.context["total"].percent, page.context["place"]) in {
        (1, 100, n) for n in range(1, 8)
    }
    assert [[str(name) for name, _ in rows] for _, rows in page.context["groups"]] == [
        ["Classic"],
        ["Town"],
        ["Sheriff"],
    ]
    assert "From 1000 to 1016 in 1 rated game." in page.text
    assert f"/games/{desk.game.pk}/" in page.text
    assert "0 min of 3 h" in client.get(f"/players/{desk.people[1].pk}/").text


def test_the_leaderboard_lists_rated_players_best_first(client, desk):
    account("newcomer")
    page = client.get("/leaderboard/?page=nonsense")
    assert [user.rating for _, user, _ in page.context["leaders"]] == [1016] * 7 + [984] * 3


def test_pages_make_the_same_number_of_queries_after_more_games(client, desk):
    client.force_login(desk.host)
    paths = ["/leaderboard/", f"/players/{desk.host.pk}/", f"/players/{desk.host.pk}/games/"]
    before = [queries(client, path) for path in paths]
    vote_out_black(desk.start())
    vote_out_black(rated_game())
    assert [queries(client, path) for path in paths] == before


def test_the_result_screen_explains_each_change(client, desk):
    client.force_login(desk.sheriff)
    text = " ".join(client.get(f"/t/{desk.table.code}/result/").text.split())
    for words in ("32 × (1 − 0.50) gives +16", "20 XP and 5 coins for playing", "for the win", "50 of 100 XP"):
        assert words in text


def test_a_replay_shows_everything_or_only_what_one_seat_knew(client, desk):
    def secrets(query=""):
        log = client.get(f"/games/{desk.game.pk}/{query}").context["data"]["log"]
        return [(event["kind"], event["seat"]) for event in log if event["kind"] in ("move", "answer")]

    sheriff, don = seat(desk, desk.sheriff), seat(desk, desk.don)
    assert secrets() == [("move", don), ("move", sheriff), ("answer", sheriff)]
    assert secrets(f"?as={sheriff}") == [("move", sheriff), ("answer", sheriff)]
    assert secrets(f"?as={seat(desk, desk.holding('civilian')[0])}") == []


def test_a_custom_game_shows_its_votes_for_no_one_and_a_jesters_win(client):
    desk = Desk("custom", people=5)
    tables.change_rules(desk.table, desk.host, "custom", {}, ["mafia", "jester"])
    desk.start().go_to("ballot")
    (jester,), (mafia,), (first, second, third) = (desk.holding(card) for card in ("jester", "mafia", "civilian"))
    for voter, target in ((first, jester), (second, jester), (third, None)):
        desk.act(voter, "vote", target=target and seat(desk, target))
    desk.go_to("ballot", round=2).act(first, "vote", target=seat(desk, mafia))
    desk.next_step()

    page = client.get(f"/games/{desk.game.pk}/")
    assert page.context["columns"][0].choices[seat(desk, third)] == 0
    assert "<td>No one</td>" in page.text and "<b>No one</b>:&nbsp;1" in page.text
    assert "went to the last nominee" not in page.text
    by_role = dict(client.get(f"/players/{jester.pk}/").context["groups"])["By role"]
    assert [(name, tally.percent) for name, tally in by_role] == [("Jester", 100)]


def test_a_replay_and_its_scoresheet_need_no_stored_state(client, desk):
    game = desk.game
    Game.objects.update(state="gone")
    assert client.get(f"/games/{game.pk}/").status_code == 200
    sheet, warnings = read_sheet(client.get(f"/games/{game.pk}/scoresheet/").content)
    assert (Replay(sheet).report()["winner"], warnings) == ("town", [])


def test_the_deal_check_notices_a_changed_seed(client, desk):
    path, seed = f"/games/{desk.game.pk}/", desk.state.seed
    assert "every seat held the card" in client.get(path).text
    last = Event.objects.latest("number")
    Event.objects.filter(pk=last.pk).update(body=last.body.replace(seed, "ab" * 32))
    assert "do not agree" in client.get(path).text


def test_a_running_game_has_no_replay_even_for_its_players(client):
    desk = rated_game()
    client.force_login(desk.host)
    answers = [client.get(f"/games/{desk.game.pk}/{page}") for page in ("", "scoresheet/")]
    assert [answer.status_code for answer in answers] == [404, 404]
    assert client.get(f"/t/{desk.table.code}/result/").content == b""


def test_a_private_game_is_for_its_members_only(client):
    desk = vote_out_black(Desk(people=10, public=False).start())
    paths = [f"/games/{desk.game.pk}/", f"/games/{desk.game.pk}/scoresheet/"]
    client.force_login(account())
    assert [client.get(path).status_code for path in paths] == [404, 404]
    assert paths[0] not in client.get(f"/players/{desk.host.pk}/").text
    client.force_login(desk.host)
    assert [client.get(path).status_code for path in paths] == [200, 200]
    assert paths[0] in client.get(f"/players/{desk.host.pk}/").text


def test_a_bought_frame_shows_at_the_table(client):
    desk = Desk()
    User.objects.update(coins=40)
    client.force_login(desk.host)
    assert "not have enough coins" in client.post("/shop/", {"item": "seat_frame:ruby"}, follow=True).text
    assert "no such thing" in client.post("/shop/", {"item": "rating:2000"}, follow=True).text
    client.post("/shop/", {"item": "seat_frame:brass"})
    assert desk.member(desk.host).seat_frame == "brass"


def test_the_export_holds_your_data_and_no_password(client, desk):
    desk.say(desk.sheriff, "Good game")
    desk.say(desk.don, "Not mine to export")
    client.force_login(desk.sheriff)
    answer = client.get("/accounts/export/")
    data = json.loads(answer.content)
    assert [message["text"] for message in data["messages"]] == ["Good game"]
    assert (data["games"][0]["role"], data["ledger"][0]["rating"]) == ("sheriff", 16)
    assert "password" not in answer.text


def test_deleting_an_account_leaves_other_peoples_games_whole(client, desk):
    game, leaver, name = desk.game, desk.sheriff, desk.sheriff.name
    leaver.set_password("correct horse")
    leaver.save(update_fields=["password"])
    desk.say(leaver, "My address is...")
    desk.start()
    client.force_login(leaver)

    assert "not your password" in client.post("/accounts/settings/", {"name": name, "password": "wrong"}).text
    client.post("/accounts/settings/", {"name": name, "password": "correct horse"})
    assert not User.objects.filter(username=name).exists()
    assert len(desk.state.living()) == 9
    assert not ChatMessage.objects.exclude(text="").exists()

    vote_out_black(desk)
    for finished in (game, desk.game):
        page = client.get(f"/games/{finished.pk}/")
        assert sorted(shown for _, shown in page.context["players"])[0] == "Deleted player"
        assert len(page.context["players"]) == 10
    assert desk.don.ledger.count() == 2
