"""Games and messages from before each had its own reach get the narrowest one that their rows show."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]


def migrate(*targets):
    executor = MigrationExecutor(connection)
    return executor.migrate(list(targets) or executor.loader.graph.leaf_nodes()).apps


def test_a_private_game_at_a_table_that_was_listed_since_keeps_its_chat_for_its_players():
    old = migrate(("games", "0002_moderation"))
    try:
        rows = {name: old.get_model("games", name).objects for name in ("Table", "Game", "Seat", "ChatMessage")}
        listed, fresh, quiet = (rows["Table"].create(code=code, public=code != "Q") for code in "LFQ")
        private, public = (rows["Game"].create(table=listed, public=flag, result="town") for flag in (False, True))
        player, late = (rows["Seat"].create(table=listed, position=position) for position in (1, 2))
        old.get_model("games", "Participation").objects.create(game=private, seat=player, number=1)
        running = rows["Game"].create(table=quiet, public=False)
        dealt = rows["Seat"].create(table=quiet, position=1, number=1)
        rows["Seat"].create(table=quiet, position=2)
        places = {"a": (listed, private), "b": (listed, None), "c": (listed, public), "d": (fresh, None)}
        for key, (table, game) in (places | {"e": (quiet, running)}).items():
            rows["ChatMessage"].create(key=key, table=table, game=game)
    finally:
        new = migrate()
    lines = new.get_model("games", "ChatMessage").objects.order_by("key").values_list("reach", "readers")
    assert list(lines) == [
        ("", [player.pk]),
        ("", [player.pk, late.pk]),
        ("everyone", []),
        ("everyone", []),
        ("", [dealt.pk]),
    ]
    games = new.get_model("games", "Game").objects.order_by("pk").values_list("reach", flat=True)
    assert list(games) == ["link", "everyone", "link"]
