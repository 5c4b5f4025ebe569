import smtplib
import threading
from datetime import timedelta

import pytest
from django.core.mail import EmailMessage
from django.utils import timezone

from accounts import mail
from accounts.models import Mail
from games.services import housekeeping
from tests.accounts.forms import account, link_in
from tests.moderation.helpers import browser_of, moderator, superuser

pytestmark = pytest.mark.usefixtures("site_db", "with_mail")


def fail_with(monkeypatch, error):
    def send(message):
        raise error

    monkeypatch.setattr(EmailMessage, "send", send)


def test_a_mail_is_tried_again_at_growing_waits_and_then_given_up(monkeypatch):
    account("Ann")
    fail_with(monkeypatch, ConnectionRefusedError(111, "Connection refused"))
    for tries, wait in enumerate(mail.WAITS, 1):
        mail.send_due()
        mail.send_due()
        row = Mail.objects.get()
        assert row.tries == tries and abs(row.due - timezone.now() - wait) < timedelta(seconds=20)
        Mail.objects.update(due=timezone.now())
    mail.send_due()
    assert Mail.objects.values_list("due", "body").get() == (None, "")

    Mail.objects.update(created=timezone.now() - mail.FAILURES_KEPT)
    housekeeping.clean_up()
    assert not Mail.objects.exists()


@pytest.mark.parametrize(("code", "again"), [(450, True), (550, False)])
def test_an_address_that_is_refused_for_good_is_not_tried_again(monkeypatch, code, again):
    account("Ann", "ann@example.org")
    fail_with(monkeypatch, smtplib.SMTPRecipientsRefused({"ann@example.org": (code, b"No")}))
    mail.send_due()
    assert bool(Mail.objects.get().due) == again


@pytest.mark.slow
def test_admins_see_a_failure_but_never_the_link_in_the_mail(monkeypatch, caplog):
    account("Ann", "ann@example.org")
    row = Mail.objects.get()
    key = link_in(row.body).split("/")[-2]
    fail_with(monkeypatch, smtplib.SMTPDataError(451, f"Suspect link {link_in(row.body)}".encode()))
    mail.send_due()

    boss, staff, listing = browser_of(superuser()), browser_of(moderator()), "/admin/accounts/mail/"
    assert all("Still being tried: 1." in desk.get("/admin/").text for desk in (boss, staff))
    for path in (listing, f"{listing}{row.pk}/change/"):
        page = boss.get(path).text
        assert "ann@example.org" in page and "SMTPDataError: 451" in page and key not in page
        assert staff.get(path).status_code == 403
    assert boss.get(listing, {"body__contains": key}).status_code == 400
    assert "451" in caplog.text and key not in caplog.text


def test_a_hanging_mail_server_holds_only_one_of_a_workers_threads(monkeypatch):
    account("Ann")
    account("Bob")
    returned = []

    def hang(message):
        other = threading.Thread(target=lambda: returned.append(mail.send_due()))
        other.start()
        other.join(30)

    monkeypatch.setattr(EmailMessage, "send", hang)
    mail.send_due()
    assert returned == [None] and Mail.objects.get().tries == 0
