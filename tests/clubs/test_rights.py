"""Who can change a club, what moderators can do to it, and what an account leaves behind."""

import datetime
import uuid

import pytest
from django.contrib.auth.models import Group
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from games.clubs import selectors
from games.clubs.models import Club, ClubReport, Season
from games.clubs.services import games, roster
from games.models import Sanction
from games.services import personal_data
from tests.clubs.building import account, client_of, club_of, players_of, sheet

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


class Scene:
    def __init__(self):
        self.olga, self.judy = account("olga"), account("judy")
        self.club = club_of(self.olga, judges=[self.judy])
        self.players, self.season = players_of(self.club), Season.objects.create(club=self.club, name="Spring")
        self.game = games.record(self.club, sheet(self.players), by=self.olga, season=self.season)

    def urls(self, club=None, **pages):
        return [reverse(f"clubs:{name}", args=[(club or self.club).pk, *ids]) for name, ids in pages.items()]

    def for_judges(self):
        return self.urls(new_game=[], correct=[self.game.pk], players=[])

    def for_organisers(self):
        player, season = [self.players[0].pk], [self.season.pk]
        return self.urls(
            settings=[], dismiss=[self.olga.pk], delete=[], new_season=[], edit_season=season, delete_season=season,
            edit_player=player, merge=player, remove_player=player, answer_link=[1], undo_import=[1],
            import_job=[uuid.uuid4()], **{"import": []},
        )  # fmt: skip


@pytest.fixture
def scene():
    return Scene()


def answers(user, urls):
    client = client_of(user)
    return {client.post(url).status_code for url in urls}


def moderator():
    user = User.objects.create_user("mod", is_staff=True)
    user.groups.add(Group.objects.get_or_create(name="Moderators")[0])
    return user


def act(staff, kind, target, **fields):
    response = client_of(staff).post(f"/admin/games/sanction/new/{kind}/?id={target.pk}", {"reason": "Rude", **fields})
    assert response.status_code == 302


def test_only_a_clubs_own_staff_change_it(scene, client):
    everything, rival = [*scene.for_judges(), *scene.for_organisers()], account("rival")
    own = club_of(rival)
    assert answers(rival, everything) == answers(User.objects.create_superuser("root"), everything) == {403}
    for answer in map(client.post, everything):
        assert answer.status_code == 403 or answer.url.startswith("/accounts/login/")
    assert answers(scene.judy, scene.for_organisers()) == {403}
    assert answers(scene.judy, scene.for_judges()) == {200}
    ids = {"correct": [scene.game.pk], "edit_season": [scene.season.pk], "edit_player": [scene.players[0].pk]}
    assert answers(rival, scene.urls(own, **ids)) == {404}
    User.objects.filter(pk=scene.judy.pk).update(banned_until=timezone.now() + datetime.timedelta(1))
    assert answers(scene.judy, scene.for_judges()) == {403}


def test_a_reported_club_is_closed_and_reopened_by_a_moderator(scene, client):
    reporter, staff, club = client_of(account("rita")), moderator(), scene.club
    for note in ("A slur", "A slur in the name"):
        reporter.post(f"/clubs/{club.pk}/report/", {"note": note})
    report = ClubReport.objects.get()
    assert "<b>1</b>" in client_of(staff).get("/admin/").text
    assert "Close the club" in client_of(staff).get(f"/admin/clubs/clubreport/{report.pk}/change/").text
    act(staff, "close_club", club)
    assert ClubReport.objects.get().status == "handled" and Sanction.objects.get().subject == club.name
    for url in [*scene.urls(home=[], games_csv=[], game=[scene.game.pk]), "/clubs/"]:
        assert club.name not in client.get(url).text and "Ada" not in client.get(url).text
    assert "Their reason: Rude" in client_of(scene.olga).get(club.get_absolute_url()).text
    assert answers(scene.olga, scene.for_judges()) == {403}
    act(staff, "rename_club", club, name="Day Owls")
    act(staff, "reopen_club", club)
    assert "Day Owls" in client.get("/clubs/?q=day").text
    assert "Day Owls" in client_of(staff).get(f"/admin/clubs/club/{club.pk}/change/").text


def test_deleting_accounts_leaves_results_whole_and_the_club_a_way_on(scene, client):
    club, before = scene.club, [(one.name, one.total) for one in selectors.season_table(scene.season)]
    roster.link(scene.players[0], scene.olga)
    games.correct(scene.game, sheet(scene.players, label="Final"), by=scene.olga, season=scene.season)
    club_of(scene.olga, "Never used")
    exported = client_of(scene.olga).get("/accounts/export/").json()
    assert (exported["club_games"][0]["role"], exported["club_corrections"][0]["label"]) == ("don", "Final")

    personal_data.delete_account(scene.olga)
    assert Club.objects.get().staff.values_list("user", "role").get() == (scene.judy.pk, "organiser")
    assert "olga" not in client.get(scene.game.get_absolute_url()).text
    personal_data.delete_account(scene.judy)
    assert [(one.name, one.total) for one in selectors.season_table(scene.season)] == before
    assert "has no organiser" in client.get(club.get_absolute_url()).text
    heir = account("heir")
    act(moderator(), "hand_over_club", club, account="heir")
    assert answers(heir, scene.for_judges()) == {200}
