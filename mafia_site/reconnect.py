"""A Celery consumer that returns as soon as Redis does. The stock one backs off to half a minute."""

import logging
import time
from typing import Any

from celery.worker import consumer, state

logger = logging.getLogger(__name__)


class Consumer(consumer.Consumer):  # type: ignore[misc]
    def ensure_connected(self, conn: Any) -> Any:
        reported = False
        while True:
            state.maybe_shutdown()
            try:
                conn.ensure_connection(max_retries=0, reraise_as_library_errors=False)
            except (*conn.connection_errors, *conn.channel_errors) as error:
                if not reported:
                    logger.error("Waiting for Redis (%s).", error)
                    reported = True
                time.sleep(0.25)
            else:
                self.first_connection_attempt = False
                return conn
