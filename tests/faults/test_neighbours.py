"""Two sites on one Redis, with different database numbers."""

from contextlib import ExitStack

import pytest

from tests.support.sites import Site

LISTEN = """
import asyncio, builtins
from channels.layers import get_channel_layer
from games.publishing import bus
from games.live.media.janus.owner import GROUP

async def join():
    layer = get_channel_layer()
    channel = await layer.new_channel()
    for group in (bus.group_of(1), bus.EVERYONE, GROUP):
        await layer.group_add(group, channel)
    return layer, channel

builtins.loop = asyncio.new_event_loop()
builtins.layer, builtins.channel = loop.run_until_complete(join())
"""
SEND = """
from celery import current_app
from django.core.cache import cache
from games.publishing import bus
from games.live.media.janus.owner import GROUP

for group in (bus.group_of(1), bus.EVERYONE, GROUP):
    loop.run_until_complete(layer.group_send(group, {"type": "bus", "from": name}))
cache.set(name, True)
current_app.send_task("games.tasks.look", [name])
"""
RECEIVE = """
import asyncio
from celery import current_app
from django.core.cache import cache

with current_app.connection() as broker, broker.SimpleQueue("celery") as queue:
    tasks = [queue.get(timeout=30).payload[0][0] for _ in range(queue.qsize())]
messages = [loop.run_until_complete(asyncio.wait_for(layer.receive(channel), 30))["from"] for _ in range(3)]
result = {"messages": messages, "tasks": tasks, "cache": list(cache.get_many(["first", "second"]))}
"""


@pytest.mark.services
def test_they_share_no_message_task_or_cache(redis, tmp_path):
    """A table's group carries its updates, chat and call signalling, and the last group is for Janus's owner."""
    with ExitStack() as stack:
        sites = {
            name: stack.enter_context(
                Site(tmp_path / name, {"REDIS_URL": f"{redis.url[:-1]}{number}"}).without_server()
            )
            for number, name in enumerate(("first", "second"))
        }
        for code in (LISTEN, SEND):
            for name, site in sites.items():
                site.run(code, name=name)
        for name, site in sites.items():
            assert site.run(RECEIVE) == {"messages": [name] * 3, "tasks": [name], "cache": [name]}
