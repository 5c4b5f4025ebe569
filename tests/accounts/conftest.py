import runpy

import pytest

from tests.moderation.conftest import site_db  # noqa: F401


@pytest.fixture
def with_mail(settings, monkeypatch):
    """The account settings that EMAIL_URL brings. No worker runs, so a test sends the outbox itself."""
    monkeypatch.setattr("mafia_site.settings.mail.MAFIA_SENDS_MAIL", True)
    monkeypatch.setattr("accounts.mail._wake_worker", lambda: None)
    with pytest.warns(RuntimeWarning, match="found in sys.modules"):
        values = runpy.run_module("mafia_site.settings.accounts")
    for name, value in values.items():
        if name.startswith(("ACCOUNT_", "MAFIA_")):
            setattr(settings, name, value)
