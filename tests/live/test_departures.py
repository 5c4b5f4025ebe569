"""Which losses of sockets count as an outage, when the sockets are the only evidence."""

from types import SimpleNamespace

import pytest

from games.live.departures import BELIEVED_EVERY_SECONDS, Departures

A, B, C = range(1, 11), range(11, 21), range(21, 31)


def is_outage(*tables, departures=None, now=0):
    """Each table is (its players, those whose sockets were there, those whose sockets closed)."""
    departures, rooms = Departures() if departures is None else departures, {}
    for number, (players, connected, gone) in enumerate(tables):
        people = [SimpleNamespace(user_id=user, in_game=True) for user in players]
        clients = [SimpleNamespace(user_id=user) for user in connected if user not in gone]
        room = SimpleNamespace(id=number, clients=clients, info=SimpleNamespace(people=people, playing=True))
        departures.note(room, gone, now)
        if clients:
            rooms[number] = room
    return departures.are_a_mass_loss(rooms, now)


def test_losing_nearly_all_sockets_at_once_is_an_outage():
    assert is_outage((A, A, A), (B, B, B[:9]))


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
    assert not is_outage(*tables)


def test_sockets_alone_are_believed_once_in_ten_minutes():
    departures = Departures()
    moments = (0, BELIEVED_EVERY_SECONDS - 1, BELIEVED_EVERY_SECONDS)
    assert [is_outage((A, A, A), (B, B, B), departures=departures, now=now) for now in moments] == [True, False, True]
