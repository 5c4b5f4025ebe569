from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ClubsConfig(AppConfig):
    name = "games.clubs"
    label = "clubs"
    verbose_name = _("Clubs")

    def ready(self) -> None:
        from .services import personal_data  # noqa: F401
