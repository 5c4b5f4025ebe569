"""What staff can do. Each action checks the right to it, and is logged in the transaction that carries it out."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import User
from accounts.models.user import outlasts
from accounts.text import name_key, name_shape
from games.engine import Refusal, UnreadableStateError
from games.models import ChatMessage, Game, Leaving, Participation, Report, Sanction, SavedSetup, Seat, Switches, Table
from games.publishing import bus
from games.services import seats, tables, writer
from games.services.change import Change
from games.services.personal_data import open_tables_of, refresh_tables
from games.system.times import from_ms

from . import held, notices, switches

Kind = Sanction.Kind
_UNDOES = {"unmute": "mute", "unban": "ban", "revoke_city": "grant_city"}


def may(staff: User, kind: str) -> bool:
    right = "clubs.close_club" if kind.endswith("_club") else f"games.{_UNDOES.get(kind, kind)}"
    return staff.is_staff and not staff.is_banned and staff.has_perm(right)


def may_touch(staff: User, user: User | None) -> bool:
    return staff.is_superuser or user is None or not (user.is_staff or user.is_superuser)


@dataclass(frozen=True)
class Decision:
    """Who acts and why, and the report that it answers, if any. Its methods raise a refusal."""

    staff: User
    reason: str
    report: Report | None = None

    def warn(self, user: User) -> None:
        with writer.writing():
            self._log(Kind.WARN, user)

    def mute(self, user: User, length: timedelta) -> None:
        until = timezone.now() + length
        self._impose(Kind.MUTE, user, until)
        refresh_tables(open_tables_of(user))

    def unmute(self, user: User) -> None:
        self._lift(Kind.UNMUTE, user)
        # An open table asks for its notices again, and learns that the mute is over.
        transaction.on_commit(partial(bus.disconnect, user.pk))
        refresh_tables(open_tables_of(user))

    def ban(self, user: User, length: timedelta | None) -> None:
        """With no length, for good."""
        if user == self.staff:
            raise Refusal("own_ban", text=gettext("You cannot ban yourself."))
        until: datetime = timezone.now() + length if length else notices.FOR_GOOD
        self._impose(Kind.BAN, user, until, ban_reason=self.reason)
        transaction.on_commit(partial(bus.disconnect, user.pk))
        # One table at a time, with the person's row unlocked: a game that ends takes those locks in the other order.
        for table_id in open_tables_of(user):
            with suppress(Refusal, UnreadableStateError):
                writer.run(table_id, partial(_take_out, user_id=user.pk, barred=False))

    def unban(self, user: User) -> None:
        self._lift(Kind.UNBAN, user, ban_reason="")
        refresh_tables(open_tables_of(user))

    def grant_city(self, user: User) -> None:
        self._set(Kind.GRANT_CITY, user, {"city_granted": True})

    def revoke_city(self, user: User) -> None:
        self._set(Kind.REVOKE_CITY, user, {"city_granted": False})

    def rename(self, user: User, name: str) -> None:
        """The old name goes from seats, chat and past games too."""
        login = {"username": name, "username_key": name_key(name), "username_shape": name_shape(name)}
        columns = {"guest_name": name} if user.is_guest else login
        try:
            self._set(Kind.RENAME, user, columns, detail=name)
        except IntegrityError:
            raise Refusal("name_taken", text=gettext("Someone has that name already.")) from None
        with writer.writing():
            Seat.objects.filter(user=user).update(name=name)
            for seat_id, looks in Seat.objects.filter(user=user, dealt_as__isnull=False).values_list("pk", "dealt_as"):
                renamed = dict(looks or {}, name=name)
                Seat.objects.filter(pk=seat_id, dealt_as__isnull=False).update(dealt_as=renamed)
            ChatMessage.objects.filter(Q(seat__user=user) | Q(author=user, spectator=True)).update(name=name)
            Participation.objects.filter(user=user).update(name=name)
        refresh_tables(open_tables_of(user))

    def remove_message(self, message: ChatMessage) -> None:
        with writer.writing():
            self._log(Kind.REMOVE_MESSAGE, message.author, table=message.table, detail=message.text)
            ChatMessage.objects.filter(pk=message.pk).update(removed=True)
            with suppress(Refusal, UnreadableStateError):
                tables.refresh(message.table_id)

    def clear_setup(self, setup: SavedSetup) -> None:
        with writer.writing():
            self._log(Kind.CLEAR_SETUP, setup.owner, detail=setup.name)
            SavedSetup.objects.filter(pk=setup.pk).update(name="")

    def unseat(self, seat: Seat) -> None:
        def work(change: Change) -> None:
            self._log(Kind.UNSEAT, seat.user, table=seat.table)
            _take_out(change, seat.user_id, barred=True)

        writer.run(seat.table_id, work)

    def close_table(self, table: Table) -> None:
        if table.status == Table.Status.PLAYING and table.game:
            self._check_impartial(table.game)
        with writer.writing():
            self._log(Kind.CLOSE_TABLE, table=table, subject=table.code)
            tables.close_table(table.pk, self.reason)

    def void_game(self, game: Game) -> None:
        self._check_impartial(game)
        with writer.writing():
            table = Table.objects.select_for_update(no_key=True).get(pk=game.table_id)
            game.refresh_from_db()
            if game.result == "void":
                raise Refusal("void_already", text=gettext("That game is void already."))
            self._log(Kind.VOID_GAME, table=table, game=game, subject=table.code)
            if game.result:
                tables.void_finished_game(game, Game.VoidCause.STAFF, self.reason)
            else:
                tables.void_game(table.pk, Game.VoidCause.STAFF, self.reason)

    def dismiss(self, report: Report) -> None:
        with writer.writing():
            self._log(Kind.DISMISS, report=report, subject=report.name, about=report.user)
            if not Report.objects.filter(pk=report.pk, status=Report.Status.OPEN).update(status="dismissed"):
                raise Refusal("report_closed", text=gettext("That report has been dealt with already."))

    def switch(self, _: object = None, **positions: Any) -> None:
        with writer.writing():
            self._log(Kind.SWITCH, detail=_describe(switches.Positions(**positions)))
            Switches.objects.update_or_create(pk=1, defaults=positions)
            transaction.on_commit(switches.publish)
            transaction.on_commit(_refresh_waiting_tables)

    def _impose(self, kind: Kind, user: User, until: datetime, **columns: Any) -> None:
        """A ban or a mute never shortens the one that runs. That takes lifting it, which the log then shows."""
        column = held.COLUMNS[kind]
        with writer.writing():
            self._log(kind, user, until=until)
            stored = User.objects.select_for_update(no_key=True).get(pk=user.pk)
            if outlasts(running := getattr(stored, column), until):
                text = gettext("A longer one is in force (%(end)s). Lift it first if you mean to shorten it.")
                raise Refusal("longer_in_force", text=text % {"end": notices.end_text(running)})
            for name, value in {column: until, **columns}.items():
                setattr(stored, name, value)
            stored.save(update_fields=[column, *columns])
            held.hold(stored)

    def _lift(self, kind: Kind, user: User, **columns: Any) -> None:
        with writer.writing():
            self._set(kind, user, {held.COLUMNS[_UNDOES[kind]]: None, **columns})
            held.release(user, _UNDOES[kind])

    def _set(self, kind: Kind, user: User, columns: dict[str, Any], **logged: Any) -> None:
        with writer.writing():
            self._log(kind, user, **logged)
            User.objects.filter(pk=user.pk).update(**columns)

    def _check_impartial(self, game: Game) -> None:
        if game.result:
            plays = game.participations.filter(user=self.staff).exists()
        else:
            plays = Seat.objects.filter(table_id=game.table_id, user=self.staff, number__isnull=False).exists()
        if plays and not self.staff.is_superuser:
            raise Refusal("own_game", text=gettext("You have a seat in that game. Ask another moderator."))

    def log_about(self, kind: Kind, subject: str, detail: str = "") -> None:
        """For an action that another app carries out, in the transaction that does it."""
        self._log(kind, subject=subject, detail=detail)

    def _log(self, kind: Kind, user: User | None = None, about: User | None = None, **columns: Any) -> None:
        """`user` is acted on. `about` is only concerned, and does not get it on their record."""
        if not may(self.staff, kind):
            raise Refusal("no_right", text=gettext("You do not have the right to do that."))
        if not may_touch(self.staff, user or about):
            raise Refusal("staff", text=gettext("Only a superuser can act on a member of staff."))
        if not self.reason.strip():
            raise Refusal("no_reason", text=gettext("Give a reason."))
        entry = Sanction.objects.create(
            kind=kind,
            moderator=self.staff,
            moderator_name=self.staff.name,
            reason=self.reason,
            user=user,
            unread=kind in notices.TOLD,
            **{"subject": user.name if user else "", "report": self.report, **columns},
        )
        if self.report and kind != Kind.DISMISS:
            Report.objects.filter(pk=self.report.pk).update(status=Report.Status.HANDLED)
        if user and entry.unread:
            transaction.on_commit(partial(notices.note_unread, user.pk))
            # An open table asks for its notices each time that its socket connects.
            transaction.on_commit(partial(bus.disconnect, user.pk))


def _refresh_waiting_tables() -> None:
    """Their hosts are shown whether a game can start."""
    attended = Table.objects.filter(status=Table.Status.WAITING, presences__isnull=False)
    refresh_tables(sorted(set(attended.values_list("pk", flat=True))))


def _take_out(change: Change, user_id: int | None, *, barred: bool) -> None:
    member = change.info.member_of(user_id)
    if member is None:
        raise Refusal("no_such_member")
    seats.unseat(change, member, barred=barred)
    # Being put out is not leaving, so it brings no wait.
    Leaving.objects.filter(user_id=user_id or 0, game_id=change.game_id or 0, created=from_ms(change.now)).delete()


def _describe(positions: switches.Positions) -> str:
    parts = [
        gettext("Sign-ups are closed.") if positions.signups_closed else gettext("Sign-ups are open."),
        gettext("New games are stopped.") if positions.games_stopped else gettext("New games can start."),
        positions.notice,
    ]
    return " ".join(parts).strip()
