"""A club's rooms: who sits in them, and how their games come to count."""

import datetime

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection

from games.clubs import selectors
from games.clubs.evenings import recording, rooms
from games.clubs.evenings.models import Room
from games.clubs.evenings.ways import ways
from games.clubs.models import ClubGame, Season
from games.clubs.services import clubs, roster
from games.models import Game, Table
from games.services import tables
from games.services.entry_checks import MOST_TABLES_A_PERSON
from games.system.times import from_ms, now_ms
from tests.services.desk import Desk, guest, refused
from tests.services.judge import Judge, judged_room

from .building import CARDS, NAMES, account, club_of, players_of

pytestmark = [pytest.mark.usefixtures("clock"), pytest.mark.slow]

SHEET = {
    "roles": CARDS,
    "phases": [
        {"phase": "night"},
        {"phase": "day", "nominations": [[1, 2], [2, 9]], "ballots": [{"2": [4, 5, 6, 7, 8, 9]}]},
        {"phase": "night", "moves": [[1, "shoot", 5], [3, "shoot", 5]]},
        {"phase": "day", "best_move": [1, 3, 10]},
        {"phase": "night", "fouls": [1] * 4, "leaves": [3]},
    ],
}


class RoomDesk(Desk):
    def __init__(self, room, host):
        self.room, self.table, self.host, self.people = room, room.table, host, [host]

    def quick_game(self):
        """The town wins at once."""
        self.do(self.host, "start", cards=CARDS)
        for seat in (1, 2, 3):
            self.act(self.host, "remove", target=seat)
        return self.game

    @property
    def names(self):
        return [member.name for member in self.info.seated if member.user_id != self.host.pk]


@pytest.fixture
def judge():
    return account("judge")


@pytest.fixture
def club(judge):
    return club_of(account("organiser"), judges=[judge])


@pytest.fixture
def players(club):
    return players_of(club)


@pytest.fixture
def desk(club, judge, players):
    season = Season.objects.create(club=club, name="Winter")
    return RoomDesk(rooms.open_room(club, judge, players[::-1], season=season), judge)


def rows(game):
    return list(game.rows.order_by("seat").values_list("player__name", flat=True))


def test_a_judged_game_writes_its_own_scoresheet_once(desk, judge):
    assert Judge(desk).enter(SHEET) == "town"
    assert recording.catch_up(desk.room) == []
    stored = desk.room.club_games().get()
    sheet = selectors.sheet_of(stored)
    assert (stored.winner, stored.season.name, stored.recorded_by, rows(stored)) == (
        "town",
        "Winter",
        judge,
        [*NAMES[::-1]],
    )
    assert tuple(row.role for row in sheet.rows) == CARDS
    assert [(row.seat, row.best_move) for row in sheet.rows if row.first_killed] == [(5, (1, 3, 10))]
    assert [row.seat for row in sheet.rows if row.removed] == [1, 3]
    assert recording.count_game(desk.room, desk.game, by=judge) == stored


def test_a_void_game_is_not_recorded_and_one_voided_later_stops_counting(desk):
    desk.do(desk.host, "start")
    desk.act(desk.host, "end")
    assert (recording.catch_up(desk.room), ClubGame.objects.count()) == ([], 0)
    tables.void_finished_game(desk.quick_game(), Game.VoidCause.STAFF)
    stored = ClubGame.objects.get()
    assert (stored.winner, stored.corrections.get().changes[0]["new"]) == ("void", "void")


def test_a_fault_in_recording_loses_nothing(desk, client, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(recording.Counted.objects, "get_or_create", lambda **keys: connection.cursor().execute("broken"))
        game = desk.quick_game()
    assert (game.result, game.participations.count(), ClubGame.objects.count()) == ("town", 11, 0)
    client.force_login(desk.host)
    answer = client.get(f"/clubs/judged/{game.pk}/")
    assert answer.url == f"{ClubGame.objects.get().get_absolute_url()}correct/"


def test_players_change_between_games_and_newcomers_join_the_roster(desk, club, players, client):
    desk.quick_game()
    client.force_login(desk.host)
    url = desk.room.get_absolute_url()
    picked = {"players": [one.pk for one in players[2:]], "newcomers": "Zed <b>"}
    assert client.post(url, picked).url == desk.table.get_absolute_url()
    assert desk.names == [*NAMES[:1:-1], "Zed <b>"]
    tables.join(desk.table, guest("Walk-in"))
    desk.quick_game()
    assert rows(desk.room.club_games().last())[-2:] == ["Zed <b>", "Walk-in"]
    assert "Zed &lt;b&gt;" in client.get(url).text

    too_many = client.post(url, {"players": [one.pk for one in players], "newcomers": "Yan"})
    assert ("at most 10" in too_many.text, roster.find(club, "Yan"), len(desk.names)) == (True, None, 10)
    assert "Ada is in this game twice" in client.post(url, {"players": [players[0].pk], "newcomers": " ada"}).text
    desk.do(desk.host, "start")
    assert (client.post(url, picked).status_code, len(desk.names)) == (200, 10)


def test_a_renamed_player_keeps_their_seat(desk, players):
    roster.edit(players[0], "Adele", active=True)
    roster.edit(players[1], "Ada", active=True)
    desk.quick_game()
    assert rows(desk.room.club_games().get())[-2:] == ["Ada", "Adele"]


def test_a_linked_account_follows_on_its_phone_and_during_a_game_only_if_the_judge_agrees(desk, players, client):
    early, late, url = account("early"), account("late"), f"{desk.room.get_absolute_url()}follow/"
    roster.link(players[0], early)
    roster.link(players[1], late)
    client.force_login(early)
    assert url in client.get(desk.room.club.get_absolute_url()).text
    client.post(url)
    desk.do(desk.host, "start")
    assert (desk.member(early).seat, desk.member(early).name) == (10, "Ada")
    client.force_login(late)
    client.post(url)
    assert desk.member(late) is None
    desk.do(desk.host, "answer", request=desk.info.requests[0].id)
    assert desk.member(late).seat == 9
    client.force_login(account("stranger"))
    assert desk.table.code not in client.post(url, follow=True).text


def test_the_room_waits_for_a_judge_who_is_away_or_has_left(desk, players, clock):
    roster.link(players[0], ada := account("ada"))
    rooms.follow(desk.room, ada)
    desk.connect(desk.host, ada)
    desk.connect(ada)
    for _ in range(3):
        clock.wait(400)
        desk.look()
    assert desk.info.creator_id == desk.host.pk
    desk.do(desk.host, "leave")
    tables.join(desk.table, guest("Latecomer"))
    assert desk.info.creator_id is None
    rooms.take_console(desk.room, desk.host)
    assert (desk.info.creator_id, desk.names) == (desk.host.pk, [*NAMES[::-1]])


def test_a_judge_who_left_gets_the_console_back_by_sitting_down(desk):
    desk.do(desk.host, "leave")
    desk.connect(desk.host)
    tables.join(desk.table, desk.host)
    desk.look()
    assert desk.info.creator_id == desk.host.pk


def test_the_room_of_a_deleted_club_goes_on_as_any_other(desk, club, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        clubs.delete(club)
    assert (desk.info.home, desk.quick_game().result) == ("", "town")


def test_staff_see_nothing_of_a_running_game_and_take_the_console_only_between_games(desk, club, client):
    organiser, url = club.staff.get(role="organiser").user, desk.room.get_absolute_url()
    client.force_login(organiser)
    pages = []
    for cards in CARDS, CARDS[::-1]:
        desk.do(desk.host, "redeal" if desk.info.playing else "start", cards=cards)
        page = client.get(url)
        pages.append(page.text.replace(str(page.context["csrf_token"]), ""))
        assert client.get(f"/clubs/judged/{desk.game.pk}/").status_code == 404
    client.post(f"{url}console/")
    client.post(f"{url}close/")
    assert (pages[0], desk.member(organiser), desk.status()) == (pages[1], None, "playing")

    desk.act(desk.host, "end")
    client.post(f"{url}console/")
    desk.host = organiser
    assert desk.names == [*NAMES[::-1]]
    desk.quick_game()
    assert desk.room.club_games().get().recorded_by == organiser


@pytest.mark.parametrize("tie", ["name", "link", "phone"])
def test_players_take_turns_to_judge(desk, club, players, judge, tie):
    clubs.appoint(club, ada := account("Ada"), "judge")
    if tie != "name":
        roster.link(players[0], ada)
    if tie == "phone":
        rooms.follow(desk.room, ada)
    desk.quick_game()
    rooms.take_console(desk.room, ada)
    desk.host = ada
    assert desk.names == [*NAMES[::-1]][: 10 if tie == "name" else 9]
    rooms.seat_players(desk.room, ada, [*players[1:], "judge"])
    desk.quick_game()
    assert (desk.member(judge).seat, desk.room.club_games().last().recorded_by) == (10, ada)

    rooms.take_console(desk.room, judge)
    rooms.seat_players(desk.room, judge, players)
    desk.host = judge
    desk.quick_game()
    assert (rows(desk.room.club_games().last()), club.players.count()) == ([*NAMES], 11)


def test_a_player_of_a_tournaments_table_cannot_take_its_console(club, judge, players):
    roster.link(players[0], organiser := club.staff.get(role="organiser").user)
    with pytest.raises(ValidationError, match="You play at this table"):
        rooms.take_console(rooms.open_room(club, judge, players, one_game=True), organiser)


def test_another_judge_can_end_a_game_only_once_its_judge_has_been_gone_five_minutes(desk, club, client, clock):
    organiser, url = club.staff.get(role="organiser").user, desk.room.get_absolute_url()
    client.force_login(organiser)
    desk.connect(desk.host)
    desk.do(desk.host, "start")
    desk.connect()
    clock.wait(290)
    client.post(f"{url}console/", {"end": ""})
    assert (desk.status(), 'name="end"' in client.get(url).text) == ("playing", False)
    clock.wait(20)
    client.post(f"{url}console/")
    assert (desk.status(), 'name="end"' in client.get(url).text) == ("playing", True)
    client.post(f"{url}console/", {"end": ""})
    desk.host = organiser
    assert (desk.game.result, desk.names) == ("void", [*NAMES[::-1]])
    desk.quick_game()
    assert desk.room.club_games().get().recorded_by == organiser


def test_a_game_run_from_another_device_counts_only_when_a_judge_says_so(desk, judge, client):
    borrowed = guest("Spare phone")
    tables.request_place(desk.table, borrowed, desk.member(judge).id)
    desk.do(judge, "answer", request=desk.info.requests[0].id)
    desk.host = borrowed
    count = f"{desk.room.get_absolute_url()}games/{desk.quick_game().pk}/count/"
    client.force_login(account("stranger"))
    assert (client.post(count).status_code, client.post(desk.room.get_absolute_url()).status_code) == (403, 403)
    assert not ClubGame.objects.exists()
    client.force_login(judge)
    assert count in client.get(desk.room.get_absolute_url()).text
    client.post(count)
    client.post(count)
    assert ClubGame.objects.count() == 1


def test_a_room_for_one_game_counts_one_and_never_uses_up_its_judges_tables(club, judge, players):
    for number in range(MOST_TABLES_A_PERSON + 1):
        desk = RoomDesk(
            rooms.open_room(club, judge, players, label=f"Round {number}", hidden=True, one_game=True), judge
        )
        desk.quick_game()
    desk.quick_game()
    assert list(desk.room.club_games().values_list("label", "hidden")) == [("Round 10", True)]
    assert Table.objects.exclude(status="closed").count() == 1


def test_every_variant_that_a_moderator_runs_can_be_opened_and_counts(club, judge, players):
    assert {"classic", "club", "party", "custom"} == set(ways())
    for key in ways():
        desk = RoomDesk(rooms.open_room(club, judge, players, variant=key), judge)
        desk.do(judge, "start")
        while not (state := desk.state).result:
            desk.act(judge, "remove", target=state.living()[0])
        assert desk.room.club_games().get().winner == state.result
    with pytest.raises(ValidationError):
        rooms.open_room(club, judge, players, variant="city")
    with pytest.raises(PermissionDenied):
        rooms.open_room(club, account("stranger"), players)
    with pytest.raises(ValidationError):
        rooms.open_room(club, judge, players_of(club_of(judge, "Others")))
    assert Room.objects.count() == len(ways())


def test_a_game_judged_with_no_club_can_found_one_and_the_next_games_follow(client):
    desk = judged_room()
    url = f"/clubs/judged/{RoomDesk.quick_game(desk).pk}/"
    client.force_login(account("stranger"))
    assert client.post(url, {"name": "Mine"}).status_code == 404
    client.force_login(desk.host)
    assert "Type a name" in client.post(url, {"name": " "}).text
    answers = {client.post(url, {"name": "Corner Club", "zone": "Asia/Tokyo"}).url for _ in range(2)}
    first = ClubGame.objects.get()
    assert (answers, first.club.players.count()) == ({f"{first.get_absolute_url()}correct/"}, 10)
    RoomDesk.quick_game(desk)
    assert {one.games for one in selectors.season_table(first.season)} == {2}


@pytest.mark.parametrize("since", ["handed over", "online"])
def test_a_past_moderator_counts_their_game_and_gains_no_hold_on_the_table(client, since):
    desk = Desk("classic", 11, mode="moderated")
    url = f"/clubs/judged/{RoomDesk.quick_game(desk).pk}/"
    if since == "online":
        desk.do(desk.people[1], "leave")
        tables.change_rules(desk.table, desk.host, "classic", {}, mode="online")
    else:
        desk.connect(*desk.people)
        desk.do(desk.host, "make_host", member=desk.member(desk.people[1]).id)
    client.force_login(desk.host)
    assert "next games" not in client.get(url).text
    answers = {client.post(url, {"name": "Corner Club"}).url for _ in range(2)}
    assert answers == {f"{ClubGame.objects.get().get_absolute_url()}correct/"}
    assert (Room.objects.count(), desk.info.home) == (0, "")


def test_a_clubs_room_cannot_become_an_online_table(club, judge):
    table = rooms.open_room(club, judge).table
    with refused("club_room"):
        tables.change_rules(table, judge, "classic", {}, mode="online")
    tables.change_rules(table, judge, "party", {})


@pytest.mark.parametrize(("ahead", "back"), [(-1, 1), (7, 0)])
def test_a_game_has_its_evenings_date_unless_that_is_still_to_come(club, judge, players, ahead, back):
    evening = club.evenings.create(starts=from_ms(now_ms()) + datetime.timedelta(days=ahead))
    desk = RoomDesk(rooms.open_room(club, judge, players, evening=evening), judge)
    dealt = desk.quick_game().started
    assert desk.room.club_games().get().date == dealt.date() - datetime.timedelta(days=back)
