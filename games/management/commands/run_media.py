import asyncio
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.live.hub import get_hub
from games.live.media.janus.owner import Owner


class Command(BaseCommand):
    help = "Run the process that owns Janus: it connects the browsers and sets every gate."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.MAFIA_JANUS_URL:
            raise CommandError("Set MAFIA_JANUS_URL. Without it calls use the mesh, which needs no process.")
        if not settings.REDIS_URL:
            raise CommandError("Set REDIS_URL. Without it the site is one process, and `serve` owns Janus itself.")
        with suppress(KeyboardInterrupt):
            asyncio.run(self.own())

    async def own(self) -> None:
        await Owner(get_hub(serves=False)).run()
