"""The `media` part and messages, over real sockets."""

import itertools
import json
from contextlib import ExitStack

import pytest

from tests.media import games
from tests.media.callers import Caller
from tests.media.games import Game, comparable
from tests.support.tables import accepted, open_table, reason

pytestmark = pytest.mark.slow

SITE_ENV = games.SITE_ENV | {"MAFIA_MEDIA_SPECTATORS": 1}
BOTH = ["audio", "video"]
_numbers = itertools.count()


@pytest.fixture
def connect(site):
    with ExitStack() as stack:
        yield lambda game, person=None, **options: stack.enter_context(Caller(site, game.code, person, **options))


@pytest.fixture
def people(site):
    return lambda count, **fields: [site.person(f"person{next(_numbers)}", **fields) for _ in range(count)]


def test_no_other_server_is_named_by_default_and_rooms_have_no_call(site, people, connect):
    (ann,) = people(1)
    assert connect(Game(site, [ann]), ann).join()["media"]["you"]["ice"]["iceServers"] == []
    with Caller(site, open_table(site, ann, variant="party"), ann) as socket:
        assert socket["media"] is None
        assert reason(socket.media("join")) == "not_now"


def test_signals_pass_only_between_people_in_the_call_of_one_table(site, people, connect):
    seated, others = people(3), people(1)
    game = Game(site, seated)
    ann, bob, outside = connect(game, seated[0]).join(), connect(game, seated[1]).join(), connect(game, seated[2])
    stranger = connect(Game(site, others), others[0]).join()

    stranger.signal(bob.id, {"offer": "from another table"})
    outside.signal(bob.id, {"offer": "in another's name"}, sender=ann.id)
    ann.signal(bob.id, {"offer": "in the receiver's name"}, sender=bob.id)
    ann.signal(bob.id, {"offer": "hello"})
    assert bob.signals() == [{"type": "media", "from": ann.id, "to": bob.id, "data": {"offer": "hello"}}]
    assert ann.signals() == outside.signals() == stranger.signals() == []
    assert (bob.peer(ann)["dial"], ann.peer(bob)["dial"]) == (True, False)


@pytest.mark.parametrize(
    "keys", [{}, {"verb": "dance"}, {"verb": "devices", "off": ["nose"]}, {"verb": "signal", "to": 1, "data": []}]
)
def test_a_malformed_message_is_refused_and_the_call_goes_on(site, people, connect, keys):
    (person,) = people(1)
    ann = connect(Game(site, [person]), person).join()
    assert reason(ann.send(type="media", **keys)) == "malformed"
    assert "you" in ann["media"]


def test_a_second_tab_takes_the_call_over(site, people, connect):
    seated = people(2)
    game = Game(site, seated)
    first, bob = connect(game, seated[0]).join(), connect(game, seated[1]).join()
    second = connect(game, seated[0]).join()
    first.until(lambda: "you" not in first["media"])
    bob.sync()
    assert [peer["id"] for peer in bob["media"]["peers"]] == [second.id]
    second.close()
    bob.until(lambda: bob["media"]["peers"] == [])


def test_spectators_need_an_account_the_tables_consent_and_a_free_place(site, people, connect):
    (player,), watchers, (guest,) = people(1), people(2), people(1, guest=True)
    game = Game(site, [player])
    ann, first, second = connect(game, player).join(), connect(game, watchers[0]), connect(game, watchers[1])
    assert reason(first.media("join")) == "media_players_only"

    game.set(spectator_media=True)
    first.until(lambda: first["media"]["closed"] is None)
    assert reason(connect(game).media("join")) == reason(connect(game, guest).media("join")) == "media_log_in"
    assert reason(connect(game, player, query="?screen=1").media("join")) == "not_now"
    first.join()
    assert reason(second.media("join")) == "media_full"

    assert first.peer(ann)["receive"] == []
    game.deal("don")
    first.reach(game.go_to("speech", 1))
    assert (first.peer(ann)["receive"], first.peer(ann)["send"], ann.peer(first)["receive"]) == (BOTH, [], [])
    first.reach(game.go_to("night", "mafia"))
    assert first.peer(ann)["receive"] == ann.peer(first)["send"] == []

    game.set(spectator_media=False)
    first.until(lambda: "you" not in first["media"])
    ann.until(lambda: ann["media"]["peers"] == [])


def test_a_player_who_stands_up_stays_in_the_call_as_a_spectator(site, people, connect):
    seated = people(2)
    game = Game(site, seated, spectator_media=True)
    ann, bob = (connect(game, person).join() for person in seated)
    assert ann.peer(bob)["receive"] == BOTH
    accepted(bob.table("leave"))
    assert (ann.peer(bob)["member"], ann.peer(bob)["receive"], bob["media"]["sends"]) == (None, [], False)


def test_someone_whom_a_moderator_muted_is_neither_seen_nor_heard(site, people, connect):
    seated = people(2)
    game = Game(site, seated)
    ann, bob = (connect(game, person).join() for person in seated)
    game.mute(seated[0])
    ann.until(lambda: ann["media"]["you"]["muted"])
    assert ann.peer(bob)["send"] == bob.peer(ann)["receive"] == ann["media"]["you"]["open"] == []
    assert ann.peer(bob)["receive"] == BOTH


def test_a_shouts_microphone_closes_by_itself_before_the_step_ends(site, people, connect):
    seated = people(2)
    game = Game(site, seated)
    bob = connect(game, seated[1]).join()
    game.deal()
    bob.reach(game.go_to("speech", 1))
    accepted(bob.act("shout"))
    ((_, until),) = bob["step"]["shouts"]
    assert bob["media"]["you"]["ends"] == {"audio": until, "video": bob["step"]["deadline"]}


def test_a_civilians_frames_are_the_same_whoever_is_black_and_whatever_the_team_does(site, people, connect):
    seated = people(4)
    game = Game(site, seated)

    def night(*roles):
        ann, *others = (connect(game, person).join() for person in seated)
        game.deal(*roles)
        ann.reach(game.go_to("night", "seductress"))
        ann.frames.clear()
        ann.reach(game.go_to("night", "mafia"))

        # In both games the same person comes back in a new tab, black in one and red in the other.
        others[0] = connect(game, seated[1]).join()
        for caller in (ann, *others[1:]):
            others[0].signal(caller.id, {"offer": "again"})
        one, other = (caller for caller, role in zip(others, roles[1:], strict=True) if role != "civilian")
        assert one.peer(other)["receive"] == BOTH
        accepted(one.media("devices", off=BOTH))
        assert other.peer(one)["off"] == BOTH
        one.signal(other.id, {"candidates": []})
        accepted(one.media("devices", off=[]))
        accepted(one.act("shoot", target=9))
        ann.reach(game.go_to("night", "maniac"))
        return comparable(map(json.loads, ann.frames))

    first = night("civilian", "don", "mafia", "civilian")
    assert [frame["type"] for frame in first] == ["view", "view", "media", "view"]
    assert night("civilian", "civilian", "mafia", "don") == first
