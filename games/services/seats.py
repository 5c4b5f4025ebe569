"""The roster: sitting down, leaving, bots and chair order."""

from __future__ import annotations

from collections import Counter

from django.db.models import Exists, Max, OuterRef, QuerySet

from accounts.models import User
from accounts.text import look_alike
from games.bots.cast import CAST
from games.engine import SYSTEM, Command, Refusal, State
from games.models import ChatMessage, Game, Participation, PlaceRequest, Presence, Seat, Table
from games.selectors.snapshots import Member
from games.system import randomness
from games.texts.characters import NAMES

from . import activity, chat, entry_checks, hosting
from .change import Change
from .moderation import leaving, notices
from .permissions import moderator_of

ROUNDS_AWAY = 2
FILL_A_ROOM_TO = 10
MOST_FORMER_PLACES = 100


def row_of(member: Member) -> QuerySet[Seat]:
    return Seat.objects.filter(pk=member.id)


def find(change: Change, member_id: int | None) -> Member:
    for member in change.info.seated:
        if member.id == member_id:
            return member
    raise Refusal("no_such_member")


def is_taken(change: Change, name: str) -> bool:
    return any(look_alike(member.name, name) for member in change.info.seated)


def away_at(change: Change, user_id: int) -> int | None:
    return None if Presence.objects.filter(table_id=change.table_id, user_id=user_id).exists() else change.now


def _next_position(change: Change) -> int:
    return (Seat.objects.filter(table_id=change.table_id).aggregate(last=Max("position"))["last"] or 0) + 1


def _free_a_chair(change: Change) -> int:
    """The position for someone new: at a full table a bot's, and otherwise the last."""
    bot = change.info.spare_bot
    if bot is None:
        return _next_position(change)
    position = row_of(bot).values_list("position", flat=True).get()
    _vacate(change, bot)
    return position


def sit(change: Change, user: User, *, among_namesakes: bool = False) -> None:
    """Someone who comes back gets their old place, and with it their standing for the evening."""
    # First, since a table that loses its last bot becomes rated, and that is asked about.
    position = _free_a_chair(change)
    entry_checks.check_may_sit(user, change.info)
    # Two older accounts may look alike. Neither can choose another name, so both may sit under their own.
    others = [m for m in change.info.seated if user.is_guest or m.kind != "account" or m.name == user.name]
    namesake = None if among_namesakes else next((m for m in others if look_alike(m.name, user.name)), None)
    if namesake and namesake.kind != "bot":
        raise Refusal("name_taken", name=namesake.name, member=namesake.id)
    if namesake:
        row_of(namesake).update(name=_bot_names(change)[0])
    place = {"name": user.name, "left": False, "ready": False, "away_at": away_at(change, user.pk)}
    Seat.objects.update_or_create(table_id=change.table_id, user=user, defaults=place | {"position": position})
    PlaceRequest.objects.filter(seat__table_id=change.table_id, user=user).delete()
    change.touch()
    if change.info.creator_id is None:
        hosting.pass_on(change)


def add_player(change: Change, name: str) -> None:
    """Seat someone with no device. The moderator acts for them."""
    notices.check_not_muted(change.user_id)
    if is_taken(change, name):
        raise Refusal("name_taken", name=name)
    info = change.info
    if info.rules.moderator(info.settings) is None:
        raise Refusal("device_needed")
    position = _free_a_chair(change)
    earlier = next((m for m in info.members if m.kind == "no_device" and look_alike(m.name, name)), None)
    if earlier:
        row_of(earlier).update(left=False, barred=False, position=position)
    else:
        Seat.objects.create(table_id=change.table_id, name=name, position=position)
    change.touch()


def _bot_names(change: Change) -> list[str]:
    """The characters who are not at the table, in an order that spreads the ways of talking evenly."""
    seated = [member.character for member in change.info.seated if member.character]
    free = [key for key, name in NAMES.items() if key not in seated and not is_taken(change, str(name))]
    alike, rank = Counter(CAST[key].voice for key in seated), {}
    for key in randomness.source("names", change.info.variant).sample(free, len(free)):
        alike[CAST[key].voice] += 1
        rank[key] = alike[CAST[key].voice]
    return [str(NAMES[key]) for key in sorted(rank, key=rank.__getitem__)]


def add_bots(change: Change, count: int) -> None:
    names = enumerate(_bot_names(change)[:count], _next_position(change))
    Seat.objects.bulk_create(Seat(table_id=change.table_id, name=name, bot=True, position=at) for at, name in names)
    change.touch()


def fill_with_bots(change: Change) -> None:
    """A table of one size is filled. Any other gets ten people first, and is filled the next time."""
    info = change.info
    seated, most = len(info.seated), info.rules.people[-1]
    usual = max(FILL_A_ROOM_TO + (info.rules.moderator(info.settings) is not None), info.fewest)
    add_bots(change, (most if seated >= usual else min(usual, most)) - seated)


def move(change: Change, member: Member, position: int) -> None:
    order = [other.id for other in change.info.seated if other != member]
    order.insert(max(position, 1) - 1, member.id)
    Seat.objects.bulk_update([Seat(pk=pk, position=at) for at, pk in enumerate(order, 1)], ["position"])
    change.touch()


def automate(change: Change, moderator: Member) -> None:
    state = change.apply(Command(SYSTEM, "automate"))
    row_of(moderator).update(moderated_for=state.played)
    Seat.objects.filter(table_id=change.table_id).update(wants_automatic=False)
    change.touch()


def unseat(change: Change, *members: Member, barred: bool = False) -> None:
    """Take members off the roster, and out of the running game."""
    _leave_game(change, members)
    for member in members:
        _vacate(change, member, barred=barred)
    if change.info.member_of(change.info.creator_id) is None:
        hosting.pass_on(change)


def _vacate(change: Change, member: Member, *, barred: bool = False) -> None:
    PlaceRequest.objects.filter(seat_id=member.id).delete()
    if member.kind == "bot" and not member.in_game:
        row_of(member).delete()
    else:
        row_of(member).update(left=True, ready=False, idle=False, barred=barred)
    change.touch()


def forget_former(change: Change) -> None:
    """Keep a limited number of the places that were left: first the barred, then those that played, then the newest."""
    info = change.info
    former = [m.id for m in info.members if m.left and not m.in_game and m.id != info.returns_to_id]
    if len(former) <= MOST_FORMER_PLACES:
        return
    rows = Seat.objects.filter(pk__in=former).alias(played=Exists(Participation.objects.filter(seat=OuterRef("pk"))))
    extra = list(rows.order_by("-barred", "-played", "-pk").values_list("pk", flat=True)[MOST_FORMER_PLACES:])
    # A notice is tied to a person only by the place, so its name could not be erased later.
    ChatMessage.objects.filter(seat_id__in=extra).exclude(notice="").delete()
    Seat.objects.filter(pk__in=extra).delete()
    change.touch()


def _leave_game(change: Change, members: tuple[Member, ...]) -> None:
    state = change.running
    if state is None:
        return
    alive = any(member.seat and state.is_alive(member.seat) for member in members)
    if alive and all(person in members for person in change.info.people):
        change.apply(Command(SYSTEM, "void"))
    for member in members:
        if (state := change.running) is None:
            return
        if member == moderator_of(change.info, state):
            try:
                automate(change, member)
            except Refusal:
                change.apply(Command(SYSTEM, "void"))
        elif member.seat and state.player(member.seat).played_until is None:
            if member.user_id and state.is_alive(member.seat):
                leaving.note(member.user_id, change.game_id, change.now)
            change.apply(Command(member.seat, "leave"))


def note_round(change: Change, state: State) -> None:
    """Online, a living player who was gone, or idle, for the whole of the last two rounds has left."""
    game = Game.objects.filter(pk=change.game_id or 0)
    starts = [*game.values_list("round_starts", flat=True).get()[-ROUNDS_AWAY:], change.now]
    game.update(round_starts=starts)
    Table.objects.filter(pk=change.table_id).update(round=state.round)
    if not change.info.rules.online:
        return
    idle = {member.id for member in activity.begin_round(change, state)}
    gone = []
    for member in change.info.people:
        away = len(starts) > ROUNDS_AWAY and (member.away_at or change.now + 1) <= starts[0]
        if member.seat and state.is_alive(member.seat) and (away or member.id in idle):
            gone.append(member)
            if not away:
                chat.announce(change, "idle", member)
    if gone:
        unseat(change, *gone)
