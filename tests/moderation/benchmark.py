"""Times the admin's pages on a large site: `python -m tests.moderation.benchmark`. Exits with 1 if one is too slow."""

import os
import statistics
import sys
import time
import uuid

import django

ACCOUNTS, GAMES, TABLES, REPORTS, ENTRIES = 10_000, 50_000, 15_000, 5_000, 5_000
RUNS, LIMIT_MS = 7, 100
PAGES = [
    "",
    "accounts/user/",
    "accounts/user/?q=player77",
    "accounts/user/?o=-7&sanction=banned",
    "accounts/user/77/change/",
    "accounts/ledgerentry/",
    "games/table/",
    "games/table/?status__exact=closed&variant=classic",
    "games/table/?q=player77",
    "games/game/",
    "games/game/?result=town",
    "games/game/?result=void",
    "games/game/?variant=city",
    "games/game/?rated__exact=0",
    "games/game/?q=player77",
    "games/game/?p=1000",
    "games/game/77/change/",
    "games/report/",
    "games/report/?status=all&q=player77",
    "games/sanction/",
    "games/sanction/?q=player77",
]


def copy(row, count, **columns):
    """Insert copies of a saved row. `columns` are SQL, in which `n` counts from 1."""
    from django.db import connection

    fields = [field.column for field in row._meta.concrete_fields if not field.primary_key]
    names = ", ".join(f'"{name}"' for name in fields)
    values = ", ".join(columns.get(name, f'"{name}"') for name in fields)
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
            f" INSERT INTO {row._meta.db_table} ({names})"
            f" SELECT {values} FROM numbers, {row._meta.db_table} WHERE id = {row.pk}"
        )


def fill():
    """Copies of one game that was really played, so that rows are as wide as real ones."""
    from accounts.models import LedgerEntry
    from games.models import Report, Sanction, Seat, Table
    from tests.moderation.helpers import Evening

    evening = Evening().start().finish()
    anyone = f"1 + n % {ACCOUNTS}"
    copy(evening.people[0], ACCOUNTS, username="'player' || n")
    copy(evening.table, TABLES, code="'T' || n", status="'closed'", creator_id=anyone, due_at="NULL")
    copy(Seat.objects.first(), TABLES * 10 - 1, table_id="2 + n / 10", user_id=anyone)
    copy(evening.game, GAMES, table_id=f"1 + n % {TABLES}", result="CASE n % 2 WHEN 0 THEN 'town' ELSE 'mafia' END")
    part = evening.game.participations.first()
    copy(part, GAMES * 10 - 1, game_id="2 + n / 10", number="1 + n % 10", user_id=anyone)
    copy(LedgerEntry.objects.first(), GAMES * 10 - 1, subject="'' || (2 + n / 10)", user_id=anyone)
    Table.objects.filter(pk__lte=200).update(status="waiting")
    Report.objects.bulk_create(
        Report(
            id=uuid.uuid4(), reporter_id=n, user_id=n + 1, name=f"player{n}", table_id=n, game_id=n, text="rude " * 9,
            category="abuse", secret=n % 5 == 0, status="open" if n % 10 == 0 else "handled",
        )
        for n in range(1, REPORTS + 1)
    )  # fmt: skip
    copy(Sanction.objects.create(kind="warn", reason="Insults"), ENTRIES, user_id=anyone, subject="'player' || n")


def measure(client, path):
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200, path
    count, times = len(queries), []
    for _ in range(RUNS):
        wall, cpu = time.perf_counter(), time.process_time()
        client.get(path)
        times.append((time.perf_counter() - wall, time.process_time() - cpu))
    return count, *(1000 * statistics.median(column) for column in zip(*times, strict=True))


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings
    from django.core.management import call_command
    from django.db import transaction

    from tests.moderation.helpers import browser_of, superuser

    settings.ALLOWED_HOSTS.append("testserver")
    call_command("migrate", verbosity=0)
    with transaction.atomic():
        fill()
    client, slowest = browser_of(superuser()), 0
    print(f"{'page':60} queries  wall ms  CPU ms")
    for page in PAGES:
        queries, wall, cpu = measure(client, f"/admin/{page}")
        print(f"/admin/{page:53} {queries:7} {wall:8.0f} {cpu:7.0f}", flush=True)
        slowest = max(slowest, wall)
    sys.exit(slowest >= LIMIT_MS)


if __name__ == "__main__":
    main()
