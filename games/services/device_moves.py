"""Moving a seat, or the console, to another device or account."""

from __future__ import annotations

from django.db.models import Max

from accounts.models import User
from accounts.text import look_alike
from games.engine import SYSTEM, Command, Refusal
from games.models import FormerHolder, Game, PlaceRequest
from games.selectors.snapshots import Member, Request

from . import chat, hosting, seats
from .change import Change
from .permissions import may_answer, may_vote, movable_places, poll_on

MOST_REQUESTS = 20


def request(change: Change, user_id: int, member: Member | None) -> None:
    """Ask for a place. A person has one request at a time, and asking for none withdraws it."""
    if member and (member not in movable_places(change.info) or member.user_id == user_id):
        raise Refusal("no_such_member")
    waiting = PlaceRequest.objects.filter(seat__table_id=change.table_id)
    waiting.filter(user_id=user_id).delete()
    if member:
        if waiting.count() >= MOST_REQUESTS:
            raise Refusal("too_many_requests")
        PlaceRequest.objects.create(seat_id=member.id, user_id=user_id)
    change.touch()


def answer(change: Change, user_id: int, request_id: int | None, *, agreed: bool) -> None:
    info = change.info
    asked = next((request for request in info.requests if request.id == request_id), None)
    if asked is None:
        raise Refusal("no_such_request")
    if may_answer(info, change.running, user_id, asked):
        _conclude(change, asked, agreed=agreed)
    elif may_vote(info, change.running, user_id, asked):
        PlaceRequest.objects.filter(pk=asked.id).update(votes=[*asked.votes.items(), (user_id, agreed)])
        change.touch()
    else:
        raise Refusal("not_yours_to_give")


def count_votes(change: Change) -> None:
    """Conclude the requests that the room has decided, by its answers or by who is still connected."""
    for request_id in [request.id for request in change.info.requests]:
        info, state = change.info, change.running
        asked = next((request for request in info.requests if request.id == request_id), None)
        if asked is None:
            continue
        own = info.holder(asked.user_id)
        movable = any(member.id == asked.member for member in movable_places(info))
        if not movable or (own and (own.barred or (state and own.in_game))):
            # Since asking they were barred or dealt in, or the guest in that place signed up.
            _conclude(change, asked, agreed=False)
        elif (poll := poll_on(info, state, asked)) and poll.outcome is not None:
            if poll.outcome and poll.voids:
                change.apply(Command(SYSTEM, "void"))
            _conclude(change, asked, agreed=poll.outcome)


def _conclude(change: Change, asked: Request, *, agreed: bool) -> None:
    PlaceRequest.objects.filter(pk=asked.id).delete()
    change.touch()
    if agreed:
        member = seats.find(change, asked.member)
        hand_over(change, member, asked.user_id)
        chat.announce(change, "moved", member)
        _name_after_account(change, member, User.objects.get(pk=asked.user_id))


def hand_over(change: Change, member: Member, user_id: int) -> None:
    """The place keeps its name, cards and standing. A place that the newcomer had is given up."""
    hosts = change.info.creator_id in (member.user_id, user_id) and change.info.creator_id is not None
    if old := change.info.holder(user_id):
        if old.barred or (change.running and old.in_game):
            raise Refusal("barred" if old.barred else "already_playing")
        seats.row_of(old).update(user=None, left=True)
        PlaceRequest.objects.filter(seat_id=old.id).delete()
        if change.info.returns_to_id == old.id:
            change.set(returns_to_id=member.id)
        _remember_holder(change, old)
    _remember_holder(change, member)
    seats.row_of(member).update(user_id=user_id, away_at=seats.away_at(change, user_id))
    PlaceRequest.objects.filter(seat_id=member.id).delete()
    change.touch()
    if hosts:
        change.set(creator_id=user_id)
    elif change.info.creator_id is None and not member.left:
        hosting.pass_on(change)


def _remember_holder(change: Change, member: Member) -> None:
    """A phone that was only borrowed keeps the games dealt so far, and gets no later one."""
    if member.user_id is None:
        return
    dealt = Game.objects.filter(table_id=change.table_id).aggregate(last=Max("pk", default=0))["last"]
    last_game = None if member.user_id == change.info.creator_id else dealt
    FormerHolder.objects.filter(seat_id=member.id, user_id=member.user_id).delete()
    FormerHolder.objects.create(seat_id=member.id, user_id=member.user_id, last_game=last_game)


def adopt(change: Change, guest: User, user: User) -> None:
    """A guest who signs up keeps the seat, and the name that the room knows them by."""
    if member := change.info.holder(guest.pk):
        hand_over(change, member, user.pk)
        _name_after_account(change, member, user)


def _name_after_account(change: Change, member: Member, user: User) -> None:
    """Online an account sits under its own name, unless someone else at the table has one like it."""
    info = change.info
    taken = any(look_alike(other.name, user.name) for other in info.seated if other.id != member.id)
    if info.rules.online and not user.is_guest and not taken:
        seats.row_of(member).update(name=user.name)
        change.touch()
