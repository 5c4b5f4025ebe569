"""Picking a portrait, for accounts and guests. The table asks for JSON, and a browser for the page."""

from __future__ import annotations

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import limits, portraits
from accounts.identity import person
from accounts.models import User
from games.services import personal_data

from .account import when_it_shows


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def portrait(request: HttpRequest) -> HttpResponse:
    if (user := person(request)) is None:
        return redirect_to_login(request.get_full_path())
    problem = _pick(user, request.POST.get("portrait", "")) if request.method == "POST" else None
    if not request.accepts("text/html"):
        choices = list(portraits.NAMES.items())
        waits = request.method == "POST" and personal_data.is_playing(user)
        text = problem or (when_it_shows(user) if waits else None)
        return JsonResponse({"ok": not problem, "text": text, "choices": choices, "csrf": get_token(request)})
    if request.method != "POST":
        return render(request, "progress/portrait.html")
    if problem:
        messages.error(request, problem)
    else:
        messages.success(request, when_it_shows(user))
    return redirect("portrait" if user.is_guest else "account_settings")


def _pick(user: User, key: str) -> str | None:
    if key not in portraits.NAMES:
        return gettext("There is no such portrait.")
    if not limits.allow("portrait", user.pk):
        return gettext("You have changed your portrait too often. Try again in a minute.")
    personal_data.pick_portrait(user, key)
    return None
