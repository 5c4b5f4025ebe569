import pytest


@pytest.fixture
def site_db(db, settings, monkeypatch):
    """The test's transaction never commits, so what waits for a commit runs at once. No clock runs out meanwhile."""
    settings.MAFIA_TIME_SCALE = 0.01
    monkeypatch.setattr("django.db.transaction.on_commit", lambda work, **options: work())
    monkeypatch.setattr("games.services.dealing.new_seed", lambda variant: "5e" * 32)
    monkeypatch.setattr("games.publishing.timers.expect", lambda *arguments: None)
