"""A form that opens a table opens one, however often it is sent."""

from __future__ import annotations

from collections.abc import Callable
from hashlib import sha256

from django.core.cache import cache
from django.http import HttpRequest

from accounts.models import User
from games.models import Table
from games.selectors.lobby import own_tables
from games.services import writer

REMEMBERED_SECONDS = 60


def open_once(request: HttpRequest, user: User, open_table: Callable[[], Table]) -> Table:
    """The same answers from the same copy of a form, which `{% once %}` marks, lead to the table that they opened."""
    if not request.POST.get("once"):
        return open_table()
    sent = f"{request.get_full_path()} {request.POST.urlencode()}"
    key = f"opened:{user.pk}:{sha256(sent.encode()).hexdigest()}"
    with writer.writing():
        # Two posts that arrive together take turns.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        table = own_tables(user).filter(pk=cache.get(key, 0)).first() or open_table()
        cache.set(key, table.pk, REMEMBERED_SECONDS)
    return table
