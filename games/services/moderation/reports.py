"""Reporting a player, a message or a setup's name, and which reports and messages staff may see."""

from __future__ import annotations

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext

from accounts import limits
from accounts.models import User
from games import engine
from games.engine import Refusal, State, UnreadableStateError
from games.models import ChatMessage, Evidence, Game, Report, SavedSetup
from games.selectors.snapshots import Member, TableInfo
from games.services import chat_limits, writer

LINES_BEFORE = 30
LINES_AFTER = 10

_RUNNING = Exists(Game.objects.filter(pk=OuterRef("game_id"), result=""))


def visible_to(staff: User) -> QuerySet[Report]:
    """Every page and count of reports starts here. A moderator does not learn who reported them."""
    reports = Report.objects.filter(Q(secret=False) | ~_RUNNING)
    return reports if staff.is_superuser else reports.exclude(user=staff)


def open_messages() -> QuerySet[ChatMessage]:
    """What people wrote, less the secret chats of running games."""
    return ChatMessage.objects.filter(Q(channel="table") | ~_RUNNING, notice="")


def may_watch(info: TableInfo, user: User) -> bool:
    place = info.holder(user.pk)
    return bool(info.member_of(user.pk)) or (info.spectators and not (place and place.barred))


def find_person(info: TableInfo, user: User, member_id: int | None) -> Member:
    """A person who sits or sat at a table that `user` is at, or was at."""
    if may_watch(info, user) or info.holder(user.pk):
        for member in info.members:
            if member.id == member_id and member.user_id:
                return member
    raise Refusal("no_such_member")


def find_spectator(info: TableInfo, user: User, key: str) -> int:
    """The account behind a spectator's message."""
    lines = ChatMessage.objects.filter(table_id=info.id, key=key, spectator=True)
    if may_watch(info, user) and (author_id := lines.values_list("author_id", flat=True).first()):
        return author_id
    raise Refusal("no_such_message", text=gettext("That message is no longer there."))


def report_player(reporter: User, info: TableInfo, member_id: int | None, category: str, note: str) -> None:
    member, state = find_person(info, reporter, member_id), _running_state(info)
    # Who complains of whom at night would show who is awake together.
    secret = state is not None and state.phase != "day"
    report = Report(user_id=member.user_id, name=member.name, game_id=info.game_id, secret=secret)
    lines = _readable(info, state, reporter, secrets=secret or not info.playing)
    _file(report, reporter, info.id, category, note, lines[-LINES_BEFORE - LINES_AFTER :])


def report_message(reporter: User, info: TableInfo, key: str, category: str, note: str) -> None:
    lines = _readable(info, _running_state(info), reporter, secrets=True) if may_watch(info, reporter) else []
    message = next((line for line in lines if line.key == key and not line.removed), None)
    if message is None:
        # One answer for a message that is not there and for one that is not this person's to read.
        raise Refusal("no_such_message", text=gettext("That message is no longer there."))
    secret = message.channel != "table"
    # The running game, if there is one, so that the note is kept back until that game ends.
    game_id = info.game_id if info.playing else message.game_id or info.game_id
    report = Report(
        user_id=message.author_id, name=message.name, game_id=game_id, secret=secret, message_key=key, text=message.text
    )
    if info.playing and not secret:
        lines = [line for line in lines if line.channel == "table"]
    at = lines.index(message)
    _file(report, reporter, info.id, category, note, lines[max(0, at - LINES_BEFORE) : at + 1 + LINES_AFTER])


def report_setup(reporter: User, setup: SavedSetup, note: str) -> None:
    if not setup.name:
        # A moderator removed it while the reporter's page was open.
        return
    report = Report(user=setup.owner, name=setup.owner.name, setup=setup, text=setup.name)
    _file(report, reporter, None, Report.Category.NAME, note, [])


def _running_state(info: TableInfo) -> State | None:
    if not (info.playing and info.game_id):
        return None
    try:
        return engine.load_state(Game.objects.values_list("state", flat=True).get(pk=info.game_id))
    except UnreadableStateError:
        raise Refusal("unreadable") from None


def _readable(info: TableInfo, state: State | None, user: User, *, secrets: bool) -> list[ChatMessage]:
    """The table's latest chat as this person's socket would show it, oldest first."""
    written = ChatMessage.objects.filter(table_id=info.id, notice="")
    # The table's latest lines are counted by themselves, so that the secret ones push none of them out.
    shown = Q(pk__in=written.filter(channel="table").order_by("-pk")[: chat_limits.MOST_STORED])
    if secrets:
        shown |= Q(game_id=info.game_id or 0) & ~Q(channel="table")
    lines = list(written.filter(shown).order_by("pk"))
    if state is None or state.result:
        return lines
    member = info.member_of(user.pk)
    seat = member.seat if member else None
    silenced = seat is not None and engine.is_silenced(state, seat)
    return [
        line
        for line in lines
        if line.channel == "table" or (silenced if line.channel == "out" else seat in line.audience)
    ]


def _file(
    report: Report, reporter: User, table_id: int | None, category: str, note: str, lines: list[ChatMessage]
) -> None:
    if reporter.is_banned:
        raise Refusal("banned")
    if report.user_id == reporter.pk:
        raise Refusal("own_report", text=gettext("You cannot report yourself."))
    report.reporter, report.table_id, report.category, report.note = reporter, table_id, category, note
    about = ("user_id", "table_id", "game_id", "setup_id", "message_key", "text")
    same = (*about, "reporter_id", "secret", "category", "note", "status")
    with writer.writing():
        if Report.objects.filter(**{name: getattr(report, name) for name in same}).exists():
            return
        if not limits.allow("report", reporter.pk):
            raise Refusal("too_many_reports", text=gettext("You have sent many reports. Try again in an hour."))
        report.save(force_insert=True)
        copied = ("key", "author_id", "name", "number", "channel", "text", "created")
        Evidence.objects.bulk_create(
            Evidence(report=report, **{name: getattr(line, name) for name in copied}) for line in lines
        )
