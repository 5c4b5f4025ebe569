import pytest
from channels.testing import WebsocketCommunicator

from mafia_site.security import same_origin_only


async def accept(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})


async def opens(origin, host="localhost:8000"):
    headers = [(b"host", host.encode()), *([] if origin is None else [(b"origin", origin.encode("latin-1"))])]
    connected, _ = await WebsocketCommunicator(same_origin_only(accept), "/", headers).connect(timeout=30)
    return connected


async def test_the_sites_own_pages_and_programs_may_open_a_socket():
    assert await opens("http://localhost:8000")
    assert await opens(None)


@pytest.mark.parametrize(
    "origin", ["http://elsewhere.example", "http://localhost:8001", "http://localhost:8000.example", "null", "", "\xff"]
)
async def test_other_pages_may_not(origin):
    assert not await opens(origin)


async def test_a_strangers_name_for_this_machine_may_not():
    assert not await opens("http://rebound.example", host="rebound.example")


async def test_a_plain_http_page_may_not_on_an_https_site(settings):
    settings.SECURE_SSL_REDIRECT = True
    assert await opens("https://localhost", host="localhost")
    assert not await opens("http://localhost", host="localhost")
