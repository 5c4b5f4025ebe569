"""Which losses of sockets count as an outage, when the sockets are the only evidence."""

from types import SimpleNamespace

import pytest

from games.live.departures import BELIEVED_EVERY_SECONDS, Departures

A, B, C = range(1, 11), range(11, 21), range(21, 31)


def waited_for(*tables, departures=None, now=0):
    """Each table is (its players, those whose sockets were there, those whose sockets closed)."""
    departures, rooms = Departures() if departures is None else departures, {}
    for number, (players, connected, gone) in enumerate(tables):
        people = [SimpleNamespace(user_id=user, in_game=True) for user in players]
        clients = [SimpleNamespace(user_id=user) for user in connected if user not in gone]
        room = SimpleNamespace(id=number, clients=clients, info=SimpleNamespace(people=people, playing=True))
        departures.note(room, gone, now)
        if clients:
            rooms[number] = room
    return departures.in_a_mass_loss(rooms, now)


def test_losing_nearly_all_sockets_at_once_is_an_outage():
    assert waited_for((A, A, A), (B, B, B[:9]), ((), C, C[:1])) == {0, 1, 2}


def test_a_game_that_kept_its_players_is_no_part_of_a_mass_loss_unless_it_empties_right_after():
    departures, alone = Departures(), [([user],) * 3 for user in B[:4]]
    assert waited_for(*alone, (A, A, A[:1]), departures=departures) == {0, 1, 2, 3}
    departures.clear()
    assert waited_for((A, A, A), (B, B, B[:1]), departures=departures, now=1) == {0}


@pytest.mark.parametrize(
    "tables",
    [
        pytest.param([(A, A, A)], id="the only table"),
        pytest.param([(A, A, A), (B, B, B[:1])], id="as someone else happens to go"),
        pytest.param([(A, A, A), (B, A, A)], id="that also watches another game"),
        pytest.param([(A, A, A), (A[:5], A[:5], A[:5])], id="that also plays another game"),
        pytest.param([(A, A, A), (B, B, B), (C, C, ())], id="with a second game, while a third plays on"),
    ],
)
def test_one_tables_players_cannot_fake_an_outage(tables):
    assert not waited_for(*tables)


def test_sockets_alone_are_believed_once_in_ten_minutes():
    departures = Departures()
    moments = (0, BELIEVED_EVERY_SECONDS - 1, BELIEVED_EVERY_SECONDS)
    believed = [waited_for((A, A, A), (B, B, B), departures=departures, now=now) for now in moments]
    assert believed == [{0, 1}, set(), {0, 1}]
