from pathlib import Path
from typing import Any

from django.core.management.commands import makemessages

PAGES = Path(__file__).parents[2] / "locale/ru/LC_MESSAGES/django.po"


class Command(makemessages.Command):
    """Leaves out of the scripts' catalogue what the pages' has, so that each string is translated once."""

    def handle(self, *args: Any, **options: Any) -> None:
        if options["domain"] == "djangojs":
            self.xgettext_options = [*self.xgettext_options, f"--exclude-file={PAGES}"]
        super().handle(*args, **options)
