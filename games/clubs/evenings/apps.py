from django.apps import AppConfig


class EveningsConfig(AppConfig):
    name = "games.clubs.evenings"
    label = "evenings"

    def ready(self) -> None:
        from . import receivers  # noqa: F401
