"""Django's views on a fixed pool of threads.

The stock ASGI handler starts a thread for each request, and with it a database connection. A pool keeps
connections open, bounds their number, and leaves the event loop to the sockets.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBadRequest

THREADS = 6
ALIVE = "/alive"
"""nginx asks this before each request, to pass over a frozen process. It waits for no thread and no database."""


class PageHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        pool = ThreadPoolExecutor(THREADS, thread_name_prefix="page")
        self.respond = sync_to_async(self._respond, thread_sensitive=False, executor=pool)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            status, headers, content = (204, [], b"") if scope["path"] == ALIVE else await self.respond(scope, body)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content})

    def _respond(self, scope: Any, body: IO[bytes]) -> tuple[int, list[tuple[bytes, bytes]], bytes]:
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response: Any = self.get_response(request) if request else refusal or HttpResponseBadRequest()
        try:
            headers = [*response.items(), *(("Set-Cookie", c.OutputString()) for c in response.cookies.values())]
            encoded = [(name.encode("ascii"), value.encode("latin-1")) for name, value in headers]
            return response.status_code, encoded, b"".join(response)
        finally:
            response.close()
