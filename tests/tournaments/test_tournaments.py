"""A tournament, as its organiser, its judges and its visitors use it."""

import re
from functools import partial

import pytest
from django.test import Client
from django.urls import reverse
from msgspec import structs

from games.clubs import seating, selectors
from games.clubs.models import ClubGame, Player, Season
from games.clubs.services import games
from games.clubs.tournaments import drawing, planning, urls
from games.clubs.tournaments.models import Tournament
from games.clubs.tournaments.schedule import Schedule
from games.engine import Refusal
from games.forms.rules import SettingsForm
from games.live.shared_parts import table_parts
from games.models import Table
from games.selectors.snapshots import table_info
from games.services import dealing, tables, writer
from tests.clubs.building import CARDS, account, club_of
from tests.site.people import browser_of, finish, words_of
from tests.support.jobs import finish_jobs

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


@pytest.fixture(autouse=True)
def _quick_seating(monkeypatch):
    monkeypatch.setattr(drawing, "seat_players", partial(seating.seat_players, steps=500))


class Cup:
    def __init__(self, players=20, rounds=3, seated=True, **fields):
        self.organiser, self.judges = account("olga"), [account("jan"), account("jo")]
        self.club = club_of(self.organiser, judges=self.judges)
        self.olga, (self.jan, self.jo), self.visitor = (
            browser_of(self.organiser),
            map(browser_of, self.judges),
            Client(),
        )
        values = {"name": "Winter <i>Cup", "rounds": rounds, "preset": "sport", **fields}
        for _ in range(2):
            self.olga.post(f"/clubs/{self.club.pk}/tournaments/new/", values)
        self.url = Tournament.objects.get().get_absolute_url()
        self.post("manage/", form="entrants", names="\n".join(f"P{number:02}" for number in range(players)))
        if seated:
            self.post("seat/")

    def post(self, path, client=None, **data):
        answer = (client or self.olga).post(self.url + path, data, follow=True)
        finish_jobs()
        return words_of(answer)

    def read(self, path="", client=None):
        return words_of((client or self.visitor).get(self.url + path, follow=True))

    @property
    def schedule(self):
        return Schedule(Tournament.objects.get())

    def sitting(self, round, table=1):
        return self.schedule.rounds[round - 1].sittings[table - 1]

    def names(self):
        return [[list(map(str, sitting.entrants)) for sitting in one.sittings] for one in self.schedule.rounds]

    def paper(self, round, table=1, winner="town", **fields):
        cards = {f"seat{seat}-role": card for seat, card in enumerate(CARDS, 1)}
        return self.post(
            f"tables/{self.sitting(round, table).fixture.pk}/paper/", self.jan, winner=winner, **cards, **fields
        )

    def play(self, *rounds):
        for round in rounds:
            for table in range(len(self.schedule.rounds[round - 1].sittings)):
                self.paper(round, table + 1)

    def console(self, round, table=1, client=None):
        self.post(f"tables/{self.sitting(round, table).fixture.pk}/console/", client or self.jan)
        return self.sitting(round, table).fixture.room.table

    def withdraw(self, entrant, **data):
        return self.post(f"entrants/{entrant.pk}/withdraw/", **data)


def deal(table):
    writer.run(table.pk, dealing.start)
    table.refresh_from_db()
    return table


def test_an_organiser_enters_players_keeps_a_pair_apart_and_gets_a_fair_seating():
    cup = Cup(players=9, seated=False)
    assert "A table needs ten players, and the tournament has 9." in cup.post("seat/")
    known = Player.objects.create(club=cup.club, name="Юля", key="юля")
    for _ in range(2):
        cup.post("manage/", form="entrants", players=[known.pk], names=" p00 \n\n" + "\n".join("ABCDEFGHIJKLM"))
    one, other, *_ = cup.schedule.active
    assert len(cup.schedule.active) == 23
    assert "two different players" in cup.post("manage/", form="apart", one=one.pk, other=one.pk)
    cup.post("manage/", form="apart", one=other.pk, other=one.pk)
    assert "Seating the rounds" in cup.post("seat/")
    assert [[len(table) for table in tables] for tables in cup.names()] == [[10, 10]] * 3
    assert not any({str(one), str(other)} <= set(table) for tables in cup.names() for table in tables)
    page = cup.olga.get(cup.url + "seating/")
    assert "Winter &lt;i&gt;Cup" in page.text
    assert "Games a player</dt><dd>2–3" in words_of(page)
    assert "changed since" in cup.post("manage/", form="entrants", names="Late")


def test_a_namesake_with_other_settings_is_not_taken_for_a_second_tap():
    cup = Cup(players=1, seated=False)
    values = {"name": "Winter <i>Cup", "rounds": 5, "preset": "sport"}
    assert "of this name on that day" in words_of(cup.olga.post(f"/clubs/{cup.club.pk}/tournaments/new/", values))


def test_a_pair_that_must_meet_is_named_and_the_old_seating_stays():
    cup = Cup(players=10)
    before, (one, other, *_) = cup.names(), cup.schedule.active
    cup.post("manage/", form="apart", one=one.pk, other=other.pk)
    cup.post("seat/")
    assert "P00 is kept apart from so many" in cup.read("manage/", cup.olga)
    assert cup.names() == before


def test_a_club_draws_only_so_many_seatings(settings):
    settings.MAFIA_LIMITS = settings.MAFIA_LIMITS | {"seating": (1, 600)}
    cup = Cup()
    before = cup.names()
    assert "many seatings" in cup.post("seat/")
    assert "many seatings" in cup.withdraw(cup.schedule.active[0], way="reseat")
    assert cup.names() == before


def test_a_seating_starts_over_if_someone_enters_while_it_is_drawn(monkeypatch):
    cup = Cup(players=19, seated=False)

    def slow(draw, *arguments):
        planning.enter(Tournament.objects.get(), [], ["Late"])
        return seating.seat_players(draw, *arguments, steps=50)

    monkeypatch.setattr(drawing, "seat_players", slow)
    cup.post("seat/")
    assert [len(tables) for tables in cup.names()] == [2, 2, 2]


def test_a_judge_gets_one_console_with_the_players_seated_and_its_game_counts():
    cup = Cup()
    stamps = [cup.read("stamp/")]
    table = cup.console(1, 2)
    assert cup.console(1, 2) == cup.console(1, 2, cup.jo) == table == Table.objects.get()
    assert "Judge: jan" in cup.read(client=cup.jo)
    stamps.append(cup.read("stamp/"))
    deal(table)
    stamps.append(cup.read("stamp/"))
    assert list(table.seats.exclude(number=None).order_by("number").values_list("name", flat=True)) == cup.names()[0][1]
    assert "running on a console" in cup.paper(1, 2)
    finish(table)
    stamps.append(cup.read("stamp/"))
    told = table_parts(table_info(table.pk))["table"]
    assert (told["round_page"], told["games_played"]) == (cup.sitting(1, 2).fixture.tournament.get_absolute_url(), 1)
    game = cup.sitting(1, 2).fixture.result
    assert (game.game, game.winner, game.label) == (table.game, "draw", "Winter <i>Cup · 1.2")
    assert "has been played" in cup.paper(1, 2)
    games.correct(game, structs.replace(selectors.sheet_of(game), winner="town"), by=None, season=None)
    stamps.append(cup.read("stamp/"))
    assert len(set(stamps)) == 5
    assert [standing.total for standing in cup.schedule.standings()] == [1] * 7 + [0] * 3


def test_a_judge_gets_no_console_at_a_table_where_they_play():
    cup = Cup()
    Player.objects.filter(pk=cup.sitting(1, 1).entrants[0].player_id).update(user=cup.judges[0])
    assert "You play at this table" in cup.post(f"tables/{cup.sitting(1, 1).fixture.pk}/console/", cup.jan)
    assert cup.console(1, 2) == Table.objects.get()


def test_a_game_that_is_corrected_to_void_is_played_again():
    cup = Cup(players=10)
    cup.play(1)
    game = ClubGame.objects.get()
    games.correct(game, structs.replace(selectors.sheet_of(game), winner="void"), by=None, season=None)
    assert cup.schedule.current.number == 1
    cup.paper(1, winner="mafia")
    assert [standing.total for standing in cup.schedule.standings()] == [1] * 3 + [0] * 7


def test_a_player_finds_their_next_table_and_seat():
    cup = Cup()
    entrant = cup.sitting(2, 2).entrants[6]
    cup.play(1)
    found = r"Round 2 of 3</h2>.*?Table</dt><dd>2</dd>.*?Seat</dt><dd>7</dd>"
    assert re.search(found, cup.read(f"?player={entrant.player_id}"))
    assert not re.search(found, cup.read())
    Player.objects.filter(pk=entrant.player_id).update(user=(user := account("pat")))
    assert re.search(found, cup.read(client=browser_of(user)))


def test_hidden_rounds_change_nothing_that_the_public_can_read():
    cup = Cup(players=10)
    season = Season.objects.create(club=cup.club, name="Winter")
    cup.post("edit/", name="Cup", rounds=3, preset="sport", season=season.pk)
    cup.play(1, 2)
    cup.post("manage/", form="hiding", hidden_from=2)
    cup.play(3)
    player, club = cup.schedule.active[0].player, cup.club.get_absolute_url()
    pages = [cup.url + path for path in ("", "seating/", "projector/", "standings.csv", f"players/{player.pk}/")]
    pages += [club, f"{club}games/", f"{club}players/", season.get_absolute_url(), player.get_absolute_url()]
    pages += [
        f"{club}games.csv",
        f"{season.get_absolute_url()}standings.csv",
        f"{player.get_absolute_url()}?season=all",
    ]
    assert {cup.visitor.get(page).status_code for page in pages} == {200}
    pages += [game.get_absolute_url() for game in ClubGame.objects.all()]

    def seen(client, pages=pages):
        texts = [client.get(page).text for page in pages]
        return re.sub(r'name="(csrfmiddlewaretoken|stamp)" \w+="[\w.]+"|[^>]*</time>', "", "".join(texts)).splitlines()

    projector = partial(seen, cup.olga, [cup.url + "projector/"])
    public, staff, hall = seen(cup.visitor), seen(cup.jan), projector()
    for game in ClubGame.objects.filter(fixture__round__gte=2):
        games.correct(game, structs.replace(selectors.sheet_of(game), winner="mafia"), by=None, season=season)
    assert seen(cup.visitor) == public
    assert projector() == hall
    assert seen(cup.jan) != staff
    cup.post("manage/", form="hiding", hidden_from="")
    assert [standing.games for standing in selectors.season_table(season)] == [3] * 10
    assert seen(cup.visitor) != public


@pytest.mark.parametrize(
    ("hidden_from", "rounds", "hidden_then"), [(4, 1, 2), (3, 1, 2), (4, 6, 7), (3, 6, 3), (2, 2, 2), ("", 2, None)]
)
def test_a_hidden_final_stays_hidden_when_the_rounds_change(hidden_from, rounds, hidden_then):
    cup = Cup(players=1, seated=False)
    cup.post("manage/", form="hiding", hidden_from=hidden_from)
    cup.post("edit/", name="Cup", rounds=rounds, preset="sport")
    assert Tournament.objects.get().hidden_from == hidden_then


def test_a_game_that_is_judged_in_a_hidden_round_has_no_public_replay():
    cup = Cup()
    table = cup.console(1)
    with pytest.raises(Refusal, match="club_room"):
        tables.change_rules(table, cup.judges[0], table.variant, table.settings, mode=table.mode, public=True)
    assert SettingsForm(table).fields["public"].disabled
    finish(deal(table))
    cup.post("manage/", form="hiding", hidden_from=1)
    fixture = cup.sitting(1).fixture
    game, stranger = fixture.result, browser_of(account("sam"))
    for page in game.get_absolute_url(), reverse("replay", args=[game.game_id]):
        assert [client.get(page).status_code for client in (cup.visitor, stranger, cup.jan)] == [404, 404, 200]
    room = fixture.room.get_absolute_url()
    for secret in game.get_absolute_url(), table.code:
        assert [secret in client.get(room).text for client in (stranger, cup.jan)] == [False, True]


def test_a_void_game_of_a_hidden_round_is_shown_with_the_rest():
    cup = Cup(players=10)
    cup.post("manage/", form="hiding", hidden_from=1)
    cup.play(1)
    game = ClubGame.objects.get()
    games.correct(game, structs.replace(selectors.sheet_of(game), winner="void"), by=None, season=None)
    cup.play(1)
    assert ClubGame.objects.filter(hidden=True).count() == 2
    cup.post("manage/", form="hiding", hidden_from="")
    assert not ClubGame.objects.filter(hidden=True).exists()


def test_nobody_steps_in_beside_someone_they_are_kept_apart_from():
    cup = Cup(players=22, rounds=1)
    cup.paper(1, 1)
    (leaver, stays, *_), (first, second) = cup.sitting(1, 2).entrants, cup.schedule.rounds[0].resting
    cup.post("manage/", form="apart", one=first.pk, other=stays.pk)
    cup.post("manage/", form="apart", one=second.pk, other=leaver.pk)
    assert f"{first} is kept apart from {stays}" in cup.withdraw(leaver, way="replace", name=str(first))
    cup.withdraw(leaver, way="reseat")
    assert cup.sitting(1, 2).entrants[0] == second


def test_a_substitute_takes_the_remaining_seats_and_nobody_else_moves(django_capture_on_commit_callbacks):
    cup = Cup()
    cup.play(1)
    before, leaver = cup.names(), cup.sitting(2).entrants[3]
    room = cup.console(2)
    assert "has a seat already" in cup.withdraw(leaver, way="replace", name=before[1][1][0])
    with django_capture_on_commit_callbacks(execute=True):
        cup.withdraw(leaver, way="replace", name="Sub")
    cup.withdraw(leaver, way="replace", name="Twice")
    swapped = [[["Sub" if name == str(leaver) else name for name in table] for table in tables] for tables in before]
    assert cup.names() == [before[0], *swapped[1:]]
    assert Table.objects.get(pk=room.pk).status == "closed"
    assert cup.console(2).seats.filter(name="Sub").exists()
    assert str(leaver) in [standing.name for standing in cup.schedule.standings()]


def test_reseating_leaves_played_and_running_games_and_calls_in_someone_who_rests():
    cup = Cup(players=22, rounds=4)
    cup.play(1)
    deal(cup.console(2, 1))
    before, leaver, resting = cup.names(), cup.sitting(2, 2).entrants[0], cup.schedule.rounds[1].resting
    cup.withdraw(leaver, way="reseat")
    after = cup.names()
    assert (after[0], after[1][0], after[1][1][1:]) == (before[0], before[1][0], before[1][1][1:])
    assert after[1][1][0] in map(str, resting)
    assert [len(tables) for tables in after] == [2] * 4
    assert not any(str(leaver) in table for tables in after[1:] for table in tables)
    assert cup.schedule.fairness().most_games - cup.schedule.fairness().fewest_games <= 1


@pytest.mark.parametrize(("players", "cause"), [(10, "Only nine players"), (20, "Nobody is free to step in")])
def test_a_withdrawal_that_would_leave_nine_at_a_table_changes_nothing(players, cause):
    cup = Cup(players=players)
    cup.paper(1)
    before = cup.names()
    assert cause in cup.withdraw(cup.schedule.rounds[0].sittings[-1].entrants[0], way="reseat")
    assert (cup.names(), len(cup.schedule.active)) == (before, players)


def test_the_best_ten_play_a_final_with_a_table_of_its_own():
    cup = Cup(rounds=1)
    everyone = [entrant.pk for entrant in cup.schedule.active]
    assert "once every round has been played" in cup.post("final/", finalists=everyone[:10], games=1)
    cup.paper(1, 1, "town", **{"seat4-extra": "0,3"})
    cup.paper(1, 2, "town")
    assert "level on every count" in cup.read("final/", cup.olga)
    game = cup.sitting(1, 2).fixture.result
    games.correct(game, structs.replace(selectors.sheet_of(game), winner="mafia"), by=None, season=None)
    ticked = re.findall(r'name="finalists" value="(\d+)" checked', cup.read("final/", cup.olga))
    assert set(map(int, ticked)) == {*cup.sitting(1, 1).ids[3:], *cup.sitting(1, 2).ids[:3]}
    assert "Choose ten finalists, not 9." in cup.post("final/", finalists=ticked[:9], games=2)
    for _ in range(2):
        cup.post("final/", finalists=ticked, games=2)
    assert [one.title for one in cup.schedule.final] == ["Final, game 1", "Final, game 2"]
    eleventh = cup.schedule.ranked()[10][0]
    cup.withdraw(cup.sitting(2).entrants[0], way="reseat")
    assert cup.sitting(2).entrants[0] == eleventh
    cup.play(2, 3)
    assert "The final has begun." in cup.post("final/delete/")
    assert "number of rounds cannot change" in cup.post("edit/", name="Cup", rounds=2, preset="sport")
    assert [{one.games for one in cup.schedule.standings(final=final)} for final in (True, False)] == [{2}, {1}]
    assert "The final has been played." in cup.read("projector/")


def test_rounds_can_be_added_and_cut_but_not_those_that_have_begun():
    cup = Cup(players=10)
    cup.play(1, 2)
    assert "Round 2 has begun" in cup.post("edit/", name="Cup", rounds=1, preset="wins")
    assert "cannot be deleted" in cup.post("delete/")
    cup.post("edit/", name="Cup", rounds=2, preset="wins")
    assert cup.schedule.qualified
    before = cup.names()
    cup.post("edit/", name="Cup", rounds=5, preset="wins")
    cup.post("seat/")
    assert (cup.names()[:2], len(cup.names())) == (before, 5)


def test_only_the_clubs_own_staff_change_it():
    cup = Cup()
    stranger = account("sam")
    other = club_of(stranger, "Other")
    ids = {"fixture_id": cup.sitting(1).fixture.pk, "entrant_id": cup.schedule.active[0].pk, "pair_id": 1}
    revision = Tournament.objects.get().revision
    for route in urls.of_one:
        part = route.callback.__module__.rpartition(".")[2]
        path = cup.url + re.sub(r"<int:(\w+)>", lambda found: str(ids.get(found[1], 1)), str(route.pattern))
        if part != "following":
            assert browser_of(stranger).post(path).status_code == 403
            assert "login" in cup.visitor.post(path).url
            elsewhere = path.replace(cup.club.get_absolute_url(), other.get_absolute_url())
            assert browser_of(stranger).post(elsewhere).status_code == 404
        if part == "organising":
            assert cup.jan.post(path).status_code == 403
    assert Tournament.objects.get().revision == revision
    cup.post("delete/")
    assert not Tournament.objects.exists()
