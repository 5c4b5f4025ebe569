"""Taps that share a commit keep their own fates."""

import asyncio

import pytest
from django.db import OperationalError, connection, transaction

from games.engine import Refusal
from games.live.commits import BUSY_TABLES, Commits
from games.live.database import in_database
from games.models import Receipt
from games.services import writer

pytestmark = pytest.mark.django_db(transaction=True)


async def tap_together(story, **errors):
    """Each tap writes its name, and then raises its error if it has one. Gives their answers and what is stored."""

    def tap(name):
        with writer.writing():
            Receipt.objects.create(key=name, at=0)
            transaction.on_commit(lambda: story.append(f"shown {name}"))
            if errors[name]:
                raise errors[name]
            story.append(f"did {name}")

    commits = Commits()
    taps = [commits.write(lambda name=name: tap(name), BUSY_TABLES) for name in errors]
    answers = await asyncio.gather(*taps, return_exceptions=True)
    stored = await in_database(lambda: sorted(Receipt.objects.values_list("key", flat=True)))
    await in_database(lambda: connection.close())
    return answers, stored


async def test_a_refusal_undoes_only_its_own_tap_and_nothing_is_shown_before_the_commit():
    story, refusal = [], Refusal("too_late")
    assert await tap_together(story, a=None, b=refusal, c=None) == ([None, refusal, None], ["a", "c"])
    assert story == ["did a", "did c", "shown a", "shown c"]


@pytest.mark.parametrize("error", [ValueError("a corrupt game"), OperationalError("disk is full")])
async def test_a_tap_that_fails_costs_the_others_nothing_and_each_is_shown_once(error):
    story = []
    assert await tap_together(story, a=None, b=error, c=None) == ([None, error, None], ["a", "c"])
    assert [line for line in story if line.startswith("shown")] == ["shown a", "shown c"]
