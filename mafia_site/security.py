"""Guards at the door: forwarded headers, the content security policy and the origin of sockets."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host

from accounts.addresses import is_trusted_proxy

View = Callable[[HttpRequest], HttpResponse]
Application = Callable[[dict[str, Any], Any, Any], Awaitable[None]]


def trust_only_proxies(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not is_trusted_proxy(request.META.get("REMOTE_ADDR", "")):
            request.META.pop("HTTP_X_FORWARDED_PROTO", None)
        return get_response(request)

    return middleware


def known_hosts_only(get_response: View) -> View:
    """Django's own refusal is a bare 400, which leaves an operator guessing."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            sentence = "This site does not know that address. Its operator can set MAFIA_URL or MAFIA_ALLOWED_HOSTS."
            return HttpResponse(sentence, status=400, content_type="text/plain")
        return get_response(request)

    return middleware


def content_security_policy(get_response: View) -> View:
    policy = "; ".join(" ".join([name, *sources]) for name, sources in settings.MAFIA_CSP.items())

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's debug pages are made of inline styles and scripts.
        if not (settings.DEBUG and response.status_code in {404, 500}):
            response.headers.setdefault("Content-Security-Policy", policy)
        return response

    return middleware


def same_origin_only(application: Application) -> Application:
    """Refuse a socket that another site's page opens with the visitor's cookies.

    Browsers always name the page's origin. A client that names none is a program with cookies of its own.
    """

    async def guarded(scope: dict[str, Any], receive: Any, send: Any) -> None:
        if _is_same_origin(dict(scope["headers"])):
            await application(scope, receive, send)
        else:
            await receive()
            await send({"type": "websocket.close"})

    return guarded


def _is_same_origin(headers: dict[bytes, bytes]) -> bool:
    if b"origin" not in headers:
        return True
    origin, host = (headers.get(name, b"").decode("latin-1").lower() for name in (b"origin", b"host"))
    schemes = ["https"] if settings.SECURE_SSL_REDIRECT else ["http", "https"]
    known = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return known and any(origin == f"{scheme}://{host}" for scheme in schemes)
