from datetime import timedelta

import pytest
from allauth.socialaccount.adapter import get_adapter as social_adapter
from django.contrib.auth.models import Group
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.admin.actions import ACTIONS
from games.engine import Command, Refusal
from games.models import Game, Sanction, Seat, Table
from games.services import tables
from tests.moderation.helpers import Evening, act, browser_of, done, moderator, person, refusal, superuser

pytestmark = pytest.mark.usefixtures("site_db")


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def test_the_moderators_group_has_only_a_moderators_rights():
    assert set(Group.objects.get(name="Moderators").permissions.values_list("codename", flat=True)) == {
        *(f"view_{name}" for name in ("user", "table", "game", "report", "sanction")),
        *("warn", "mute", "ban", "remove_message", "rename", "unseat", "close_table", "void_game", "grant_city"),
        *("dismiss", "clear_setup", "view_club", "view_clubreport", "close_club"),
    }


def test_a_moderator_cannot_raise_their_rights_or_read_addresses():
    staff, boss, ann = moderator(), superuser(), person(email="ann@example.org")
    client, group = browser_of(staff), Group.objects.get()
    for path in [
        f"accounts/user/{staff.pk}/change/",
        f"accounts/user/{boss.pk}/password/",
        f"accounts/user/{ann.pk}/delete/",
        "accounts/user/add/",
        f"auth/group/{group.pk}/change/",
        "account/emailaddress/add/",
        "games/sanction/new/switch/",
    ]:
        assert client.post(f"/admin/{path}", {"is_superuser": "on"}).status_code == 403, path
    assert "ann@example" not in client.get(f"/admin/accounts/user/{ann.pk}/change/").text
    assert not client.get("/admin/accounts/user/", {"q": "example.org"}).context["cl"].result_list
    assert client.get("/admin/accounts/user/", {"password__startswith": "m"}).status_code == 400


def test_a_superuser_makes_a_moderator_by_choosing_the_group():
    ann = person()
    form = {"is_active": "on", "groups": Group.objects.get().pk}
    assert browser_of(superuser()).post(f"/admin/accounts/user/{ann.pk}/change/", form).status_code == 302
    assert browser_of(ann).get("/admin/games/report/").status_code == 200


def test_a_moderator_cannot_act_on_staff():
    staff, boss = moderator(), superuser()
    evening = Evening(boss, size=1)
    for kind, target in [
        *((kind, user.pk) for kind in ("warn", "mute", "ban", "unban", "grant_city") for user in (boss, moderator())),
        ("rename", boss.pk),
        ("unseat", evening.member(boss)),
        ("remove_message", evening.say(boss, "hello").key),
    ]:
        assert "superuser" in refusal(act(staff, kind, target, length="1", name="newname"))
    assert not Sanction.objects.exists()


def test_every_action_needs_its_right_and_survives_a_bad_address():
    nobody, boss = person(is_staff=True), superuser()
    assert set(ACTIONS) == set(Sanction.Kind.values)
    for kind in ACTIONS:
        assert act(nobody, kind, 1).status_code == 403
        assert act(boss, kind, "9" * 30, "x", "\0", reason="").status_code in (200, 302)
    assert act(person(), "ban", nobody.pk, length="1").url.startswith("/admin/login/")
    assert not Sanction.objects.exists()


@pytest.mark.parametrize("reason", ["", "\u200b ", "x" * 501])
def test_an_action_needs_a_reason(reason):
    ann = person()
    assert refusal(act(moderator(), "ban", ann.pk, length="24", reason=reason))
    assert not fresh(ann).is_banned


def test_a_warning_is_on_every_page_until_its_owner_has_read_it():
    ann, staff = person(), moderator()
    client = browser_of(ann)
    assert "warned" not in client.get("/").text
    done(act(staff, "warn", ann.pk, reason="Mind your words"))
    entry = Sanction.objects.get()
    assert (entry.kind, entry.moderator, entry.user, entry.reason) == ("warn", staff, ann, "Mind your words")

    browser_of(person()).post(f"/social/notices/{entry.pk}/read/")
    assert all("Mind your words" in client.get(path).text for path in ("/", "/rules/classic/"))
    assert client.post(f"/social/notices/{entry.pk}/read/", {"next": "//example.org/"}).url == "/"
    assert "Mind your words" not in client.get("/").text


def test_a_mute_stops_messages_until_it_is_lifted():
    evening, staff = Evening(size=1), moderator()
    (ann,) = evening.people
    done(act(staff, "mute", ann.pk, length="1"))
    with pytest.raises(Refusal, match="muted"):
        evening.say(ann, "hello")
    done(act(staff, "unmute", ann.pk))
    assert evening.say(ann, "hello")


def test_a_ban_frees_every_seat_and_says_why_and_until_when():
    ann, staff = person(), moderator()
    waiting, playing = Evening(ann, size=2), Evening(ann).start()
    done(act(staff, "ban", ann.pk, length="72", reason="Threats"))
    ann = fresh(ann)
    assert abs(ann.banned_until - timezone.now() - timedelta(days=3)) < timedelta(minutes=5)
    assert not Seat.objects.filter(user=ann, left=False).exists()
    assert not playing.state.is_alive(1) and not playing.state.result
    page = browser_of(ann).get("/").text
    assert "Threats" in page and f"{ann.banned_until.day}, {ann.banned_until.year}" in page
    with pytest.raises(Refusal, match="banned"):
        tables.join(waiting.table, ann)

    done(act(staff, "ban", ann.pk, length="always", reason="More threats"))
    assert "You are banned for good. Reason: More threats" in browser_of(ann).get("/").text
    done(act(staff, "unban", ann.pk))
    tables.join(waiting.table, fresh(ann))


def test_a_new_name_replaces_the_old_one_at_tables_and_in_past_games():
    evening, staff = Evening().start().finish(), moderator()
    ann, bob = evening.people[:2]
    message = evening.say(ann, "hello")
    assert refusal(act(staff, "rename", ann.pk, name=bob.name.upper()))
    done(act(staff, "rename", ann.pk, name="Polite"))
    assert {fresh(ann).name, ann.seats.get().name, ann.participations.get().name, fresh(message).name} == {"Polite"}


def test_someone_removed_from_a_table_cannot_come_back():
    evening = Evening(size=2)
    done(act(moderator(), "unseat", evening.member(evening.people[0])))
    with pytest.raises(Refusal, match="barred"):
        tables.join(evening.table, evening.people[0])
    assert fresh(evening.table).creator == evening.people[1]


def test_closing_a_table_voids_its_game_and_is_logged_once():
    evening, staff = Evening().start(), moderator()
    done(act(staff, "close_table", evening.table.pk, reason="Spam"))
    assert (evening.game.result, evening.table.status, evening.table.closed_reason) == ("void", "closed", "Spam")
    assert "closed" in refusal(act(staff, "close_table", evening.table.pk))
    assert Sanction.objects.count() == 1


def test_voiding_a_finished_game_takes_back_its_rewards_and_leaves_the_next_game_alone():
    evening, staff = Evening().start(), moderator()
    for seat in range(1, 11):
        evening.run(lambda change, seat=seat: change.apply(Command(seat, "pick", seat)))
    evening.finish()
    first, people = evening.game, User.objects.filter(pk__in=[user.pk for user in evening.people])
    assert all(user.xp for user in people.all())
    evening.start()
    done(act(staff, "void_game", first.pk))
    assert set(people.values_list("xp", "coins", "rating", "seconds_played")) == {(0, 0, 1000, 0)}
    assert (fresh(first).result, evening.game.result) == ("void", "")
    assert "already" in refusal(act(staff, "void_game", first.pk))


def test_a_running_game_can_be_voided_even_if_it_cannot_be_read():
    for state in (None, "{"):
        evening = Evening().start()
        game = evening.game
        Game.objects.filter(pk=game.pk).update(state=state or game.state)
        done(act(moderator(), "void_game", game.pk))
        assert (fresh(game).result, fresh(evening.table).status) == ("void", "waiting")


def test_a_moderator_cannot_void_a_game_that_they_play_in():
    staff = moderator()
    evening = Evening(staff).start()
    assert "another moderator" in refusal(act(staff, "close_table", evening.table.pk))
    assert "another moderator" in refusal(act(staff, "void_game", evening.game.pk))
    assert "another moderator" in refusal(act(staff, "void_game", evening.finish().game.pk))


def test_city_is_granted_to_the_people_ticked_in_the_list():
    ann, bob, client = person(), person(), browser_of(moderator())
    asked = client.post("/admin/accounts/user/", {"action": "grant_city", "_selected_action": [ann.pk, bob.pk]})
    assert not fresh(ann).city_unlocked
    done(client.post(asked.url, {"reason": "Club regulars"}))
    assert tables.create_table(fresh(ann), "city") and fresh(bob).city_unlocked
    assert Sanction.objects.filter(kind="grant_city", reason="Club regulars").count() == 2


def test_not_even_a_superuser_edits_or_deletes_a_table_a_game_or_the_log():
    evening, boss = Evening().start(), superuser()
    done(act(boss, "warn", evening.people[0].pk))
    for name, row in [("table", evening.table), ("game", evening.game), ("sanction", Sanction.objects.get())]:
        for path in ("add/", f"{row.pk}/change/", f"{row.pk}/delete/"):
            assert browser_of(boss).post(f"/admin/games/{name}/{path}", {"post": "yes"}).status_code == 403


def test_the_switches_close_sign_ups_stop_new_games_and_show_a_notice():
    boss, running, waiting, stranger = superuser(), Evening().start(), Evening(), Client()
    signup = {"username": "newcomer", "email": "n@example.org", "password1": "a long pass", "password2": "a long pass"}
    assert "Back at noon" not in stranger.get("/").text
    done(act(boss, "switch", signups_closed="on", games_stopped="on", notice="Back at noon"))

    assert "Sign-ups are closed" in stranger.post("/accounts/signup/", signup).text
    assert not social_adapter().is_open_for_signup(None, None)
    assert all("Back at noon" in browser_of(boss).get(path).text for path in ("/", "/rules/city/", "/admin/"))
    for start in (waiting.start, lambda: tables.create_table(boss), lambda: tables.create_practice(boss)):
        with pytest.raises(Refusal, match="games_stopped"):
            start()
    assert Table.objects.count() == 2 and running.finish().game.result

    done(act(boss, "switch"))
    assert "Back at noon" not in stranger.get("/").text
    assert stranger.post("/accounts/signup/", signup).status_code == 302
    waiting.start()


def test_the_notice_costs_a_page_no_query(django_assert_num_queries):
    done(act(superuser(), "switch", notice="Back at noon"))
    with django_assert_num_queries(0):
        assert "Back at noon" in Client().get("/rules/classic/").text
