from typing import Any

from django.core.management import BaseCommand

from games.services import restoring


class Command(BaseCommand):
    help = "Run after restoring a backup, before the site starts: void the games that were running, and say why."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Games that were running, and are now void: {restoring.void_running_games()}.")
