"""What an open table shows of a moderator's decisions, and of a person's own mutes."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from games.models import Block, ChatMessage, Table
from games.selectors.snapshots import Person
from games.services.moderation.sanctions import Decision
from games.services.permissions import Asker
from tests.services.desk import Desk, account, guest
from tests.site.people import browser_of


def staff():
    return Decision(account(is_staff=True, is_superuser=True), "A reason")


def why_not_deal(desk):
    objection = Asker(desk.info, None, Person.of(desk.host)).objection("start")
    return objection and objection.reason


def version(desk):
    return Table.objects.get(pk=desk.table.pk).version


def test_deal_is_not_lit_while_games_are_stopped_and_open_pages_follow(django_capture_on_commit_callbacks):
    desk = Desk("party", 6, make=guest)
    for stopped, reason in ((True, "games_stopped"), (False, None)):
        before = version(desk)
        with django_capture_on_commit_callbacks(execute=True):
            staff().switch(games_stopped=stopped)
        assert why_not_deal(desk) == reason
        assert version(desk) > before


def test_deal_is_not_lit_while_someone_seated_is_banned():
    desk = Desk("party", 6)
    User.objects.filter(pk=desk.people[1].pk).update(banned_until=timezone.now() + timedelta(days=1))
    assert why_not_deal(desk) == "banned_player"
    before = version(desk)
    staff().unban(desk.people[1])
    assert why_not_deal(desk) is None
    assert version(desk) > before


def test_a_new_name_replaces_the_old_on_a_spectators_messages():
    desk, watcher = Desk(), account()
    desk.say(watcher, "Hello")
    staff().rename(watcher, "Renamed")
    assert ChatMessage.objects.get().name == "Renamed"


def test_a_spectator_is_muted_by_their_message_at_that_table():
    desk, elsewhere, watcher = Desk(), Desk(), account()
    desk.say(watcher, "Boo")
    fields, browser = {"message": ChatMessage.objects.get().key, "level": "muted"}, browser_of(desk.host)
    assert browser.post(f"/social/t/{elsewhere.table.code}/block/", fields).json()["reason"] == "no_such_message"
    assert not Block.objects.exists()
    assert browser.post(f"/social/t/{desk.table.code}/block/", fields).json()["accounts"] == [watcher.pk]
