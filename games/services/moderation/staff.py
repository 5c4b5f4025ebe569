"""Who may moderate, and with which rights."""

from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

from accounts.models import User

MODERATORS = "Moderators"
RIGHTS = {
    "accounts": ["view_user"],
    "clubs": ["view_club", "view_clubreport", "close_club"],
    "games": [
        "view_table", "view_game", "view_report", "view_sanction", "warn", "mute", "ban", "rename", "grant_city",
        "remove_message", "unseat", "close_table", "void_game", "dismiss", "clear_setup",
    ],
}  # fmt: skip


def reset_moderators(using: str, **kwargs: Any) -> None:
    rights: list[Permission] = []
    for label, codenames in RIGHTS.items():
        # Django's own receiver may not have run yet.
        create_permissions(apps.get_app_config(label), using=using, **kwargs)
        rights += Permission.objects.using(using).filter(content_type__app_label=label, codename__in=codenames)
    Group.objects.using(using).get_or_create(name=MODERATORS)[0].permissions.set(rights)


def save_access(user: User) -> None:
    """Saving the whole of an existing row would undo a reward or a ban that landed since it was read."""
    user.save(update_fields=["is_active", "is_staff", "is_superuser"] if user.pk else None)
