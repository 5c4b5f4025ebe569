import asyncio
import json

from games.live import client
from games.live.feeds import PIECE_BYTES, Feed
from games.live.outbox import MOST_WAITING_FRAMES, RECONNECT, Outbox


def splice(feed, key, items, visible=lambda item: True):
    text = feed.follow(key, [(item, json.dumps(item).encode()) for item in items], visible)
    return text and json.loads(text)


def test_a_feed_counts_only_what_its_viewer_can_see():
    feed = Feed()
    assert splice(feed, 1, ["a", "SECRET", "b"], str.islower) == {"from": 0, "items": ["a", "b"]}
    assert splice(feed, 1, ["a", "SECRET", "b", "MORE"], str.islower) is None
    assert splice(feed, 1, ["a", "SECRET", "b", "MORE", "c"], str.islower) == {"from": 2, "items": ["c"]}


def test_a_rewritten_list_is_sent_from_its_first_visible_difference():
    feed = Feed()
    splice(feed, 1, ["a", "SECRET", "b", "c"], str.islower)
    assert splice(feed, 2, ["a", "b", "c"], str.islower) is None
    assert splice(feed, 3, ["a", "d"], str.islower) == {"from": 1, "items": ["d"]}


def test_a_long_list_comes_in_pieces_that_join_up():
    feed, items, seen = Feed(), [f"{number:1000}" for number in range(200)], []
    while piece := splice(feed, 1, items):
        assert piece["from"] == len(seen)
        assert len(json.dumps(piece)) < PIECE_BYTES + 2000
        seen += piece["items"]
    assert seen == items


class Consumer:
    def __init__(self):
        self.sent, self.reads = [], asyncio.Event()
        self.reads.set()

    async def send(self, item):
        await self.reads.wait()
        self.sent.append(item)

    close = send

    async def has(self, count):
        async with asyncio.timeout(10):
            while len(self.sent) < count:
                await asyncio.sleep(0.001)
        return self.sent


async def test_a_reader_who_falls_far_behind_is_dropped_and_holds_no_frames():
    outbox = Outbox(consumer := Consumer())
    consumer.reads.clear()
    for _ in range(MOST_WAITING_FRAMES * 3):
        outbox.write("frame")
        await asyncio.sleep(0)
    consumer.reads.set()
    assert await consumer.has(2) == ["frame", RECONNECT]


async def test_frames_keep_their_order_when_a_send_has_to_wait():
    outbox = Outbox(consumer := Consumer())
    consumer.reads.clear()
    for text in "abc":
        outbox.write(text)
        await asyncio.sleep(0)
    consumer.reads.set()
    outbox.write("d")
    assert await consumer.has(4) == list("abcd")


async def test_a_slow_reader_holds_up_no_other_socket():
    consumers = [Consumer() for _ in range(5)]
    consumers[0].reads.clear()
    consumers[2].reads.clear()
    for consumer in consumers:
        Outbox(consumer).write("frame")
    await consumers[-1].has(1)
    assert [len(consumer.sent) for consumer in consumers] == [0, 1, 0, 1, 1]


async def test_a_socket_that_asks_for_it_has_each_silence_broken(monkeypatch):
    monkeypatch.setattr(client, "QUIET_SECONDS", 0.11)
    socket = client.Client(consumer := Consumer(), None, "en", screen=False)
    socket.write("{}")
    socket.keep_alive()
    assert [json.loads(frame).get("type") for frame in await consumer.has(3)] == [None, "alive", "alive"]
    socket.abandon()
