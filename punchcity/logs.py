"""Logs that hold no token, order or login link."""

import logging
import re
import traceback
from typing import Any

SECRETS = re.compile(r"\d{3,}:[\w-]{20,}|(?<=/enter/)[^\s/]+|(?<=://)[^/\s@]+(?=@)")


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None
        return SECRETS.sub("…", super().format(record))

    def formatException(self, ei: Any) -> str:
        """Where it happened and of what type. An exception's own text could quote a hidden order."""
        kind, _, trace = ei
        return f"{''.join(traceback.format_tb(trace))}{kind.__name__}"
