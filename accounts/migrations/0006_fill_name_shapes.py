from typing import Any

from django.db import migrations

from accounts.text import name_key, name_shape


def fill(apps: Any, schema_editor: Any) -> None:
    users = apps.get_model("accounts", "User").objects
    accounts = list(users.filter(is_guest=False).only("username"))
    for account in accounts:
        account.username_key, account.username_shape = name_key(account.username), name_shape(account.username)
    users.bulk_update(accounts, ["username_key", "username_shape"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_name_shapes")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
