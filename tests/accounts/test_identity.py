import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.test import Client
from django.utils import timezone

from accounts.identity import become_guest, guest_adopted, person, person_for_session
from accounts.models import User

pytestmark = pytest.mark.django_db
PASSWORD = "a long evening"


def sign_up(client, name, **extra):
    form = {"username": name, "email": "ann@example.org", "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", form | extra)


def log_in(client, login, password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"login": login, "password": password}, **extra)


def who(client):
    return person_for_session(client.session.session_key)


@pytest.fixture
def visit(rf):
    def visit(client):
        request = rf.get("/")
        request.session, request.user = client.session, AnonymousUser()
        return request

    return visit


@pytest.fixture
def as_guest(visit):
    def as_guest(client, name):
        request = visit(client)
        guest = become_guest(request, name)
        request.session.save()
        client.cookies["sessionid"] = request.session.session_key
        return guest

    return as_guest


@pytest.mark.parametrize("login", ["Ann", "ann", "ANN@example.org"])
def test_a_person_signs_up_and_logs_in_by_name_or_email(client, login):
    sign_up(Client(), "Ann")
    assert log_in(client, login).status_code == 302
    assert who(client).name == "Ann"


@pytest.mark.parametrize("name", ["ANN", "ЁЖИК", "a@example.org", "x" * 25, "a\x00b", "two words", "guest:1", "\u3164"])
def test_a_taken_or_unfit_name_is_refused(client, name):
    sign_up(Client(), "Ann")
    sign_up(Client(), "Ёжик", email="hedgehog@example.org")
    assert list(sign_up(client, name, email="new@example.org").context["form"].errors) == ["username"]
    assert User.objects.count() == 2


def test_a_reset_link_sets_a_new_password_and_ends_other_sessions(client, mailoutbox):
    sign_up(elsewhere := Client(), "Ann")
    client.post("/accounts/password/reset/", {"email": "ann@example.org"})
    form = client.get(re.search(r"/accounts/password/reset/key/\S+", mailoutbox[-1].body)[0]).url
    client.post(form, {"password1": "another evening", "password2": "another evening"})
    assert who(client).check_password("another evening")
    assert who(elsewhere) is None


def test_a_changed_password_keeps_this_session(client):
    sign_up(client, "Ann")
    form = {"oldpassword": PASSWORD, "password1": "another evening", "password2": "another evening"}
    client.post("/accounts/password/change/", form)
    assert who(client).check_password("another evening")


def test_a_dead_mail_server_does_not_fail_a_sign_up(client, settings, monkeypatch, caplog):
    def refuse(*args):
        raise ConnectionRefusedError

    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"
    monkeypatch.setattr("django.core.mail.EmailMessage.send", refuse)
    assert sign_up(client, "Ann").status_code == 302
    assert "EMAIL_URL" in caplog.text


@pytest.mark.slow
def test_a_club_of_twenty_behind_one_address_fumbles_its_way_in(as_guest):
    for number in range(20):
        name, phone = f"player{number}", Client()
        as_guest(phone, name)
        assert sign_up(phone, name, password2="a slip").status_code == 200
        assert sign_up(phone, name, email=f"{name}@example.org").status_code == 302
        laptop = Client()
        assert [log_in(laptop, name, word).status_code for word in ("slip", "slip", PASSWORD)] == [200, 200, 302]


def test_guessing_one_accounts_password_is_stopped(client):
    sign_up(Client(), "Ann")
    for guess in range(10):
        log_in(client, "Ann", f"guess {guess}", REMOTE_ADDR=f"192.0.2.{guess}")
    assert "Too many failed login attempts" in log_in(client, "Ann").text
    assert who(client) is None


def test_the_admin_has_no_login_form_of_its_own(client):
    assert client.get("/admin/login/").url.startswith("/accounts/login/")


def test_a_guest_is_a_person_but_is_not_logged_in(client, visit, as_guest):
    assert person(visit(client)) is None
    guest = as_guest(client, " Ann ")
    assert person(visit(client)) == who(client) == guest
    assert (guest.name, guest.has_usable_password()) == ("Ann", False)
    assert client.get("/accounts/email/").status_code == 302
    assert as_guest(client, "Anna").pk == guest.pk
    assert who(client).name == "Anna"


def test_one_address_makes_only_so_many_guests(as_guest, settings):
    settings.MAFIA_LIMITS = {"guest": (1, 600)}
    as_guest(Client(), "Ann")
    with pytest.raises(ValidationError, match="Too many guests"):
        as_guest(Client(), "Bob")


@pytest.mark.parametrize("has_account", [False, True])
def test_an_account_takes_over_the_guests_time_and_sanctions_once(client, as_guest, has_account):
    guest, adopted = as_guest(client, "Ann"), []
    User.objects.update(seconds_played=90, muted_until=timezone.now() + timedelta(days=1))

    def note(guest, user, **kwargs):
        adopted.append((guest, user))

    guest_adopted.connect(note)
    sign_up(Client() if has_account else client, "Ann")
    log_in(client, "Ann")
    user = who(client)
    assert adopted == [(guest, user)]
    assert (user.is_guest, user.seconds_played, user.is_muted) == (False, 90, True)
    client.post("/accounts/logout/")
    assert who(client) is None


def test_a_socket_finds_its_person_in_two_queries_while_the_account_is_active(client, django_assert_num_queries):
    sign_up(client, "Ann")
    key = client.session.session_key
    with django_assert_num_queries(2):
        assert person_for_session(key).name == "Ann"
    User.objects.update(is_active=False)
    assert person_for_session(key) is None


def test_a_socket_with_an_expired_session_is_nobody(client):
    sign_up(client, "Ann")
    key = client.session.session_key
    Session.objects.update(expire_date=timezone.now())
    assert person_for_session(key) is None


@pytest.mark.parametrize("key", [None, "", "x" * 32, "a\0b" * 9, "\ud800" * 32])
def test_a_socket_with_an_invented_session_is_nobody(key):
    assert person_for_session(key) is None


@pytest.mark.parametrize(
    ("seconds", "progress", "unlocked"),
    [(0, "0 min", False), (4800, "1 h 20 min", False), (10_799, "2 h 59 min", False), (10_800, "3 h", True)],
)
def test_city_unlocks_at_three_hours(seconds, progress, unlocked):
    user = User(seconds_played=seconds)
    assert (user.city_progress, user.city_unlocked) == (f"{progress} of 3 h", unlocked)


def test_an_admin_grants_city_to_a_guest(admin_client, as_guest):
    guest = as_guest(Client(), "Ann")
    assert admin_client.get(f"/admin/accounts/user/{guest.pk}/change/").status_code == 200
    asked = admin_client.post("/admin/accounts/user/", {"action": "grant_city", "_selected_action": guest.pk})
    admin_client.post(asked.url, {"reason": "A tester"})
    guest.refresh_from_db()
    assert guest.city_unlocked


def test_sanctions_run_out():
    past, future = (timezone.now() + timedelta(hours=hours) for hours in (-1, 1))
    assert User(banned_until=future, muted_until=past).is_banned
    assert not User(banned_until=future, muted_until=past).is_muted
    assert not User(banned_until=past).is_banned
