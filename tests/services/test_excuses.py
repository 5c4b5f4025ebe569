"""An outage counts as nobody's being away or idle."""

import pytest

from games.services import presence
from tests.services.desk import Desk
from tests.services.test_countdown import after, full
from tests.services.test_idle import Dozing, asked, round_in_which


def stays_down(desk, clock, seconds):
    """The worker goes on looking after the table."""
    clock.wait(seconds)
    desk.look(process=None)


def freezes(desk, clock, seconds):
    clock.wait(seconds)
    presence.beat("web", recovered=True)
    desk.look()


def restarts(desk, clock, seconds):
    here = [user for user in desk.people if desk.member(user).present]
    clock.wait(seconds)
    desk.connect(*here, process="new")
    presence.reap()
    desk.connect(process="new")
    desk.connect(*here)
    desk.look()


outages = pytest.mark.parametrize("outage", [stays_down, freezes, restarts])


@outages
def test_a_host_and_a_player_who_could_not_come_back_get_their_whole_time_again(clock, outage):
    desk = Desk(people=3)
    host, stays, gone = desk.people
    desk.connect(stays)
    outage(desk, clock, 400)
    assert after(desk, clock, 59).creator_id == host.pk
    assert after(desk, clock, 1).creator_id == stays.pk
    assert after(desk, clock, 239).member_of(gone.pk)
    after(desk, clock, 1)
    assert not after(desk, clock, 0).member_of(gone.pk)


@outages
def test_a_table_does_not_start_by_itself_in_an_outage(clock, outage):
    desk = full()
    outage(desk, clock, 40)
    assert not after(desk, clock, 29).playing
    assert after(desk, clock, 1).playing


def test_an_empty_table_does_not_close_for_an_hour_in_which_the_site_was_down(clock):
    empty, _ = Desk(), Desk()
    empty.connect()
    stays_down(empty, clock, 3600)
    assert empty.status() == "waiting"


def test_nobody_leaves_for_a_round_that_an_outage_cut_into(clock):
    desk = Dozing(people=10).start()
    idler, absent, *others = desk.people
    desk.connect(idler, *others)
    assert asked(round_in_which(desk, 1, *others)) == {idler, absent}
    restarts(desk, clock, 60)
    assert not asked(round_in_which(desk, 2, *others))
    assert len(desk.info.people) == 10
