import pytest


@pytest.fixture(autouse=True)
def _stopped_clock(clock):
    """Every test here runs on the clock that stands still."""
