import asyncio
import json

from games.live.client import MOST_WAITING_FRAMES, RECONNECT, Client, Feed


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


async def test_a_reader_who_falls_far_behind_is_dropped_and_holds_no_frames():
    sent, reads = [], asyncio.Event()

    async def send(event):
        await reads.wait()
        sent.append(event)

    client = Client(send, None, "en", screen=False)
    for _ in range(MOST_WAITING_FRAMES * 3):
        client.write("frame")
    reads.set()
    for _ in range(5):
        await asyncio.sleep(0)
    begun = {"type": "websocket.send", "text": "frame"}
    assert sent == [begun, {"type": "websocket.close", "code": RECONNECT}]


async def test_frames_keep_their_order_when_a_send_has_to_wait():
    sent, all_sent = [], asyncio.Event()

    async def send(event):
        if event["text"] == "b":
            await asyncio.sleep(0.01)
        sent.append(event["text"])
        if len(sent) == 4:
            all_sent.set()

    client = Client(send, None, "en", screen=False)
    for text in "abcd":
        client.write(text)
    assert sent == ["a"]
    await all_sent.wait()
    assert sent == list("abcd")
