"""Keeping setups on an account."""

from __future__ import annotations

from django.utils.translation import gettext

from accounts.models import User
from games.engine import Refusal
from games.models import SavedSetup
from games.selectors.setups import Setup

from . import writer
from .moderation import notices

MOST_A_PERSON = 50


def keep(user: User, name: str, setup: Setup) -> SavedSetup:
    """Doing it twice keeps one."""
    _check_may_name(user)
    with writer.writing():
        if same := next((row for row in user.setups.filter(name=name) if _holds(row, setup)), None):
            return same
        if user.setups.count() >= MOST_A_PERSON:
            text = gettext("You have as many saved setups as an account can keep (%(most)d). Delete one first.")
            raise Refusal("not_now", text=text % {"most": MOST_A_PERSON})
        return SavedSetup.objects.create(owner=user, name=name, **_columns(setup))


def change(row: SavedSetup, setup: Setup) -> None:
    with writer.writing():
        SavedSetup.objects.filter(pk=row.pk).update(**_columns(setup))


def rename(row: SavedSetup, name: str) -> None:
    _check_may_name(row.owner)
    with writer.writing():
        SavedSetup.objects.filter(pk=row.pk).update(name=name)


def delete(row: SavedSetup) -> None:
    with writer.writing():
        row.delete()


def _check_may_name(user: User) -> None:
    """A setup's name is words that others read."""
    if user.is_guest:
        raise Refusal("account_needed")
    if user.is_banned:
        raise Refusal("banned")
    notices.check_not_muted(user.pk)


def _columns(setup: Setup) -> dict[str, object]:
    return {"players": setup.players, "cards": list(setup.cards), "settings": dict(setup.settings)}


def _holds(row: SavedSetup, setup: Setup) -> bool:
    return all(getattr(row, name) == value for name, value in _columns(setup).items())
