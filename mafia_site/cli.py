"""`manage.py`, which the installed package calls `mafia`."""

import gc
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mafia_site.settings")
    # Start-up makes many objects and frees few, so collecting every 700 of them only delays it.
    gc.set_threshold(20_000)
    try:
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
