"""What the site's consumers have in common."""

from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer


class SiteConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None  # The hub has the process's one channel.

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels would first visit a thread to close old database connections. `in_database` minds its own."""
        await getattr(self, get_handler_name(message))(message)
