from importlib import import_module

from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.core import checks

from mafia_site.checks import calls_can_connect


class SiteConfig(AppConfig):
    name = "mafia_site"
    default = True

    def ready(self) -> None:
        # Shared tasks are published through the current Celery app, so every process needs ours loaded.
        import_module("mafia_site.celery")
        checks.register(calls_can_connect, deploy=True)


class AdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "mafia_site.admin_site.AdminSite"
