"""Logs that never hold an invite or a seat's token."""

import logging
import re

_SECRET_PATH = re.compile(r"(/(?:join|seat|watch|report/\w+/\d+)/)[\w-]+")


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_PATH.sub(r"\1[redacted]", super().format(record))
