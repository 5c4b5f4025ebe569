"""How fast a person may write, and how much of a channel is kept. Both are read from the messages themselves."""

from __future__ import annotations

from django.conf import settings

from accounts.compiled import compiled
from games.engine import Refusal
from games.models import ChatMessage
from games.times import to_ms

from .change import Change

CHAT_MESSAGES = (10, 1)
"""A burst, and so many more each second."""
LINES_JUDGED = 100
MOST_STORED = 2000

_newest = ChatMessage.objects.order_by("-pk")
_written = compiled(lambda pk: _newest.filter(author_id=pk).values_list("created")[:LINES_JUDGED])
_surplus = compiled(lambda pk: _newest.filter(table_id=pk, channel="table").values_list("pk")[MOST_STORED:][:500])


def check_rate(change: Change) -> None:
    """The count is in the database, so it is one for all of a person's tabs, tables and web processes."""
    burst, rate = CHAT_MESSAGES
    per_ms = rate * max(1, settings.MAFIA_TIME_SCALE) / 1000
    for count, (created,) in enumerate(_written(change.user_id or 0), 1):
        if count + 1 > burst + max(0, change.now - to_ms(created)) * per_ms:
            raise Refusal("too_fast")


def forget_oldest(message: ChatMessage) -> None:
    """Only lines with the same readers make way, so that what goes says nothing of the others."""
    if message.channel == "table":
        surplus = [pk for (pk,) in _surplus(message.table_id)]
    else:
        same = _newest.filter(game_id=message.game_id or 0, channel=message.channel, audience=message.audience)
        surplus = list(same.values_list("pk", flat=True)[MOST_STORED:][:500])
    if surplus:
        ChatMessage.objects.filter(pk__in=surplus).delete()
