from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def fill(apps: Any, schema_editor: Any) -> None:
    """Who named an older table was not recorded. It counts as whoever opened it, who has its first seat."""
    seats = apps.get_model("games", "Seat").objects.filter(table=OuterRef("pk")).order_by("pk")
    apps.get_model("games", "Table").objects.exclude(name="").update(named_by=Subquery(seats.values("user")[:1]))


class Migration(migrations.Migration):
    dependencies = [("games", "0006_held_sanctions")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
