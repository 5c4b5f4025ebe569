"""A full public table does not wait for one person."""

import pytest

from accounts.models import User
from games.models import ChatMessage
from games.services import tables
from games.system.times import from_ms
from tests.services.desk import Desk, account, refused


def full(people=3, *, ready=None, **options):
    desk = Desk(people=people, **options)
    desk.do(desk.host, "fill_bots")
    for user in desk.people[1:][:ready]:
        desk.do(user, "ready")
    return desk


def after(desk, clock, seconds):
    clock.wait(seconds)
    desk.look()
    return desk.info


def test_it_starts_thirty_seconds_after_everyone_but_the_host_is_ready(clock):
    desk = full()
    assert not after(desk, clock, 29).playing
    desk.connect(*desk.people[1:])
    assert after(desk, clock, 1).playing
    assert desk.info.starts_at is None


def test_the_host_can_put_the_start_off_twice_for_each_game(clock):
    desk = full()
    with refused("not_host"):
        desk.do(desk.people[1], "put_off")
    for _ in range(2):
        desk.do(desk.host, "put_off")
    with refused("put_off_enough"):
        desk.do(desk.host, "put_off")
    assert not after(desk, clock, 89).playing
    assert after(desk, clock, 1).playing
    tables.void_game(desk.table.pk)
    for user in desk.people[1:]:
        desk.do(user, "ready")
    desk.do(desk.host, "put_off")


@pytest.mark.parametrize("options", [{"public": False}, {"people": 1}, {"people": 4, "ready": 1}])
def test_nothing_happens_at_a_private_table_to_a_host_alone_or_while_several_are_not_ready(clock, options):
    desk = full(**options)
    info = after(desk, clock, 600)
    assert (info.playing, len(info.seated)) == (False, 10)


def test_the_start_is_called_off_when_someone_is_no_longer_ready(clock):
    desk = full()
    clock.wait(20)
    desk.do(desk.people[1], "ready", value=False)
    assert not after(desk, clock, 60).playing


def test_whoever_keeps_all_the_others_waiting_for_two_minutes_is_stood_up_and_may_sit_again(clock):
    desk = full(ready=1)
    slow = desk.people[2]
    clock.wait(100)
    for value in (True, False):
        desk.do(slow, "ready", value=value)
    assert after(desk, clock, 19).member_of(slow.pk)
    assert not after(desk, clock, 1).member_of(slow.pk)
    assert ChatMessage.objects.get(notice="stood_up").name == slow.name
    tables.join(desk.table, slow)
    assert after(desk, clock, 119).member_of(slow.pk)


def test_nobody_is_stood_up_for_a_wait_that_an_outage_cut_into(clock):
    desk = full(ready=1)
    slow = desk.people[2]
    clock.wait(120)
    desk.look(process=None)
    assert after(desk, clock, 119).member_of(slow.pk)
    assert not after(desk, clock, 1).member_of(slow.pk)


def test_a_start_that_is_refused_is_told_once_and_not_tried_again(clock):
    desk = full()
    User.objects.filter(pk=desk.host.pk).update(banned_until=from_ms(clock.now + 10**9))
    for _ in range(3):
        assert not after(desk, clock, 30).playing
    assert ChatMessage.objects.filter(notice="not_started").count() == 1


def test_someone_who_takes_a_bots_seat_stops_the_countdown(clock):
    desk = full()
    tables.join(desk.table, account())
    assert not after(desk, clock, 30).playing
