from typing import Any

from django.db import migrations

from accounts.text import name_key


def fill(apps: Any, schema_editor: Any) -> None:
    users = apps.get_model("accounts", "User").objects
    accounts = list(users.filter(is_guest=False).only("username"))
    for account in accounts:
        account.username_key = name_key(account.username)
    users.bulk_update(accounts, ["username_key"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_name_keys_and_mail")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
