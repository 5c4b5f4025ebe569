"""An address is stored on the account and in allauth's list. Staff could change one copy, and both got reset links.

Only the admin's log says which copy is the new one.
"""

from typing import Any

from django.db import migrations

CHANGE, DELETION = 2, 3


def drop(apps: Any, schema_editor: Any) -> None:
    users = apps.get_model("accounts", "User").objects
    addresses = apps.get_model("account", "EmailAddress").objects
    for user_id, on_account in _last_edits(apps).items():
        user = users.filter(pk=user_id).first()
        own = addresses.filter(user=user_id)
        if user is None or own.filter(primary=True, email__iexact=user.email).exists():
            continue
        if on_account:
            email = user.email.lower()
            own.exclude(email=email).delete()
        else:
            own.filter(email__iexact=user.email).delete()
            email = own.order_by("-primary", "pk").values_list("email", flat=True).first() or ""
        users.filter(pk=user_id).update(email=email)
        if email:
            addresses.update_or_create(user_id=user_id, email=email, defaults={"primary": True})


def _last_edits(apps: Any) -> dict[int, bool]:
    """For each account whose address staff changed: whether they last did so on its own page, and not in the list."""
    users = apps.get_model("accounts", "User").objects
    addresses = apps.get_model("account", "EmailAddress").objects
    log = apps.get_model("admin", "LogEntry").objects.filter(content_type__model__in=["user", "emailaddress"])
    edits: dict[int, bool] = {}
    for entry in log.select_related("content_type").order_by("pk"):
        # The log names fields in English, whatever the admin's language.
        changed = entry.action_flag == CHANGE and '"email address"' in entry.change_message.lower()
        if entry.content_type.model == "user":
            if changed:
                edits[int(entry.object_id)] = True
        elif changed:
            main = addresses.filter(pk=entry.object_id, primary=True)
            edits |= dict.fromkeys(main.values_list("user", flat=True), False)
        elif entry.action_flag == DELETION:
            holders = users.filter(email__iexact=entry.object_repr)
            edits |= dict.fromkeys(holders.values_list("pk", flat=True), False)
    return edits


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_fill_name_shapes"),
        ("account", "0009_emailaddress_unique_primary_email"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(drop, migrations.RunPython.noop)]
