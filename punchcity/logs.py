"""Logs that hold no token, order or login link."""

import copy
import logging
import re
import traceback
from typing import Any

SECRETS = re.compile(r"\d{3,}(?::|%3[Aa])[\w-]{20,}|(?<=/enter/)[^\s/]+|(?<=://)[^/\s]+(?=@)")


class Discreet(logging.Formatter):
    """An exception's own text could quote a hidden order, so only its place and type are told."""

    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)
        record.exc_text = None
        if record.exc_info and (error := record.exc_info[1]):
            # Celery and asyncio quote it in the message too.
            kind = type(error).__name__
            if isinstance(record.args, dict) and "exc" in record.args:
                record.args = record.args | {"exc": kind}
            record.msg, record.args = record.getMessage().replace(repr(error), kind).partition("\n")[0], None
        return SECRETS.sub("…", super().format(record))

    def formatException(self, ei: Any) -> str:
        return _trace(ei[1]) if ei[1] else ""


def _trace(error: BaseException) -> str:
    causes = error.exceptions if isinstance(error, BaseExceptionGroup) else [error.__cause__]
    own = "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
    return "\n".join([*(_trace(cause) for cause in causes if cause), own])


def is_news(record: logging.LogRecord) -> bool:
    """A part that stalls says so itself, once. A monitor asks again and again."""
    return getattr(getattr(record, "request", None), "path", "").rstrip("/") != "/healthz"
