"""Who hosts a table: handing it over, passing it on from someone who is away, and giving it back."""

from __future__ import annotations

from games.engine import Refusal
from games.models import Seat, Table
from games.selectors.snapshots import Member

from . import chat
from .change import Change

NEARBY_MS = 30_000
"""How long one word from a page with no socket counts for. Such a page sends one every 20 seconds."""


def appoint(change: Change, host: Member | None, *, returns_to: int | None) -> None:
    owed = None if host and host.id == returns_to else returns_to
    new = host and host.user_id != change.info.creator_id
    change.set(creator_id=host.user_id if host else None, returns_to_id=owed)
    if new:
        chat.announce(change, "creator", host)


def hand_over(change: Change, member: Member) -> None:
    if member not in change.info.connected or member.user_id == change.info.creator_id:
        raise Refusal("cannot_host")
    appoint(change, member, returns_to=change.info.returns_to_id)


def pass_on(change: Change) -> None:
    """To whoever has sat longest, and is here if anyone is. A host who was away, or the last to go, may get it back."""
    info = change.info
    if info.kind in Table.DEMO_KINDS:
        return
    # A room with a home is handed from judge to judge there, and never falls to a player.
    heir = min(() if info.home else info.people, key=lambda member: (not member.present, member.id), default=None)
    host = info.holder(info.creator_id)
    owed = host.id if host and (heir is None or not host.left) else None
    appoint(change, heir, returns_to=info.returns_to_id or owed)


def give_back(change: Change) -> None:
    info = change.info
    owner = next((member for member in info.people if member.id == info.returns_to_id), None)
    if owner and (owner.gone_since is None or owner.nearby_until > change.now):
        appoint(change, owner, returns_to=None)


def give_up_claim(change: Change, member: Member) -> None:
    """Someone who is taken off the list, or leaves it, no longer has the table to come back to."""
    if change.info.returns_to_id == member.id:
        change.set(returns_to=None)


def note_nearby(change: Change, user_id: int) -> None:
    """Someone is on a page of the table that has no socket. They are not away, though they can answer nothing."""
    Seat.objects.filter(table_id=change.table_id, user_id=user_id).update(nearby_until=change.now + NEARBY_MS)
    change.touch()
