"""Logs and error mails, with errors raised where the site could raise them."""

import logging

import pytest
from django.db import IntegrityError, OperationalError
from django.urls import include, path

from mafia_site.celery import app
from mafia_site.reports import AdminMailHandler, DiscreetFormatter
from tests.support.processes import wait_until

SECRET = "seat 4 is the " + "Don"


def fail(request=None, **kwargs):
    roles = {"hidden": SECRET}
    try:
        raise IntegrityError(f"Failing row contains {roles}")
    except IntegrityError:
        return roles[SECRET]


urlpatterns = [path("accounts/password/reset/key/<key>/", fail), path("", include("mafia_site.urls"))]


@pytest.fixture
def reports(caplog, settings):
    """The log's text, with the same entries mailed to an admin."""
    settings.ADMINS = [("", "ops@example.org")]
    mail = AdminMailHandler(logging.ERROR)
    for handler in (caplog.handler, mail):
        handler.setFormatter(DiscreetFormatter())
    logging.getLogger().addHandler(mail)
    yield caplog
    logging.getLogger().removeHandler(mail)


def test_the_console_is_discreet_by_default():
    console = next(handler for handler in logging.getLogger().handlers if handler.name == "console")
    assert isinstance(console.formatter, DiscreetFormatter)


@pytest.mark.django_db
@pytest.mark.urls(__name__)
def test_a_failed_page_reports_its_place_and_nothing_private(client, reports, mailoutbox):
    client.raise_request_exception = False
    client.cookies["note"] = "crumb" * 2
    for _ in range(3):
        assert client.post("/accounts/password/reset/key/opensesame/", {"text": "whisper" * 2}).status_code == 500
    wait_until(lambda: mailoutbox)
    assert len(mailoutbox) == 1
    for report in (reports.text, mailoutbox[0].body):
        assert all(part in report for part in ("KeyError", "IntegrityError", "in fail"))
        assert not any(part in report for part in (SECRET, "opensesame", "crumbcrumb", "whisperwhisper"))


@pytest.mark.django_db(transaction=True)
def test_a_failed_task_reports_no_secret(reports):
    app.task(name="fail")(fail).apply()
    assert "KeyError" in reports.text
    assert SECRET not in reports.text


def test_an_error_given_as_an_argument_reports_no_secret(reports):
    logging.getLogger("daphne.server").error("Exception inside application: %s", ValueError(SECRET))
    assert "ValueError" in reports.text
    assert SECRET not in reports.text


def test_a_connection_error_keeps_its_first_line(reports):
    logging.getLogger("games").error("Failed", exc_info=OperationalError(f"disk is full\nCONTEXT: {SECRET}"))
    assert "disk is full" in reports.text
    assert SECRET not in reports.text
