"""A player's own means against a nuisance: reporting, muting and blocking. The live table calls most of these."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import identity
from accounts.addresses import client_address
from accounts.models import User
from accounts.text import clean_text
from games.engine import Refusal
from games.models import Block, Report
from games.models.moderation import REASON_LENGTH
from games.selectors.snapshots import TableInfo, table_info
from games.services import guesses
from games.services.moderation import blocks, notices, reports
from games.texts.refusals import sentence

TableView = Callable[[HttpRequest, User, TableInfo], dict[str, Any]]


def _table_call(view: TableView) -> Callable[[HttpRequest, str], HttpResponse]:
    """Answers in JSON, as the socket does: a refusal is an ordinary answer with `ok` false and a sentence."""

    @never_cache
    @wraps(view)
    def answer(request: HttpRequest, code: str) -> HttpResponse:
        try:
            if (person := identity.person(request)) is None:
                raise Refusal("account_needed")
            return JsonResponse({"ok": True, **view(request, person, _table(request, person, code))})
        except Refusal as refusal:
            return JsonResponse({"ok": False, "reason": refusal.reason, "text": sentence(refusal)})
        except ValidationError as error:
            return JsonResponse({"ok": False, "reason": "malformed", "text": error.messages[0]})

    return answer


def _table(request: HttpRequest, person: User, code: str) -> TableInfo:
    return table_info(guesses.table_id_for(code, client_address(request), lambda: person))


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else None


def _levels(person: User, info: TableInfo) -> dict[str, Any]:
    levels = blocks.levels(person)
    members = info.members if reports.may_watch(info, person) else ()
    here = {member.id: levels[member.user_id] for member in members if member.user_id in levels}
    return {"levels": here, "any": bool(levels), "accounts": list(levels)}


@require_safe
@_table_call
def at_table(request: HttpRequest, person: User, info: TableInfo) -> dict[str, Any]:
    return {
        **_levels(person, info),
        "notices": notices.unread(person.pk),
        "categories": Report.Category.choices,
        "csrf": get_token(request),
    }


@require_POST
@_table_call
def block(request: HttpRequest, person: User, info: TableInfo) -> dict[str, Any]:
    if (level := request.POST.get("level", "")) not in blocks.LEVELS:
        raise Refusal("bad_option")
    other_id: int | None
    if "message" in request.POST:
        other_id = reports.find_spectator(info, person, request.POST["message"])
    else:
        other_id = reports.find_person(info, person, _number(request.POST.get("member", ""))).user_id
    assert other_id is not None
    blocks.set_level(person, other_id, level)
    return _levels(person, info)


@require_POST
@_table_call
def report(request: HttpRequest, person: User, info: TableInfo) -> dict[str, Any]:
    if (category := request.POST.get("category", "")) not in Report.Category.values:
        raise Refusal("bad_option", text=gettext("Choose what is wrong."))
    note = clean_text(request.POST.get("note", ""), REASON_LENGTH)
    if "message" in request.POST:
        reports.report_message(person, info, request.POST["message"], category, note)
    else:
        reports.report_player(person, info, _number(request.POST.get("member", "")), category, note)
    return {}


@require_POST
def read_notice(request: HttpRequest, pk: int) -> HttpResponse:
    if person := identity.person(request):
        notices.mark_read(person.pk, pk)
    if "next" not in request.POST:
        return JsonResponse({"ok": True})
    back = request.POST["next"]
    return redirect(back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else "/")


@require_http_methods(["GET", "HEAD", "POST"])
def blocked_people(request: HttpRequest) -> HttpResponse:
    person = identity.person(request)
    if person is None:
        return redirect_to_login(request.get_full_path())
    rows = Block.objects.filter(owner=person).select_related("other").order_by("-pk")
    if request.method != "POST":
        return render(request, "moderation/blocked.html", {"blocks": rows})
    if row := rows.filter(other_id=_number(request.POST.get("person", "")) or 0).first():
        blocks.set_level(person, row.other_id, "none")
        messages.success(request, gettext("You will see and hear %(name)s again.") % {"name": row.other.name})
    return redirect("blocked_people")
