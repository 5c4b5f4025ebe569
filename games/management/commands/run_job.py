from typing import Any

from django.core.management import BaseCommand

from games.jobs import process


class Command(BaseCommand):
    help = "The process of one background job. The worker starts it: there is no need to run it by hand."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        process.main()
