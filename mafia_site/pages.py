"""What stands in front of Django's views: a limit on how many run at once, and nginx's test for life."""

from threading import BoundedSemaphore
from typing import Any

from django.http import HttpRequest, HttpResponse

from .security import View

AT_ONCE = 6


def few_at_once(get_response: View) -> View:
    """Under ASGI each request has its own thread and database connection, so a crowd could take all that there are."""
    turns = BoundedSemaphore(AT_ONCE)

    def middleware(request: HttpRequest) -> HttpResponse:
        with turns:
            return get_response(request)

    return middleware


def in_one_thread(get_response: View) -> View:
    """Being last and synchronous, it makes Django run the others so. Otherwise each hops to the sockets' loop."""
    return get_response


async def alive(scope: dict[str, Any], receive: Any, send: Any) -> None:
    """nginx asks this before each request, to pass over a frozen process. It waits for no thread and no database."""
    await send({"type": "http.response.start", "status": 204, "headers": []})
    await send({"type": "http.response.body"})
