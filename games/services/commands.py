"""The `table` messages of the socket protocol."""

from __future__ import annotations

from django.core.exceptions import ValidationError

from accounts.models import User
from accounts.names import check_not_reserved
from accounts.text import clean_name
from games.engine import SYSTEM, Command, Refusal
from games.models import Table
from games.publishing.messages import TableMessage
from games.selectors.snapshots import Member, Person

from . import activity, chat, countdown, dealing, device_moves, hosting, play, seats, writer
from .change import Change
from .permissions import Asker, cards_for, moderator_of


def run_table_command(table_id: int, person: Person, message: TableMessage) -> None:
    if message.verb != "redeal":
        writer.run(table_id, lambda change: _perform(change, person, message), person.id, message.id)
        return
    # A change holds one game. Both are in one transaction, so a deal that is refused leaves the old game running.
    with writer.writing():
        ended: list[set[int]] = []
        writer.run(table_id, lambda change: ended.append(_end_for_redeal(change, person)), person.id, message.id)
        if ended:
            writer.run(
                table_id, lambda change: dealing.start(change, immune=ended[0], by_hand=message.cards), person.id
            )


def _end_for_redeal(change: Change, person: Person) -> set[int]:
    """Gives the members who hold an immunity card, which they keep."""
    Asker(change.info, change.running, person).redeal()
    cards_for(change.info)
    state = change.apply(Command(SYSTEM, "void"))
    chat.announce(change, "redeal")
    return {member.id for member in change.info.seated if member.seat and state.player(member.seat).immunity}


def _perform(change: Change, person: Person, message: TableMessage) -> None:
    asker = Asker(change.info, change.running, person)
    asker.check(message.verb)
    match message.verb:
        case "sit":
            seats.sit(change, User.objects.get(pk=person.id))
        case "leave":
            hosting.give_up_claim(change, asker.seated())
            seats.unseat(change, asker.seated())
        case "ready":
            _ready(change, asker.seated(), ready=message.value)
        case "start":
            dealing.start(change, by_hand=message.cards)
        case "add_bot":
            seats.add_bots(change, 1)
        case "fill_bots":
            seats.fill_with_bots(change)
        case "add_player":
            try:
                check_not_reserved(name := clean_name(message.name))
            except ValidationError as error:
                raise Refusal("reserved_name" if error.code == "reserved" else "bad_name") from None
            seats.add_player(change, name)
        case "remove" | "dismiss":
            _remove(change, asker.seated(), seats.find(change, message.member), barred=message.verb == "remove")
        case "move":
            seats.move(change, seats.find(change, message.member), message.position)
        case "spectators":
            change.set(spectators=message.value)
        case "request":
            device_moves.request(
                change, person.id, None if message.member is None else seats.find(change, message.member)
            )
        case "answer":
            device_moves.answer(change, person.id, message.request, agreed=message.value)
        case "automate":
            _vote_to_automate(change, asker.seated(), wanted=message.value)
        case "skip":
            play.skip(change, message.step)
        case "put_off":
            countdown.put_off(change)
        case "make_host":
            hosting.hand_over(change, seats.find(change, message.member))
        case "here":
            activity.note(change)


def _ready(change: Change, member: Member, *, ready: bool) -> None:
    change.set_ready(member, ready=ready)
    if ready and change.info.kind == Table.Kind.DEMO_OPEN:
        dealing.start(change)


def _remove(change: Change, host: Member, member: Member, *, barred: bool) -> None:
    info, state = change.info, change.running
    if member == host or (member.user_id is not None and member.user_id == info.creator_id):
        raise Refusal("cannot_remove_host")
    moderator = moderator_of(info, state)
    # A creator who plays must not be able to take an opponent, or God, out of the game.
    if state and member.in_game and moderator != host:
        raise Refusal("not_moderator" if moderator else "game_running")
    hosting.give_up_claim(change, member)
    seats.unseat(change, member, barred=barred and member.user_id is not None)


def _vote_to_automate(change: Change, member: Member, *, wanted: bool) -> None:
    seats.row_of(member).update(wants_automatic=wanted)
    change.touch()
    voters = [other for other in change.info.people if other.seat and (other.present or other.wants_automatic)]
    moderator = moderator_of(change.info, change.running)
    if moderator and 2 * sum(voter.wants_automatic for voter in voters) > len(voters):
        seats.automate(change, moderator)
