import asyncio

import pytest

from games.live.database import in_database


@pytest.fixture
def loop():
    """For a LiveTable's consumers."""

    async def last_write():
        await in_database(lambda: None)

    with asyncio.Runner() as runner:
        yield runner.get_loop()
    # A heartbeat that is under way must not outlive the test's rows.
    asyncio.run(last_write())
