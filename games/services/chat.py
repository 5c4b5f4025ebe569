"""Messages, which obey the floor, and the site's own notices."""

from __future__ import annotations

import hashlib
import secrets
from typing import Any

from accounts.models import User
from games import engine
from games.engine import SYSTEM, Command, Refusal
from games.models import ChatMessage, Game, Reach, Seat
from games.selectors.snapshots import ChatLine, Member, Person
from games.system.times import from_ms

from . import activity, chat_limits, hearing
from .change import Change
from .moderation import blocks, notices
from .permissions import Asker


def say(
    change: Change, text: str, message_id: str, *, meant_for: str | None = None, shout_in: int | None = None
) -> None:
    """`meant_for` is the channel that the writer saw. `shout_in` is a step's token: shout there, with this message."""
    member = change.member()
    if member is None:
        _comment(change, text, meant_for)
        return
    if member.muted:
        notices.check_not_muted(member.user_id)
    activity.note(change)
    channel: str | None = "table"
    audience: tuple[int, ...] = ()
    state = change.running
    if state and not (member.moderates and state.moderated):
        if member.seat is None:
            raise Refusal("not_playing")
        if shout_in is not None:
            state = change.apply(Command(member.seat, "shout", step=shout_in))
            if not state.is_alive(member.seat):
                # A fourth foul removes the player before a word is heard.
                return
        channel = engine.chat_channel(state, member.seat)
        if channel is None:
            raise Refusal("no_floor")
        if channel not in ("table", "out"):
            audience = engine.chat_audience(state, channel) or ()
        hearing.hear(change, state, member.seat, channel, text)
        if channel == "table" and any(shout.seat == member.seat for shout in state.shouts):
            change.apply(Command(SYSTEM, "use_shout", member.seat))
    # Words meant for the black team must not reach the table because the meeting ended while they were typed.
    if meant_for not in (None, channel):
        raise Refusal("floor_changed")
    key = hashlib.sha256(f"{change.table_id}:{member.id}:{change.now}:{message_id}".encode()).hexdigest()[:24]
    _write(change, member, key=key, author_id=member.user_id, channel=channel, audience=list(audience), text=text)


def _comment(change: Change, text: str, meant_for: str | None) -> None:
    """A spectator's message, between games."""
    user = User.objects.filter(pk=change.user_id or 0).first()
    if user is None:
        raise Refusal("not_seated")
    Asker(change.info, change.running, Person.of(user)).comment()
    if user.is_muted:
        notices.check_not_muted(user.pk)
    if blocks.bars(change.info.creator_id, user.pk):
        raise Refusal("spectators_silent")
    if meant_for not in (None, "table"):
        raise Refusal("floor_changed")
    _write(change, None, key=secrets.token_hex(12), author=user, name=user.name, spectator=True, text=text)


def announce(change: Change, notice: str, about: Member | None = None) -> None:
    _write(change, about, key=secrets.token_hex(12), notice=notice)


def _reach(change: Change) -> str:
    """Talk during a game that is not open, or after one, is about that game, and stays with those who were there."""
    if change.reach == Reach.EVERYONE:
        return change.reach
    closed_games = Game.objects.filter(table_id=change.table_id).exclude(reach=Reach.EVERYONE)
    return "" if closed_games.exists() else change.reach


def _seated(change: Change) -> list[int]:
    return list(Seat.objects.filter(table_id=change.table_id, left=False).values_list("pk", flat=True))


def _write(change: Change, member: Member | None, **columns: Any) -> None:
    running, reach = change.running is not None, _reach(change)
    columns.setdefault("name", member.name if member else "")
    message = ChatMessage.objects.create(
        table_id=change.table_id,
        game_id=change.game_id if running else None,
        seat_id=member.id if member else None,
        number=member.seat if member and running else None,
        created=from_ms(change.now),
        reach=reach,
        readers=[] if reach == Reach.EVERYONE else _seated(change),
        **columns,
    )
    chat_limits.make_room(change, message)
    change.chat.append(ChatLine.of(message))
