import errno
import io
import os
import socket
import sys
import threading
from argparse import ArgumentParser
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from filelock import FileLock, Timeout
from redis import Redis, RedisError

from mafia_site import data_dir
from mafia_site.serving import lan, timers, web


class Command(BaseCommand):
    help = "Migrate the database, then run the whole site in this process: daphne, the Celery worker and beat."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="the port to listen on (default: 8000)")
        parser.add_argument("--lan", action="store_true", help="let phones on the same network in")
        parser.add_argument("--demo", action="store_true", help="keep tables of bots playing")
        parser.add_argument("--uvicorn", action="store_true", help="use uvicorn, if installed, in place of daphne")

    def handle(self, *args: Any, **options: Any) -> None:
        if not 0 <= options["port"] <= 65535:
            raise CommandError("--port must be a number from 1 to 65535, or 0 for any free port.")
        if options["uvicorn"] and not find_spec("uvicorn"):
            raise CommandError('--uvicorn needs an extra: pip install "uvicorn[standard]"')
        lock = FileLock(data_dir.prepare(settings.MAFIA_DATA_DIR) / "serve.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise CommandError(
                f"The site is already running on the data in {settings.MAFIA_DATA_DIR}. "
                "Stop it first, or set MAFIA_DATA_DIR to another folder."
            ) from None
        host = "0.0.0.0" if options["lan"] else "127.0.0.1"
        # Tried now, so that a taken port is named before a long migration.
        with listen(host, options["port"]) as trial:
            port = trial.getsockname()[1]
        settings.MAFIA_DEMO = settings.MAFIA_DEMO or options["demo"]
        banner = f"Mafia is running at http://127.0.0.1:{port}/\n"
        if options["lan"]:
            banner += open_to_lan(port)
        prepare_storage()
        started = threading.Event()

        def ready() -> None:
            timers.start()
            started.set()
            self.stdout.write(f"{banner}Its data is in {settings.MAFIA_DATA_DIR}. Press Ctrl-C to stop.")
            self.stdout.flush()

        (web.run_uvicorn if options["uvicorn"] else web.run_daphne)(listen(host, port), ready)
        if not started.is_set():
            raise CommandError(f"The web server could not start on port {port}. Try again, or choose another --port.")
        self.stdout.write("\nStopped. Running games go on when the site starts again.")
        sys.stdout.flush()
        # Every action is already committed, and Celery's threads would fail noisily while the interpreter winds down.
        os._exit(0)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=web.BACKLOG)
    except OSError as error:
        cause = "is taken by another program" if error.errno == errno.EADDRINUSE else "is not open to this user"
        raise CommandError(
            f"Port {port} {cause}. Choose another, such as --port {max(port, 8000) % 65535 + 1}."
        ) from None
    listener.setblocking(False)
    return listener


def open_to_lan(port: int) -> str:
    """Accept this machine's names and addresses, and say how phones get in."""
    addresses, name = lan.addresses(), socket.gethostname().lower()
    settings.ALLOWED_HOSTS += [*addresses, name, f"{name}.local"]
    if not addresses:
        return "This machine is on no network, so phones cannot reach it. Join the Wi-Fi and start again.\n"
    urls = [f"http://{address}:{port}" for address in addresses]
    settings.MAFIA_URL = settings.MAFIA_URL or urls[0]
    code = io.StringIO()
    segno.make_qr(f"{settings.MAFIA_URL}/join/").terminal(code, compact=True, border=2)
    others = "".join(f"If that fails, try {url}/join/\n" for url in urls if url != settings.MAFIA_URL)
    text = f"Phones on the same Wi-Fi join at {settings.MAFIA_URL}/join/\n{others}"
    with suppress(UnicodeEncodeError):
        code.getvalue().encode(sys.stdout.encoding or "ascii")
        text += code.getvalue()
    return text


def prepare_storage() -> None:
    str(settings.SECRET_KEY)
    if settings.REDIS_URL:
        try:
            with Redis.from_url(settings.REDIS_URL, socket_connect_timeout=3, socket_timeout=3) as redis:
                redis.ping()
        except RedisError as error:
            raise CommandError(f"Cannot use Redis ({error}). Start it, or correct REDIS_URL.") from None
    try:
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except DatabaseError as error:
        cause = str(error).partition("\n")[0]
        fix = "Start it, or correct DATABASE_URL" if connection.vendor == "postgresql" else "Check MAFIA_DATA_DIR"
        raise CommandError(f"Cannot use the database ({cause}). {fix}.") from None
    connection.close()
