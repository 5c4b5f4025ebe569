"""What a sanction covers, and what does not shed it."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone, translation

from accounts.models import User
from games.engine import Refusal
from games.models import Evidence, HeldSanction, Report, Sanction, Table
from games.services import housekeeping, personal_data, seats, tables
from games.services.moderation import notices
from games.texts.refusals import sentence
from tests.accounts.forms import PASSWORD, account, delete
from tests.moderation.helpers import Evening, act, browser_of, done, moderator, person, refusal, superuser

pytestmark = pytest.mark.usefixtures("site_db")


def test_a_banned_moderator_reads_nothing_in_the_admin():
    staff, evening = moderator(), Evening(size=2)
    desk = browser_of(staff)
    paths = ["/admin/", "/admin/games/report/", f"/admin/games/table/{evening.table.pk}/change/"]
    assert {desk.get(path).status_code for path in paths} == {200}
    done(act(superuser(), "ban", staff.pk, length="24", reason="Leaked a chat"))
    for path in (*paths, "/admin/login/"):
        page = desk.get(path)
        assert page.status_code == 403 and "Leaked a chat" in page.text


@pytest.mark.parametrize(("kind", "column"), [("ban", "banned_until"), ("mute", "muted_until")])
def test_a_shorter_sanction_does_not_replace_a_longer_one(kind, column):
    staff, user = moderator(), person()
    ends = User.objects.filter(pk=user.pk).values_list(column, flat=True)
    done(act(staff, kind, user.pk, length="24"))
    done(act(staff, kind, user.pk, length="always" if kind == "ban" else "720"))
    longer = ends.get()
    assert "A longer one is in force" in refusal(act(staff, kind, user.pk, length="1"))
    assert ends.get() == longer and Sanction.objects.count() == 2
    done(act(staff, f"un{kind}", user.pk))
    done(act(staff, kind, user.pk, length="1"))
    assert ends.get() < longer


def test_a_mute_that_was_lifted_no_longer_says_until_when():
    staff, user = moderator(), person()
    done(act(staff, "mute", user.pk, length="24", reason="Spam"))
    assert "muted you until" in browser_of(user).get("/").text
    done(act(staff, "unmute", user.pk))
    page = browser_of(user).get("/").text
    assert "muted you until" not in page and "no longer in force. Reason: Spam" in page


@pytest.mark.parametrize("seated", [True, False])
def test_a_refused_message_says_until_when_and_why_in_its_writers_language(seated):
    evening = Evening(size=2)
    user = evening.people[1] if seated else person()
    done(act(moderator(), "mute", user.pk, length="24", reason="100% spam"))
    user.refresh_from_db()
    with pytest.raises(Refusal, match="muted") as refused:
        evening.say(user, "hello")
    until = notices.moment_text(user.muted_until)
    assert sentence(refused.value) == f"A moderator has muted you until {until}. Reason: 100% spam"
    with translation.override("ru"):
        assert "Причина: 100% spam" in sentence(refused.value)


def test_a_muted_player_names_no_table_and_no_player_but_still_hosts():
    user = person()
    table, room = tables.create_table(user, name="Welcome"), Evening(user, variant="club", size=1)
    done(act(moderator(), "mute", user.pk, length="24"))
    assert "muted you until" in refusal(browser_of(user).post("/new/", {"name": "Abuse", "public": "yes"}))
    with pytest.raises(Refusal, match="muted"):
        tables.change_rules(table, user, "classic", {}, name="Abuse")
    with pytest.raises(Refusal, match="muted"):
        room.run(lambda change: seats.add_player(change, "Abuse"), user)
    tables.change_rules(table, user, "classic", {}, name="Welcome", spectators=False)
    tables.create_table(user)
    assert set(Table.objects.values_list("name", flat=True)) == {"Welcome", ""}


@pytest.fixture
def deleted_while_banned():
    troll, client = account("Troll", "troll@example.org")
    evening = Evening(person(), troll, size=2)
    evening.report(evening.people[0], message=evening.say(troll, "a threat").key)
    done(act(moderator(), "ban", troll.pk, length="72", reason="Threats"))
    assert "does not end a ban" in client.get("/accounts/settings/").text
    until = User.objects.get(pk=troll.pk).banned_until
    done(delete(client, "Troll"))
    return until


def test_deleting_an_account_sheds_neither_its_ban_nor_the_reports_on_it(deleted_while_banned):
    kept = str([list(model.objects.values()) for model in (User, HeldSanction, Report, Evidence, Sanction)])
    assert "troll" not in kept.lower() and Report.objects.get().text == "a threat"
    assert "Deleted player" in browser_of(moderator()).get("/admin/games/report/").text

    assert not account("Stranger")[0].is_banned
    again, client = account("Angel", "Troll+2@example.org")
    assert again.banned_until == deleted_while_banned and Report.objects.get().user == again
    page = client.get("/").text
    assert "carries over from another account" in page and "Threats" not in page

    done(act(moderator(), "unban", again.pk))
    done(delete(client, "Angel"))
    assert not account("Forgiven", "troll@example.org")[0].is_banned


def test_a_report_alone_keeps_nothing_of_a_deleted_account():
    accused, client = account("Accused")
    evening = Evening(person(), accused, size=2)
    evening.report(evening.people[0], message=evening.say(accused, "hello").key)
    assert Report.objects.exists()
    done(delete(client, "Accused"))
    assert not any(model.objects.exists() for model in (HeldSanction, Report, Evidence))


def test_nothing_of_a_deleted_account_is_kept_after_its_ban(deleted_while_banned):
    housekeeping.clean_up()
    assert Report.objects.exists()
    HeldSanction.objects.update(until=timezone.now() - timedelta(seconds=1))
    housekeeping.clean_up()
    assert not any(model.objects.exists() for model in (HeldSanction, Report, Evidence))
    assert not account("Troll", "troll@example.org")[0].is_banned


@pytest.mark.slow
def test_a_change_of_address_sheds_no_mute_and_passes_none_to_a_stranger():
    user, client = account("Loud", "loud@example.org")
    done(act(moderator(), "mute", user.pk, length="24"))
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    for action, address in [("add", "stranger"), ("add", "spare"), ("primary", "spare"), ("remove", "loud")]:
        client.post("/accounts/email/", {f"action_{action}": "", "email": f"{address}@example.org"})
    assert User.objects.get(pk=user.pk).email == "spare@example.org"
    done(delete(client, "Loud"))
    assert account("Quiet", "loud@example.org")[0].is_muted
    assert not account("Stranger", "stranger@example.org")[0].is_muted


def test_the_names_that_a_person_gave_to_tables_are_exported_and_go_with_them():
    ann, bob = person(), person()
    named, renamed = (tables.create_table(ann, name=name) for name in ("Ann Lee's birthday", "First"))
    for table in (named, renamed):
        tables.join(table, bob)
    Table.objects.update(creator=bob)
    tables.change_rules(named, bob, "classic", {}, name=named.name)
    tables.change_rules(renamed, bob, "classic", {}, name="Bob's")
    assert personal_data.export(ann)["table_names"] == [{"code": named.code, "name": "Ann Lee's birthday"}]
    personal_data.delete_account(ann)
    assert list(Table.objects.order_by("pk").values_list("name", flat=True)) == ["", "Bob's"]


@pytest.mark.slow
def test_a_deleted_player_is_called_so_in_the_admin_and_on_the_scoresheet():
    evening = Evening().start().finish()
    for user in evening.people[1:3]:
        personal_data.delete_account(user)
    desk, game = browser_of(superuser()), evening.game
    for path in (f"game/{game.pk}", f"table/{evening.table.pk}"):
        assert desk.get(f"/admin/games/{path}/change/").text.count("<bdi>Deleted player</bdi>") == 2
    sheet = browser_of(evening.people[0]).get(f"/games/{game.pk}/scoresheet/")
    assert json.dumps(sheet.json()).count("Deleted player") == 2
