import re

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from accounts import mail
from accounts.models import User
from games.publishing import bus
from tests.accounts.forms import PASSWORD, account, delete, errors, link_in, log_in, sign_up
from tests.moderation.helpers import act, browser_of, done, superuser

pytestmark = pytest.mark.usefixtures("site_db")
RIGHTS = {"is_active": "on", "is_staff": "on", "is_superuser": "on"}


def ask_for_reset(email, **extra):
    return Client().post("/accounts/password/reset/", {"email": email}, follow=True, **extra)


def edit(staff, user, **form):
    return browser_of(staff).post(f"/admin/accounts/user/{user.pk}/change/", form)


def test_an_address_that_an_admin_replaced_no_longer_opens_the_account(mailoutbox):
    ann, _ = account("Ann", "old@example.org")
    EmailAddress.objects.create(user=ann, email="spare@example.org", verified=True)
    ask_for_reset("old@example.org")
    earlier_link = link_in(mailoutbox.pop().body)

    done(edit(superuser(), ann, email="New@example.org", is_active="on"))
    for address in ("old", "spare", "new"):
        ask_for_reset(f"{address}@example.org")
    assert [message.to for message in mailoutbox] == [["new@example.org"]]
    assert Client().get(earlier_link).context["token_fail"]
    assert (log_in("old@example.org").status_code, log_in("new@example.org").status_code) == (200, 302)


@pytest.mark.parametrize(("page", "reached"), [("change", [["new@example.org"]]), ("delete", [])])
def test_an_address_edited_or_deleted_in_the_admins_list_gets_no_reset_link(mailoutbox, page, reached):
    ann, _ = account("Ann", "old@example.org")
    form = {"user": ann.pk, "email": "new@example.org", "primary": "on", "post": "yes"}
    done(browser_of(superuser()).post(f"/admin/account/emailaddress/{EmailAddress.objects.get().pk}/{page}/", form))
    for address in ("old", "new"):
        ask_for_reset(f"{address}@example.org")
    assert [message.to for message in mailoutbox] == reached


@pytest.mark.parametrize("form", [{"password1": "quite another", "password2": "quite another"}, {"unset-password": ""}])
def test_a_password_set_or_taken_away_by_an_admin_ends_the_persons_sockets(monkeypatch, form):
    (ann, _), desk, ended = account("Ann"), browser_of(superuser()), []
    monkeypatch.setattr(bus, "disconnect", ended.append)
    usable = "true" if "password1" in form else "false"
    done(desk.post(f"/admin/accounts/user/{ann.pk}/password/", {"usable_password": usable, **form}))
    assert ended == [ann.pk]


def test_the_recovery_address_changes_only_after_the_password_is_given():
    ann, client = account("Ann", "ann@example.org")
    asked = client.post("/accounts/email/", {"action_add": "", "email": "new@example.org"})
    assert asked.url.startswith("/accounts/reauthenticate/")
    client.post(asked.url, {"password": "a guess"})
    assert EmailAddress.objects.filter(user=ann).count() == 1
    client.post(asked.url, {"password": PASSWORD})
    assert EmailAddress.objects.filter(user=ann).count() == 2


@pytest.mark.slow
def test_ten_failed_logins_stop_a_name_whatever_the_host_header_until_a_reset(mailoutbox):
    account("Ann", "ann@example.org")
    assert all(log_in("Ann").status_code == 302 for _ in range(11))
    for port in range(10):
        assert "not correct" in errors(log_in("ann", "a guess", headers={"host": f"localhost:{8000 + port}"}))
    assert "Too many failed" in errors(log_in("Ann", headers={"host": "localhost:9000"}))

    ask_for_reset("ann@example.org")
    client = Client()
    client.post(client.get(link_in(mailoutbox[0].body)).url, {"password1": "a new start", "password2": "a new start"})
    assert log_in("Ann", "a new start").status_code == 302


@pytest.mark.slow
def test_a_reset_gives_no_fresh_guesses_at_an_address_that_the_account_only_lists(mailoutbox):
    account("Ann", "ann@example.org")
    EmailAddress.objects.create(user=account("Bob", "bob@example.org")[0], email="ann@example.org")
    for _ in range(10):
        log_in("ann@example.org", "a guess")
    ask_for_reset("bob@example.org")
    client = Client()
    form = {"password1": "a new start", "password2": "a new start"}
    done(client.post(client.get(link_in(mailoutbox[0].body)).url, form))
    assert "Too many failed" in errors(log_in("ann@example.org", "a guess"))


@pytest.fixture
def social_only(with_mail):
    user = User.objects.create_user("Octo", "octo@example.org")
    EmailAddress.objects.create(user=user, email=user.email, primary=True, verified=True)
    return user


@pytest.mark.slow
def test_an_account_with_no_password_gives_a_mailed_code_to_change_its_address(social_only, mailoutbox):
    client = browser_of(social_only)
    asked = client.post("/accounts/email/", {"action_add": "", "email": "new@example.org"})
    assert asked.url.startswith("/accounts/reauthenticate/code/")
    form = client.get(asked.url).context["form"]
    choice = {field.name: field.field.choices[0][0] for field in form}
    entry = client.post(asked.url, choice).url
    mail.send_due()
    (message,) = mailoutbox
    assert message.to == ["octo@example.org"]
    assert errors(client.post(entry, {"code": "a guess"})) and EmailAddress.objects.count() == 1
    client.post(entry, {"code": re.search(r"^[A-Z0-9-]{6,}$", message.body, re.MULTILINE)[0]})
    assert EmailAddress.objects.filter(user=social_only).count() == 2


def test_setting_a_first_password_is_no_way_round_the_mailed_code(social_only):
    asked = browser_of(social_only).post("/accounts/password/set/", {"password1": PASSWORD, "password2": PASSWORD})
    assert not User.objects.get().has_usable_password()
    assert asked.url.startswith("/accounts/reauthenticate/code/")


@pytest.mark.slow
def test_with_mail_sign_up_does_not_tell_which_addresses_have_accounts(with_mail, mailoutbox):
    ann, _ = account("Ann", "ann@example.org")
    EmailAddress.objects.update(verified=True)

    def experience(name, email):
        client = sign_up(name, email)
        page = client.get("/accounts/email/")
        again = Client()
        again.post("/accounts/login/", {"login": email, "password": "a guess"})
        User.objects.filter(pk=ann.pk).update(password="!")
        again.post("/accounts/login/", {"login": email, "password": PASSWORD})
        return client.answer.url, "Unverified" in page.text, again.get("/").context["user"].username == name

    assert experience("Bob", "ann@example.org") == experience("Cy", "cy@example.org") == ("/", True, True)
    ask_for_reset("ann@example.org")
    for _ in range(4):
        mail.send_due()
    (reset,) = (message.body for message in mailoutbox if "/reset/key/" in message.body)
    assert "your username is Ann" in reset


def test_a_mail_greets_with_the_sites_name_and_links_to_its_own_address(settings, mailoutbox):
    account("Ann", "ann@example.org")
    settings.MAFIA_URL = "http://mafia.example.org"
    ask_for_reset("ann@example.org", headers={"host": "localhost:8123"})
    body = mailoutbox[0].body
    assert body.startswith("Hello from Mafia!") and "localhost" not in body
    assert link_in(body).startswith("http://mafia.example.org/accounts/password/reset/key/")


def test_a_site_with_no_mail_server_does_not_claim_to_send_mail():
    page = ask_for_reset("ann@example.org").text
    assert "This site sends no email" in page and "We have sent" not in page


@pytest.mark.slow
def test_the_last_superuser_cannot_delete_or_demote_themselves():
    boss, client = account("Boss")
    User.objects.update(is_staff=True, is_superuser=True)
    boss.refresh_from_db()
    banned = superuser()
    done(act(boss, "ban", banned.pk, length="always"))
    assert "only superuser" in delete(client, "Boss").text
    for right in RIGHTS:
        assert "only superuser" in edit(boss, boss, **{name: "on" for name in RIGHTS if name != right}).text
    assert client.get("/admin/").status_code == 200

    superuser()
    done(delete(client, "Boss"))
    assert not User.objects.filter(pk=boss.pk).exists()


def test_there_is_no_connections_tab_without_a_social_login():
    assert "Connections" not in account("Ann")[1].get("/accounts/settings/").text


def test_with_sign_ups_closed_nothing_invites_a_visitor_to_sign_up():
    done(act(superuser(), "switch", signups_closed="on"))
    page = Client().post("/quick-play/", follow=True)
    assert "sign-ups are closed for now" in page.text and "It takes a minute" not in page.text
    assert page.request["PATH_INFO"] == "/accounts/login/"
