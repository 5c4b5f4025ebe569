"""Logs and error mails that give away nothing of a running game. Operators and staff play too.

A report has the place and kind of an error. It never has local variables, cookies or form data, and has the error's
own message only for kinds that describe code or a connection: a KeyError or a failed constraint can quote a role.
"""

import logging
import re
import threading
import time
import traceback
from contextlib import suppress
from copy import copy
from typing import Any

from django.core.mail import mail_admins

PLAIN_KINDS = {
    "AttributeError",
    "ConnectionError",
    "ImportError",
    "ImproperlyConfigured",
    "InterfaceError",
    "NameError",
    "NoReverseMatch",
    "OperationalError",
    "OSError",
    "SchedulingError",
    "SuspiciousOperation",
    "TemplateDoesNotExist",
    "TemplateSyntaxError",
    "TimeoutError",
    "TypeError",
}
ACCOUNT_LINK = re.compile(r"(/accounts/(?:password/reset/key|confirm-email)/)\S+")
SECONDS_BETWEEN_MAILS = 300


def describe(error: BaseException) -> str:
    if any(kind.__name__ in PLAIN_KINDS for kind in type(error).__mro__):
        # PostgreSQL quotes rows and statements on the lines after the first.
        first_line = str(error).partition("\n")[0]
        return f"{type(error).__name__}: {first_line}"
    return f"{type(error).__name__} (message withheld)"


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)
        record.exc_text = None
        if isinstance(record.args, tuple):
            record.args = tuple(describe(arg) if isinstance(arg, BaseException) else arg for arg in record.args)
        elif isinstance(record.args, dict) and "exc" in record.args:
            # Celery hands over the error already turned into text.
            record.args = {**record.args, "exc": "error"}
        return ACCOUNT_LINK.sub(r"\1…", super().format(record))

    def formatException(self, ei: Any) -> str:
        error, seen, parts = ei[1], set(), []
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            frames = "".join(traceback.format_tb(error.__traceback__))
            parts.append(f"Traceback (most recent call last):\n{frames}{describe(error)}")
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\n\nThat led to:\n\n".join(reversed(parts))


class AdminMailHandler(logging.Handler):
    """Mails the log entry, off the event loop and not too often: a dead database fails a sweep each second."""

    quiet_until = 0.0

    def emit(self, record: logging.LogRecord) -> None:
        if time.monotonic() >= self.quiet_until:
            self.quiet_until = time.monotonic() + SECONDS_BETWEEN_MAILS
            threading.Thread(target=self._send, args=(f"Error in {record.name}", self.format(record))).start()

    def _send(self, subject: str, body: str) -> None:
        with suppress(OSError):
            mail_admins(subject, body)


def is_news(record: logging.LogRecord) -> bool:
    """A failing health check is its caller's news. Logged, it would bury the cause."""
    return getattr(getattr(record, "request", None), "path", "") != "/healthz" or bool(record.exc_info)
