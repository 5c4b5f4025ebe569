"""`python -m tests.compatibility.freeze NAME` stores a database as this release writes it.

Do it once for each release that changes what is stored. A frozen database is never made again.
"""

import json
import lzma
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.sites import Serve

FROZEN = Path(__file__).with_name("frozen")
PASSWORD = "a frozen password"
RUNNING = {
    "classic": "deal dusk meeting night morning best_move last_word speech ballot tie_speech lift",
    "city": "night last_word",
    "club": "deal night signal night_review speech ballot vote_review",
    "party": "night night_review discussion ballot vote_review",
    "custom": "night discussion ballot",
}


def fill():
    """Runs inside the site. Gives what a later release must still find."""
    from django.contrib.auth.hashers import make_password

    from accounts import shop
    from accounts.models import User
    from games.engine import VARIANTS
    from games.models import Game
    from games.selectors.scoresheets import scoresheet
    from games.services import chat, dealing, seats, tables, writer
    from tests.compatibility import club_rows
    from tests.compatibility.playing import play

    password = make_password(PASSWORD)

    def start(variant, *, bots, settings=None):
        first, size = User.objects.count(), 3 if bots else VARIANTS[variant].people[0]
        host, *others = (
            User.objects.create(username=f"player{first + n}", password=password, city_granted=True)
            for n in range(size)
        )
        table = tables.create_table(host, variant)
        tables.change_rules(table, host, variant, settings or {})
        for user in others:
            tables.join(table, user)
        if not VARIANTS[variant].online:
            tables.join(table, User.objects.create(username=f"guest:{first}", is_guest=True, guest_name="Гость"))
        writer.run(table.pk, lambda change: chat.say(change, "Good evening 🙂", "hello"), host.pk)
        if bots:
            writer.run(table.pk, seats.fill_with_bots)
        writer.run(table.pk, dealing.start)
        return table

    for variant in VARIANTS:
        table = start(variant, bots=False)
        play(table.pk)
        if VARIANTS[variant].rewarded:
            for _ in range(3):
                writer.run(table.pk, dealing.start)
                play(table.pk)
            shop.wear(table.creator, shop.ITEMS["card_back:pinstripe"])
    finished = {game.pk: scoresheet(game) for game in Game.objects.all()}

    running = {}
    stops = [(variant, kind, None) for variant, kinds in RUNNING.items() for kind in kinds.split()]
    for variant, kind, settings in [*stops, ("party", "night", {"god": "automatic"})]:
        table = start(variant, bots=True, settings=settings)
        play(table.pk, until=kind)
        running[table.code] = kind
    judged, files, pages = club_rows.fill(User.objects.first())
    running[judged.code] = "ballot"
    people = User.objects.filter(is_guest=False).values_list("username", "rating", "xp", "coins", "card_back")
    return {"finished": finished, "running": running, "people": list(people), "files": files, "pages": pages}


def main(name):
    dump = FROZEN / f"{name}.sql.xz"
    if dump.exists():
        sys.exit(f"{dump} is frozen. Choose a new name.")
    with tempfile.TemporaryDirectory() as folder:
        with Serve(folder).without_server() as site:
            site.manage("migrate")
            contents = site.run("from tests.compatibility.freeze import fill; result = fill()")
        with closing(sqlite3.connect(Path(folder, "data/mafia.sqlite3"))) as database:
            text = "\n".join(database.iterdump())
    FROZEN.mkdir(exist_ok=True)
    dump.write_bytes(lzma.compress(text.encode()))
    (FROZEN / f"{name}.json").write_text(json.dumps(contents, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
