"""The application that daphne or uvicorn runs."""

import gc
import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mafia_site.settings")
pages = get_asgi_application()

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import get_resolver, path, re_path

from games.live.routing import websocket_urlpatterns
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

# Load the views now, and spare the collector from walking through start-up objects ever again.
get_resolver().url_patterns  # noqa: B018
gc.freeze()
# A full collection walks every socket and stops every table. So it waits for half a million more objects.
gc.set_threshold(2000, 10, 25)
