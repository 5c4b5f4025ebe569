"""Decorators that find the club in an address and check the visitor's rights, and what every club page shares."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.models import User
from games.clubs.models import Club, Season
from games.clubs.rights import Rights, rights_of


@dataclass(frozen=True, slots=True)
class Visit:
    request: HttpRequest
    club: Club
    rights: Rights

    @property
    def user(self) -> User:
        """For views that need an account."""
        assert isinstance(self.request.user, User)
        return self.request.user

    @property
    def posted(self) -> Any:
        """A form's data, or None for a form that is only being shown."""
        return self.request.POST if self.request.method == "POST" else None

    def asked_season(self) -> Season | None:
        """The one that `?season=` names."""
        asked = self.request.GET.get("season", "")
        return get_object_or_404(self.club.seasons, pk=asked) if re.fullmatch(r"[0-9]{1,12}", asked) else None

    def render(self, template: str, context: dict[str, Any] | None = None, status: int = 200) -> HttpResponse:
        """For a template that extends `clubs/base.html`. `tab` in the context marks the current tab."""
        return render(
            self.request, template, {"club": self.club, "rights": self.rights, **(context or {})}, status=status
        )


ClubView = Callable[Concatenate[Visit, ...], HttpResponse]
View = Callable[..., HttpResponse]


def _for(allowed: Callable[[Visit], bool]) -> Callable[[ClubView], View]:
    def decorate(view: ClubView) -> View:
        @wraps(view)
        def checked(request: HttpRequest, club_id: int, **arguments: Any) -> HttpResponse:
            club = get_object_or_404(Club, pk=club_id)
            visit = Visit(request, club, rights_of(request.user, club))
            if not visit.rights.sees:
                return render(request, "clubs/closed.html", status=410)
            if allowed(visit):
                return view(visit, **arguments)
            if not request.user.is_authenticated:
                return redirect_to_login(
                    request.get_full_path() if request.method == "GET" else club.get_absolute_url()
                )
            return visit.render("clubs/forbidden.html", status=403)

        return checked

    return decorate


# Each turns `view(visit, **rest)` into a Django view whose address has `<int:club_id>`.
for_anyone = _for(lambda visit: True)
for_accounts = _for(
    lambda visit: visit.request.user.is_authenticated and not visit.user.is_banned and not visit.club.closed
)
for_judges = _for(lambda visit: visit.rights.judges)
for_organisers = _for(lambda visit: visit.rights.organises)


@contextmanager
def errors_on(form: BaseForm) -> Iterator[None]:
    """A service's refusal ends the block, and shows above the form."""
    try:
        yield
    except ValidationError as error:
        form.add_error(None, ValidationError(error.messages))


@contextmanager
def errors_as_messages(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
