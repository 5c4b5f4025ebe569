import asyncio

import pytest
from channels.testing import WebsocketCommunicator

from games.live import lobby

PATIENCE = 30


@pytest.fixture
def drawn(monkeypatch):
    """Stands in for the database: the list as it is now, and every poll made of it."""

    class Drawn:
        parts = {"table-A": "<p>A</p>", "table-B": "<p>B</p>"}
        polls = []

        async def polled_again(self):
            wanted = len(self.polls) + 2
            async with asyncio.timeout(PATIENCE):
                while len(self.polls) < wanted:
                    await asyncio.sleep(0.005)

    state = Drawn()

    def draw_list(wanted, language):
        state.polls.append((wanted, language))
        return state.parts

    monkeypatch.setattr(lobby, "draw_list", draw_list)
    monkeypatch.setattr(lobby, "POLL_SECONDS", 0.01)
    return state


async def watch(query="", language=b"en"):
    socket = WebsocketCommunicator(lobby.LobbyConsumer.as_asgi(), f"/{query}", [(b"accept-language", language)])
    await socket.connect(PATIENCE)
    return socket


async def leave(*sockets):
    for socket in sockets:
        await socket.disconnect(timeout=PATIENCE)


async def test_a_watcher_gets_the_whole_list_and_then_only_what_changed(drawn):
    socket = await watch()
    assert await socket.receive_json_from(PATIENCE) == {"order": ["table-A", "table-B"], "html": drawn.parts}
    await drawn.polled_again()
    drawn.parts = {"table-C": "<p>C</p>", "table-A": "<p>A</p>"}
    assert await socket.receive_json_from(PATIENCE) == {
        "order": ["table-C", "table-A"],
        "html": {"table-C": "<p>C</p>"},
    }
    late = await watch()
    assert (await late.receive_json_from(PATIENCE))["html"] == drawn.parts
    await leave(socket, late)


async def test_watchers_share_one_poll_for_each_filter_and_language_and_it_stops_with_the_last(drawn, monkeypatch):
    monkeypatch.setattr(lobby, "POLL_SECONDS", 3600)
    sockets = [await watch(f"?variant=nonsense{number}") for number in range(25)]
    sockets += [await watch("?variant=city"), await watch(language=b"ru")]
    for socket in sockets:
        await socket.receive_json_from(PATIENCE)
    assert [(wanted.variant, language) for wanted, language in drawn.polls] == [("", "en"), ("city", "en"), ("", "ru")]
    tasks = [feed.task for feed in lobby.feeds.values()]
    await leave(*sockets)
    await asyncio.wait(tasks, timeout=PATIENCE)
    assert not lobby.feeds
    assert all(task.cancelled() for task in tasks)


async def test_a_watcher_who_speaks_or_is_one_too_many_is_closed(drawn, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_WATCHERS", 1)
    first = await watch()
    await first.receive_json_from(PATIENCE)
    second = await watch()
    await first.send_to("hello")
    for socket in (second, first):
        assert (await socket.receive_output(PATIENCE))["type"] == "websocket.close"
        await socket.disconnect(timeout=PATIENCE)
    assert not lobby.feeds
