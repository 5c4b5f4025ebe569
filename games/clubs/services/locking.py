from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from games.clubs.models import Club
from games.services import writer


@contextmanager
def changing(club: Club) -> Iterator[None]:
    """A transaction in which nobody else changes this club. Whoever also needs a table's lock takes that first."""
    with writer.writing():
        Club.objects.select_for_update(no_key=True).get(pk=club.pk)
        yield
