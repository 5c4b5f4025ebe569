"""Your own account: the shop, your data, and deleting it."""

from __future__ import annotations

from typing import Any, cast

from django import forms
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import shop
from accounts.models import User
from games.engine import Refusal
from games.services import personal_data
from games.texts import words
from games.texts.refusals import sentence

_PLAIN_FRAME = _("No frame")


class DeletionForm(forms.Form):
    name = forms.CharField(label=_("Type your name to confirm"), widget=forms.TextInput({"autocomplete": "off"}))
    password = forms.CharField(
        label=_("Password"), strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user
        if not user.has_usable_password():
            del self.fields["password"]

    def clean_name(self) -> str:
        if self.cleaned_data["name"].casefold() != self.user.name.casefold():
            raise ValidationError(gettext("That is not the name of this account."))
        return self.user.name

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise ValidationError(gettext("That is not your password."))


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def account_settings(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = DeletionForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            personal_data.delete_account(user)
        except Refusal as refusal:
            form.add_error(None, sentence(refusal))
        else:
            auth.logout(request)
            messages.success(request, gettext("Your account is deleted."))
            return redirect("lobby")
    context = {"form": form, "last_superuser": user.is_superuser and personal_data.is_last_superuser(user)}
    return render(request, "progress/account.html", context)


@login_required
@require_safe
@never_cache
def export_data(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        personal_data.export(cast(User, request.user)),
        headers={"Content-Disposition": 'attachment; filename="my-mafia-data.json"'},
        json_dumps_params={"ensure_ascii": False, "indent": 2},
    )


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def shop_page(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if request.method == "POST":
        _wear(request, user)
        return redirect("shop")
    owned = shop.owned(user)
    shelves: dict[str, list[dict[str, Any]]] = {"card_back": [], "seat_frame": []}
    for item in shop.ITEMS.values():
        name = (
            words.CARD_BACKS[item.key or "default"]
            if item.slot == "card_back"
            else words.SEAT_FRAMES.get(item.key, _PLAIN_FRAME)
        )
        shelves[item.slot].append(
            {"item": item, "name": name, "owned": item.id in owned, "worn": getattr(user, item.slot) == item.key}
        )
    return render(request, "progress/shop.html", shelves)


def _wear(request: HttpRequest, user: User) -> None:
    item = shop.ITEMS.get(request.POST.get("item", ""))
    if item is None:
        messages.error(request, gettext("The shop has no such thing."))
        return
    try:
        shop.wear(user, item)
    except ValidationError as error:
        messages.error(request, error.messages[0])
    else:
        personal_data.refresh_tables(personal_data.open_tables_of(user))
        messages.success(request, when_it_shows(user))


def when_it_shows(user: User) -> str:
    """Said after a change of looks."""
    if personal_data.is_playing(user):
        return gettext("Saved. It shows once your game is over.")
    return gettext("Done. It shows at every table you sit at.")
