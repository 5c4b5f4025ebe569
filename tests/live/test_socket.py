"""What a table's socket sends, and what it does with what it is sent."""

import itertools
import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from games.live import consumers, hub
from tests.support.tables import Socket, accepted, open_table, reason, start_with_bots

SITE_ENV = {"MAFIA_TIME_SCALE": 0.01}
_numbers = itertools.count()


@pytest.fixture
def people(site):
    return [site.person(f"person{next(_numbers)}") for _ in range(2)]


@pytest.fixture
def code(site, people):
    return open_table(site, *people)


def stored(site, code):
    return site.run(
        """
        table = Table.objects.get(code=room)
        seats = list(table.seats.values_list("name", "ready", "left", "position"))
        result = [table.game.state, table.game.events.count(), table.messages.count(), seats, table.spectators]
        """,
        room=code,
    )


def test_the_first_frame_is_whole_and_later_ones_carry_only_what_changed(site, people, code):
    with Socket(site, code.lower(), people[0]) as host:
        first = json.loads(host.frames[0])
        assert (first["full"], first["protocol"]) == (True, 1)
        assert {"now", "table", "roster", "you", "game", "step", "seats", "mine", "log", "chat"} <= first.keys()
        host.until(lambda: host["roster"][0]["present"])
        accepted(host.say("Hello"))
        assert json.loads(host.frames[-2]).keys() == {"type", "now", "chat"}


def test_a_second_tab_and_a_new_connection_return_to_the_same_seat(site, people, code):
    with Socket(site, code, people[0]) as host, Socket(site, code, people[1]) as other:
        start_with_bots(host, other)
        card = next(n for n in range(1, 11) if other.act("pick", target=n)["type"] == "ack")
        with Socket(site, code, people[1]) as tab:
            assert tab["mine"] == other["mine"]
            assert tab["mine"]["choice"] == {"verb": "pick", "target": card}
            assert reason(tab.act("pick", target=card % 10 + 1)) == "already_chosen"
    with Socket(site, code, people[1]) as back:
        assert [back[part] for part in ("mine", "log")] == [other["mine"], other["log"]]
        assert back["step"]["deadline"] == other["step"]["deadline"]


def test_a_wrong_code_gets_a_sentence_that_says_what_to_do(site):
    with Socket(site, "NOSUCH") as lost:
        assert lost.bye["reason"] == "no_table"
        assert "Check it" in lost.bye["text"]


def test_a_visitor_watches_and_cannot_act_until_spectators_are_turned_off(site, people, code):
    with Socket(site, code, people[0]) as host, Socket(site, code) as visitor:
        assert reason(visitor.table("sit")) == "not_seated"
        accepted(host.table("spectators", value=False))
        visitor.until(lambda: visitor.bye)
        assert visitor.bye["reason"] == "no_spectators"
    with Socket(site, code) as another:
        assert (another.bye["reason"], len(another.frames)) == ("no_spectators", 1)


def test_a_removed_player_is_told_and_cannot_even_watch(site, people, code):
    with Socket(site, code, people[0]) as host, Socket(site, code, people[1]) as other:
        accepted(host.table("remove", member=other["you"]["member"]))
        other.until(lambda: other.bye)
    with Socket(site, code, people[1]) as again:
        assert other.bye["reason"] == again.bye["reason"] == "barred"


def test_logging_out_ends_the_socket(site, people, code):
    with Socket(site, code, people[0]) as host:
        site.client(people[0]).post("/accounts/logout/")
        with pytest.raises(ConnectionClosed):
            host.until(lambda: False)
    with Socket(site, code, people[0]) as stranger:
        assert stranger["you"]["member"] is None


def test_a_change_that_was_never_published_still_arrives(site, people, code):
    with Socket(site, code, people[0]) as host:
        site.run(
            "from games.services import tables; tables.close_table(Table.objects.get(code=room).pk, 'Spam')", room=code
        )
        host.until(lambda: host.bye)
        assert "Spam" in host.bye["text"]


@pytest.mark.parametrize(
    ("frame", "expected"),
    [
        ("{", "malformed"),
        ("[]", "malformed"),
        (b"\x00\x01", "malformed"),
        ("[" * 50_000, "malformed"),
        ('{"type": "say", "id": "a", "text": "\\ud800"}', "malformed"),
        ('{"type": "table", "verb": "ready"}', "malformed"),
        ('{"type": "table", "id": "a", "verb": "ready", "actor": 3}', "malformed"),
        ('{"type": "media", "id": "a", "x": [[[[[[[[[1]]]]]]]]]}', "malformed"),
        (json.dumps({"type": "say", "id": "a", "text": "x" * 401}), "too_long"),
        (json.dumps({"type": "say", "id": "a", "text": "x" * 5000}), "too_large"),
        ("x" * 210_000, "too_large"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_frame_is_refused_and_the_socket_stays(site, people, code, frame, expected):
    with Socket(site, code, people[0]) as host:
        host.connection.send(frame)
        host.until(lambda: host.answers)
        assert [reason(answer) for answer in host.answers.values()] == [expected]
        accepted(host.say("Still here"))


def test_a_flood_is_refused_and_then_cut_off(site, people, code):
    with Socket(site, code, people[0]) as host:
        burst = consumers.CHAT_MESSAGES[0]
        for number in range(burst * 3):
            host.connection.send(json.dumps({"type": "say", "id": f"s{number}", "text": "Hello"}))
        host.until(lambda: len(host.answers) == burst * 3)
        answers = [answer.get("reason", "ack") for answer in host.answers.values()]
        assert answers[:burst] == ["ack"] * burst
        assert "too_fast" in answers
        with pytest.raises(ConnectionClosed):
            for _ in range(5000):
                host.connection.send("{")
            host.until(lambda: False)


def test_one_person_has_a_limited_number_of_sockets(site, people, code):
    tabs = [Socket(site, code, people[0]) for _ in range(hub.MOST_SOCKETS_A_PERSON + 1)]
    assert [tab.bye and tab.bye["reason"] for tab in tabs[-2:]] == [None, "too_many_sockets"]
    for tab in tabs:
        tab.close()


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)
VERBS = [
    "pick",
    "shoot",
    "next",
    "end",
    "undo",
    "void",
    "tick",
    "again",
    "foul",
    "start",
    "remove",
    "redeal",
    "answer",
    "skip",
]
SMALL = st.integers(-1, 12)


@pytest.mark.slow
def test_no_message_from_a_player_with_nothing_to_do_breaks_or_changes_anything(site, people, code):
    with Socket(site, code, people[0]) as host, Socket(site, code, people[1]) as other:
        start_with_bots(host, other)
        next(n for n in range(1, 11) if other.act("pick", target=n)["type"] == "ack")
        site.run("Game.objects.filter(table__code=room).update(bot_turns='{}')", room=code)
        place = {"game": other["table"]["game"], "step": other["step"]["token"]}
    before = stored(site, code)

    shapes = {
        "act": (
            {key: st.just(value) for key, value in place.items()},
            ("target", "targets", "option", "counts", "seat"),
        ),
        "table": ({}, ("member", "request", "position", "name", "step", "value")),
    }
    near_misses = [
        st.fixed_dictionaries(
            {"type": st.just(kind), "verb": st.sampled_from(VERBS), **needed},
            optional=dict.fromkeys(keys, SMALL | JSON),
        )
        for kind, (needed, keys) in shapes.items()
    ]
    talk = st.fixed_dictionaries(
        {"type": st.just("say"), "text": st.text() | JSON}, optional={"shout": JSON, "channel": JSON}
    )
    noise = st.dictionaries(st.sampled_from(["type", "verb", "text", "game", "step"]), JSON)

    @settings(max_examples=40)
    @given(st.lists(st.one_of(*near_misses, talk, noise), min_size=8, max_size=8))
    def fuzz(messages):
        with Socket(site, code, people[1]) as player:
            for message in messages:
                # A person's allowance outlasts their sockets, and a fast machine outruns it.
                if (refused := reason(player.send(**message))) == "too_fast":
                    time.sleep(2 / consumers.MESSAGES[1])
                    refused = reason(player.send(**message))
                assert refused not in ("try_again", "too_fast")

    fuzz()
    assert stored(site, code) == before
    assert "Traceback" not in site.log
