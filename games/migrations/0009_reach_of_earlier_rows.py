"""A game kept only whether it was public, so its table's present setting stands in for the spectators."""

from typing import Any

from django.db import migrations

REACH = {(True, True): "everyone", (True, False): "sitters", (False, True): "link", (False, False): "invited"}


def fill(apps: Any, schema_editor: Any) -> None:
    games, lines = apps.get_model("games", "Game").objects, apps.get_model("games", "ChatMessage").objects
    for (public, spectators), reach in REACH.items():
        games.filter(public=public, table__spectators=spectators).update(reach=reach)
    lines.filter(game__reach="everyone").update(reach="everyone")

    closed = games.exclude(reach="everyone")
    for game in closed.filter(pk__in=lines.values("game_id")).only("table", "result").iterator():
        if game.result:
            readers = game.participations.exclude(seat=None).values_list("seat_id", flat=True)
        else:
            readers = game.table.seats.exclude(number=None, moderates=False).values_list("pk", flat=True)
        lines.filter(game=game).update(readers=sorted(readers))

    between = lines.filter(game=None)
    for table in apps.get_model("games", "Table").objects.filter(pk__in=between.values("table_id")).iterator():
        reach = "" if closed.filter(table=table).exists() else REACH[table.public, table.spectators]
        readers = [] if reach == "everyone" else sorted(table.seats.values_list("pk", flat=True))
        between.filter(table=table).update(reach=reach, readers=readers)


class Migration(migrations.Migration):
    dependencies = [("games", "0008_privacy")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
