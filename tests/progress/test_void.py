"""A game that is voided is void wherever it is shown, and its players are told why."""

import json

import pytest

from games.live.room import read_snapshot
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet
from games.scoresheets.telling import tell
from games.selectors.standings import evening_of
from games.services import restoring
from games.services.moderation.sanctions import Decision
from tests.progress.games import rated_game, take_cards, vote_out_black
from tests.services.desk import account

pytestmark = pytest.mark.usefixtures("clock")
REASON = "Cards shared <b>outside</b>"
SHOWN = "Cards shared &lt;b&gt;outside&lt;/b&gt;"


@pytest.fixture
def desk():
    desk = vote_out_black(rated_game())
    desk.version = read_snapshot(desk.table.pk).version
    Decision(account(is_staff=True, is_superuser=True), REASON).void_game(desk.game)
    return desk


def winners(log):
    return [event["result"] for event in log if event["kind"] == "result"]


def test_the_table_is_told_at_once_and_its_log_names_no_winner(desk):
    shown = read_snapshot(desk.table.pk)
    assert shown.version > desk.version
    assert (shown.state.result, winners(event.told() for event in shown.events)) == ("void", ["void"])


@pytest.mark.parametrize("path", ["/api/games/{}/scoresheet/", "/games/{}/scoresheet/"])
def test_the_scoresheet_says_void_and_replays_to_void_with_the_moves_as_played(client, desk, path):
    sheet = client.get(path.format(desk.game.pk)).json()
    read, warnings = read_sheet(json.dumps(sheet).encode())
    replay = Replay(read)
    report = replay.report()
    assert (sheet["winner"], report["winner"], warnings + report["warnings"]) == ("void", "void", [])
    assert sum(len(phase["out"]) for phase in report["phases"]) == 3
    assert "voided" in list(tell(replay))[-1]


def test_the_replay_names_no_winner_and_gives_the_reason_only_to_those_who_played(client, desk):
    for user, played in ((desk.red[0], True), (account(), False)):
        client.force_login(user)
        page = client.get(f"/games/{desk.game.pk}/")
        assert winners(page.context["data"]["log"]) == ["void"]
        assert "A moderator voided this game." in page.text and (SHOWN in page.text) == played


def test_the_result_screen_and_the_lobby_say_why_the_rewards_went_and_the_notice_can_be_put_away(client, desk):
    client.force_login(desk.red[0])
    for path in (f"/t/{desk.table.code}/result/", "/"):
        text = client.get(path).text
        assert SHOWN in text and "taken back" in text and "+16" in text
    client.post(f"/games/{desk.game.pk}/void/read/")
    assert SHOWN not in client.get("/").text
    client.force_login(desk.red[1])
    assert SHOWN in client.get("/").text


def test_the_profile_its_chart_and_the_evening_count_only_the_games_that_stand(client, desk):
    path = f"/players/{desk.red[0].pk}/"
    page = client.get(path)
    assert (page.context["chart"], page.context["total"].games, desk.info.games_played) == (None, 0, 0)
    assert ">Void</span>" in page.text
    vote_out_black(take_cards(desk.start()))
    chart = client.get(path).context["chart"]
    assert (chart.games, chart.first, abs(chart.last - 1000)) == (1, 1000, 16)
    desk.table.refresh_from_db()
    assert evening_of(desk.table).games == [desk.game]


def test_a_game_voided_after_a_restore_gives_that_as_its_reason(client):
    desk = rated_game()
    restoring.void_running_games()
    client.force_login(desk.host)
    for path in (f"/t/{desk.table.code}/result/", f"/games/{desk.game.pk}/", "/"):
        text = client.get(path).text
        assert "restored from a backup" in text and "moderator voided" not in text and "taken back" not in text
