"""The application that daphne or uvicorn runs."""

import gc
import os
import sys

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mafia_site.settings")
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import get_resolver

from games.live.routing import websocket_urlpatterns
from mafia_site.metrics import start_sharing
from mafia_site.pages import PageHandler
from mafia_site.security import same_origin_only

application = ProtocolTypeRouter(
    {"http": PageHandler(), "websocket": same_origin_only(URLRouter(websocket_urlpatterns))}
)
start_sharing()
if "daphne.server" in sys.modules:
    from mafia_site.serving import sockets

    sockets.install()

# Load the views now, and spare the collector from walking through start-up objects ever again.
get_resolver().url_patterns  # noqa: B018
gc.freeze()
# A full collection walks every socket and stops every table. So it waits for half a million more objects.
gc.set_threshold(2000, 10, 25)
