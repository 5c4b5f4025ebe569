"""Addresses that staff changed while the admin wrote only one of their two copies."""

from importlib import import_module

import pytest
from allauth.account.models import EmailAddress
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.test import Client

from accounts.models import User
from games.services import logins
from tests.accounts.forms import account
from tests.moderation.conftest import site_db  # noqa: F401
from tests.moderation.helpers import browser_of, done, superuser

pytestmark = [pytest.mark.usefixtures("site_db"), pytest.mark.slow]
MIGRATION = "0007_drop_replaced_addresses"


@pytest.mark.parametrize(
    ("page", "reached"),
    [
        ("accounts/user/{user}/change", ["new"]),
        ("account/emailaddress/{row}/change", ["new", "spare"]),
        ("account/emailaddress/{row}/delete", ["spare"]),
    ],
)
def test_an_address_that_staff_replaced_before_the_upgrade_gets_no_reset_link(monkeypatch, mailoutbox, page, reached):
    monkeypatch.setattr(logins, "replace_email", lambda user, email: user.save(update_fields=["email"]))
    monkeypatch.setattr(logins, "drop_lost_address", lambda user: None)
    (ann, _), (bob, _) = account("Ann", "old@example.org"), account("Bob", "bob@example.org")
    path = page.format(user=ann.pk, row=EmailAddress.objects.get(user=ann).pk)
    for user, name in ((ann, "spare"), (bob, "bob2")):
        EmailAddress.objects.create(user=user, email=f"{name}@example.org")
    form = {"user": ann.pk, "email": "new@example.org", "primary": "on", "is_active": "on", "post": "yes"}
    done(browser_of(superuser()).post(f"/admin/{path}/", form, headers={"accept-language": "ru"}))

    def resets():
        mailoutbox.clear()
        for name in ("old", "new", "spare", "bob", "bob2"):
            Client().post("/accounts/password/reset/", {"email": f"{name}@example.org"})
        return [message.to[0].partition("@")[0] for message in mailoutbox]

    assert "old" in resets()
    apps = MigrationLoader(connection).project_state(("accounts", MIGRATION)).apps
    import_module(f"accounts.migrations.{MIGRATION}").drop(apps, None)
    assert resets() == [*reached, "bob", "bob2"]
    assert User.objects.get(pk=ann.pk).email == EmailAddress.objects.get(user=ann, primary=True).email
