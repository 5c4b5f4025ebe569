from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.clubs.tournaments"
    label = "tournaments"

    def ready(self) -> None:
        from . import judging  # noqa: F401
