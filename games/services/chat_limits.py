"""How fast a person may write, and how much of a channel is kept. Both are read from the messages themselves."""

from __future__ import annotations

from collections import Counter

from django.conf import settings

from games.engine import Refusal
from games.models import ChatMessage
from games.system.times import to_ms

from .change import Change

CHAT_MESSAGES = (10, 1)
"""A burst, and so many more each second."""
LINES_JUDGED = 100
MOST_STORED = 2000
ALWAYS_STORED = 500
"""The newest lines: all that a screen can show, and so report, with what led up to them."""

_newest = ChatMessage.objects.order_by("-pk")


def check_rate(change: Change) -> None:
    """The count is in the database, so it is one for all of a person's tabs, tables and web processes."""
    burst, rate = CHAT_MESSAGES
    per_ms = rate * max(1, settings.MAFIA_TIME_SCALE) / 1000
    written = _newest.filter(author_id=change.user_id or 0).values_list("created", flat=True)
    for count, created in enumerate(written[:LINES_JUDGED], 1):
        if count + 1 > burst + max(0, change.now - to_ms(created)) * per_ms:
            raise Refusal("too_fast")


def make_room(change: Change, message: ChatMessage) -> None:
    """In a full channel, drop the oldest line of whoever wrote most, so that a flood erases only itself.

    Only lines of one game with the same readers count, so that what goes says nothing of the others.
    """
    # A person's line takes a change of its own, so a table that has had fewer changes has had no flood.
    if change.version <= MOST_STORED:
        return
    same = _newest.filter(
        table_id=message.table_id, game=message.game_id, channel=message.channel, audience=message.audience
    )
    older = list(same.values_list("pk", "author_id")[ALWAYS_STORED : MOST_STORED + 1])
    if ALWAYS_STORED + len(older) > MOST_STORED:
        ((wordiest, _),) = Counter(author for _, author in older).most_common(1)
        ChatMessage.objects.filter(pk=min(pk for pk, author in older if author == wordiest)).delete()
