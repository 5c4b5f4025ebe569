from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "mafia_site"

    def ready(self) -> None:
        # Shared tasks are published through the current Celery app, so every process needs ours loaded.
        import_module("mafia_site.celery")
