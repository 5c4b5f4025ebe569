"""Every `migrate` sets the Moderators group back to its rights."""

from typing import Any

from django.apps import AppConfig, apps
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from games.services.moderation import staff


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
    staff.reset_moderators(using, **kwargs)
