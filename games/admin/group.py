"""The Moderators group, which every `migrate` sets back to these rights."""

from typing import Any

from django.apps import AppConfig, apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db.models.signals import post_migrate
from django.dispatch import receiver

MODERATORS = "Moderators"
RIGHTS = {
    "accounts": ["view_user"],
    "games": [
        "view_table", "view_game", "view_report", "view_sanction", "warn", "mute", "ban", "rename", "grant_city",
        "remove_message", "unseat", "close_table", "void_game", "dismiss",
    ],
}  # fmt: skip


@receiver(post_migrate)
def keep_group(app_config: AppConfig, using: str, **kwargs: Any) -> None:
    if app_config.label != "games":
        return
    try:
        for label, model in (("auth", "Group"), ("games", "Sanction")):
            kwargs.get("apps", apps).get_model(label, model)
    except LookupError:
        # The database was migrated only part of the way.
        return
    rights: list[Permission] = []
    for label, codenames in RIGHTS.items():
        # Django's own receiver may not have run yet.
        create_permissions(apps.get_app_config(label), using=using, **kwargs)
        rights += Permission.objects.using(using).filter(content_type__app_label=label, codename__in=codenames)
    Group.objects.using(using).get_or_create(name=MODERATORS)[0].permissions.set(rights)
