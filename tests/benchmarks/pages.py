"""`python -m tests.benchmarks.pages`: how long the lists take with 10,000 accounts and 50,000 games."""

import argparse
import json
import random
import statistics
import tempfile
import time

from tests.support.sites import Serve

TARGET_MS = 100
REQUESTS = 15
REGULAR_GAMES = 2000
"""The profile that is timed has played this many."""


def fill(accounts, games):
    """Runs inside the site. Rows are written directly, since playing 50,000 games would take hours."""
    from django.db import connection, transaction
    from django.utils import timezone

    from accounts.models import LedgerEntry, User
    from games import engine
    from games.models import Game, Participation, Report, Sanction, Seat, Table

    chance, now, classic = random.Random(1), timezone.now(), engine.VARIANTS["classic"]
    roles = classic.deck(10, 10)
    state = engine.dump_state(engine.new_game(classic, {}, roles, "00" * 32, 0)[0])

    def copy_rows(template, names, rows):
        """Many rows that differ from the template only in the named columns."""
        fields = [
            field for field in template._meta.concrete_fields if not field.primary_key and field.column not in names
        ]
        same = [field.get_db_prep_save(getattr(template, field.attname), connection) for field in fields]
        columns = ", ".join(f'"{name}"' for name in [*names, *(field.column for field in fields)])
        marks = ", ".join(["%s"] * (len(names) + len(fields)))
        with connection.cursor() as cursor:
            cursor.executemany(
                f"INSERT INTO {template._meta.db_table} ({columns}) VALUES ({marks})", ([*row, *same] for row in rows)
            )

    with transaction.atomic():
        ratings = ((f"player{n}", chance.randrange(700, 1400)) for n in range(accounts))
        copy_rows(User(rated_games=50, xp=1500), ["username", "rating"], ratings)
        users = list(User.objects.order_by("pk").values_list("pk", flat=True))
        tables, open_tables = games // 5, min(200, games // 5)
        statuses = ((f"T{n}", "waiting" if n < open_tables else "closed") for n in range(tables))
        copy_rows(
            Table(variant="classic", settings=classic.complete({}), creator_id=users[0]), ["code", "status"], statuses
        )
        table_ids = list(Table.objects.order_by("pk").values_list("pk", flat=True))
        sitting = ((table, user, at) for table in table_ids for at, user in enumerate(chance.sample(users[1:], 8)))
        copy_rows(Seat(name="player"), ["table_id", "user_id", "position"], sitting)
        played = Game(variant="classic", public=True, rated=True, state=state, finished=now, result="town", rounds=4)
        copy_rows(played, ["table_id"], ((table_ids[n % tables],) for n in range(games)))

        parts, every = [], max(1, games // REGULAR_GAMES)
        for index, game in enumerate(Game.objects.values_list("pk", flat=True)):
            players = chance.sample(users[1:], 10)
            if not index % every:
                players[chance.randrange(10)] = users[0]
            for number, (user, role) in enumerate(zip(players, roles, strict=True), 1):
                side = engine.side_of(role)
                parts.append((game, user, number, role, side, "won" if side == "town" else "lost"))
        copy_rows(Participation(name="player"), ["game_id", "user_id", "number", "role", "side", "outcome"], parts)
        entries = ((user, str(game), 16 if outcome == "won" else -16) for game, user, *_, outcome in parts)
        copy_rows(LedgerEntry(kind="game", rated=True, xp=20, coins=5), ["user_id", "subject", "rating"], entries)
        for _ in range(accounts // 5):
            Report.objects.create(reporter_id=users[0], user_id=chance.choice(users), name="player", category="abuse")
        copy_rows(Sanction(kind="warn", reason="Rudeness"), ["user_id"], ((user,) for user in users[: accounts // 5]))
    return users[0]


def admin_lists():
    from django.contrib import admin
    from django.urls import reverse

    names = (f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist" for model in admin.site._registry)
    searches = [f"/admin/{page}/?q=player77" for page in ("accounts/user", "games/table", "games/report")]
    return ["/admin/", *map(reverse, names), "/admin/games/game/?result=town", *searches]


def measure(accounts=10_000, games=50_000):
    """For each page, the median milliseconds of a whole request to `serve` on SQLite."""
    with tempfile.TemporaryDirectory() as folder:
        site = Serve(folder)
        with site.without_server():
            site.manage("migrate")
            regular = site.run(f"from tests.benchmarks.pages import fill; result = fill({accounts}, {games})")
        with site:
            paths = [
                "/",
                f"/players/{regular}/",
                f"/players/{regular}/games/",
                "/leaderboard/",
                "/leaderboard/?page=150",
            ]
            paths += site.run("from tests.benchmarks.pages import admin_lists; result = admin_lists()")
            client = site.client(site.person("admin", is_staff=True, is_superuser=True, rated_games=1))
            return {path: round(statistics.median(_time(client, path) for _ in range(REQUESTS)), 1) for path in paths}


def _time(client, path):
    began = time.perf_counter()
    client.get(path).raise_for_status()
    return (time.perf_counter() - began) * 1000


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--accounts", type=int, default=10_000)
    parser.add_argument("--games", type=int, default=50_000)
    figures = measure(**vars(parser.parse_args()))
    print(json.dumps(figures, indent=2))
    raise SystemExit(max(figures.values()) >= TARGET_MS)
