from django.http import HttpRequest

from accounts import adapter
from games.services.moderation import switches


class AccountAdapter(adapter.AccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        """allauth asks this for a first social login too."""
        return not switches.stored().signups_closed
