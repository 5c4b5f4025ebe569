"""The application that daphne or uvicorn runs."""

import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mafia_site.settings")
pages = get_asgi_application()

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import get_resolver, path, re_path

from games.live.routing import websocket_urlpatterns
from mafia_site import collector
from mafia_site.metrics import start_sharing
from mafia_site.pages import alive
from mafia_site.security import same_origin_only

application = ProtocolTypeRouter(
    {
        "http": URLRouter([path("alive", alive), re_path("", pages)]),  # type: ignore[arg-type]
        "websocket": same_origin_only(URLRouter(websocket_urlpatterns)),
    }
)
start_sharing()

# Load the views now, so that the collector passes over them too.
get_resolver().url_patterns  # noqa: B018
collector.take_over()
