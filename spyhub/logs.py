"""Keeps the log readable while Redis is away."""

import logging

from redis import exceptions


class OutageInOneLine(logging.Filter):
    """Celery and the channel layer print a long traceback at every attempt to reconnect."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, exceptions.ConnectionError | exceptions.TimeoutError):
            record.msg, record.args = "Redis cannot be reached: %s", (error,)
            record.exc_info = record.exc_text = None
        return True
