"""The outbox's rows are the truth: the task only says "look at the outbox"."""

import logging

from celery import shared_task
from django.db import InterfaceError, OperationalError

from accounts import mail

logger = logging.getLogger(__name__)


@shared_task
def send_mail() -> None:
    try:
        mail.send_due()
    except (OperationalError, InterfaceError) as error:
        logger.warning("The database did not give the outbox: %s", type(error).__name__)
