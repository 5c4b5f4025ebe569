"""The outbox. A request only writes a row, so a slow mail server holds up nobody. Celery sends it, and tries again."""

import logging
import smtplib
import threading
from contextlib import suppress
from datetime import timedelta

from celery import current_app
from django.core.mail import EmailMessage
from django.db import transaction
from django.utils import timezone
from kombu.exceptions import OperationalError

from accounts.models import Mail, User

logger = logging.getLogger(__name__)

WAITS = tuple(timedelta(minutes=minutes) for minutes in (0.5, 2, 10, 30, 120, 360))
"""After each failed try. The try after the last wait is the final one."""
LEASE = timedelta(minutes=5)
"""A mail whose worker died while sending it is due again after this."""
FAILURES_KEPT = timedelta(days=7)

_sending = threading.Lock()


def queue(message: EmailMessage, user: User | None) -> None:
    for recipient in message.to:
        Mail.objects.create(user=user, recipient=recipient, subject=str(message.subject), body=str(message.body))
    transaction.on_commit(_wake_worker)


def _wake_worker() -> None:
    # With the broker down, beat's next round finds the row.
    with suppress(OperationalError):
        current_app.send_task("accounts.tasks.send_mail", expires=10, ignore_result=True)


def send_due() -> None:
    """On one thread of a worker at a time: its other thread must stay free for the games' timers."""
    if not _sending.acquire(blocking=False):
        return
    try:
        mail = Mail.objects.filter(due__lte=timezone.now()).order_by("due").first()
        # Of two workers that read the row, only one changes it.
        if mail and Mail.objects.filter(pk=mail.pk, due=mail.due).update(due=timezone.now() + LEASE):
            _send(mail)
    finally:
        _sending.release()
    # One mail a task, so that a worker that is told to stop does not wait for a whole backlog.
    if mail:
        _wake_worker()


def _send(mail: Mail) -> None:
    row = Mail.objects.filter(pk=mail.pk)
    try:
        EmailMessage(mail.subject, mail.body, to=[mail.recipient]).send()
    except (OSError, ValueError) as error:
        cause = _describe(error)
        if mail.tries < len(WAITS) and not _is_final(error):
            row.update(tries=mail.tries + 1, error=cause, due=timezone.now() + WAITS[mail.tries])
            logger.warning("Could not send mail (%s), and will try again. Check EMAIL_URL.", cause)
        else:
            row.update(tries=mail.tries + 1, error=cause, due=None, body="")
            logger.warning("Could not send mail (%s), and gave up.", cause)
    else:
        row.delete()


def _reply_code(error: Exception) -> int | None:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return min(code for code, _ in error.recipients.values())
    return error.smtp_code if isinstance(error, smtplib.SMTPResponseException) else None


def _is_final(error: Exception) -> bool:
    """The address or the message was refused for good. Anything else an operator may still mend."""
    refused = isinstance(error, smtplib.SMTPRecipientsRefused | smtplib.SMTPDataError)
    return not isinstance(error, OSError) or (refused and (_reply_code(error) or 0) >= 500)


def _describe(error: Exception) -> str:
    """Never the server's own words: a spam filter quotes the link that it disliked."""
    detail = _reply_code(error) or getattr(error, "strerror", None)
    return f"{type(error).__name__}: {detail}"[:200] if detail else type(error).__name__


def forget_old_failures() -> None:
    Mail.objects.filter(due=None, created__lt=timezone.now() - FAILURES_KEPT).delete()
