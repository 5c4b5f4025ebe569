"""The one page behind every action: it says what will happen, asks why, and calls the service."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.engine import Refusal, UnreadableStateError
from games.models import ChatMessage, Game, Report, Sanction, SavedSetup, Seat, Table
from games.services.moderation import reports, sanctions
from games.texts.refusals import sentence

from .base import MOST_AT_ONCE, staff_of
from .forms import BanForm, MuteForm, ReasonForm, RenameForm, SwitchesForm
from .tables import game_name

Finder = Callable[[User, list[str]], QuerySet[Any]]


def _people(staff: User, ids: list[str]) -> QuerySet[User]:
    return User.objects.filter(pk__in=ids)


def _messages(staff: User, ids: list[str]) -> QuerySet[ChatMessage]:
    return reports.open_messages().filter(key__in=ids, removed=False)


def _setups(staff: User, ids: list[str]) -> QuerySet[SavedSetup]:
    return SavedSetup.objects.filter(pk__in=ids).exclude(name="")


def _seats(staff: User, ids: list[str]) -> QuerySet[Seat]:
    return Seat.objects.filter(pk__in=ids, user__isnull=False)


def _tables(staff: User, ids: list[str]) -> QuerySet[Table]:
    return Table.objects.filter(pk__in=ids)


def _games(staff: User, ids: list[str]) -> QuerySet[Game]:
    return Game.objects.filter(pk__in=ids)


def _reports(staff: User, ids: list[str]) -> QuerySet[Report]:
    return reports.visible_to(staff).filter(pk__in=ids)


class Action(NamedTuple):
    find: Finder | None
    effect: object
    form: type[ReasonForm] = ReasonForm
    do: Callable[..., None] | None = None
    """`do(decision, target, **arguments)`, for an action that another app adds to `ACTIONS`."""


ACTIONS = {
    "warn": Action(_people, _("They are shown your reason on every page until they confirm that they have read it.")),
    "mute": Action(_people, _("They can play but cannot write or talk. They are shown your reason."), MuteForm),
    "unmute": Action(_people, _("They can write and talk again at once.")),
    "ban": Action(
        _people,
        _("They are disconnected at once and lose their seats. They are shown your reason and the ban's end."),
        BanForm,
    ),
    "unban": Action(_people, _("They can play again at once.")),
    "rename": Action(
        _people,
        _("The name changes at their tables and in their past games. They are shown the new name and your reason."),
        RenameForm,
    ),
    "grant_city": Action(_people, _("They can choose City for their tables, whatever their time played.")),
    "revoke_city": Action(_people, _("City is open to them only if they have played long enough.")),
    "remove_message": Action(_messages, _("It disappears from the chat for everyone. Reports keep their copy.")),
    "clear_setup": Action(_setups, _("Its cards and its link stay. Its owner is shown your reason.")),
    "unseat": Action(
        _seats, _("They are put out of any running game there and cannot come back. They are shown your reason.")
    ),
    "close_table": Action(_tables, _("A running game becomes void. Everyone at the table is shown your reason.")),
    "void_game": Action(
        _games,
        _(
            "A running game ends. A finished one loses its result, rewards and time played. Its players are shown your"
            " reason. This cannot be undone."
        ),
    ),
    "dismiss": Action(_reports, _("The report leaves the queue, and nobody is told.")),
    "switch": Action(
        None,
        _("Changes hold at once. People with an account can still sign in, and running games go on to their end."),
        SwitchesForm,
    ),
}


def act(request: HttpRequest, kind: str) -> HttpResponse:
    staff = staff_of(request)
    if kind not in ACTIONS:
        raise Http404
    if not sanctions.may(staff, kind):
        raise PermissionDenied
    action, back = ACTIONS[kind], _back(request)
    targets = _found(action.find, staff, request.GET.getlist("id")) if action.find else [None]
    if not targets:
        messages.error(request, gettext("That is no longer there, so nothing was done."))
        return HttpResponseRedirect(back)

    form = action.form(request.POST if request.method == "POST" else None, targets)
    if form.is_valid():
        arguments = dict(form.cleaned_data)
        report = next(iter(_found(_reports, staff, request.GET.getlist("report"))), None)
        decision = sanctions.Decision(staff, arguments.pop("reason"), report)
        do = partial(action.do, decision) if action.do else getattr(decision, kind)
        refused = _carry_out(do, targets, arguments)
        if len(refused) < len(targets):
            done = gettext("Done and logged: %(action)s.") % {"action": Sanction.Kind(kind).label}
            messages.success(request, done)
            for text in refused:
                messages.warning(request, text)
            return HttpResponseRedirect(back)
        for text in refused:
            form.add_error(None, text)
    context = {
        **admin.site.each_context(request),
        "title": Sanction.Kind(kind).label,
        "effect": action.effect,
        "targets": [_name(target) for target in targets if target],
        "form": form,
        "back": back,
    }
    return TemplateResponse(request, "admin/moderation/act.html", context)


def _carry_out(do: Callable[..., None], targets: list[Any], arguments: dict[str, Any]) -> list[str]:
    """Gives a sentence for each target that was refused."""
    refused = []
    for target in targets:
        try:
            do(target, **arguments)
        except (Refusal, UnreadableStateError) as error:
            text = sentence(error if isinstance(error, Refusal) else Refusal("unreadable"))
            refused.append(f"{_name(target)}: {text}" if len(targets) > 1 else text)
    return refused


def _found(find: Finder, staff: User, ids: list[str]) -> list[Any]:
    try:
        return list(find(staff, [pk for pk in ids[:MOST_AT_ONCE] if pk.replace("-", "").isalnum()]))
    except (ValueError, OverflowError, ValidationError):
        return []


def _back(request: HttpRequest) -> str:
    home, back = reverse("admin:index"), request.GET.get("next", "")
    return back if back.startswith(home) and back.isprintable() and len(back) < 1000 else home


def _name(target: object) -> str:
    if isinstance(target, ChatMessage):
        return f"{target.name}: {target.text}"
    if isinstance(target, Seat):
        return gettext("%(name)s at table %(code)s") % {"name": target.name, "code": target.table.code}
    return game_name(target) if isinstance(target, Game) else str(target)
