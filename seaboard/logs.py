"""Logging that never writes a secret, and that does not repeat a lasting failure.

The secrets are tokens, invites, cookies, keys and passwords.
"""

import logging
import re
import sys
import threading
import time
import traceback
from sys import exception
from types import TracebackType
from urllib.parse import unquote, urlsplit

from django.conf import settings

_REDACTED = "[redacted]"
_KEY_LENGTH = 24

# What follows each of these is secret, whatever it looks like.
_SECRET_PREFIXES = [
    re.compile(r"(/(?:join|seat|watch|report/\w+/\d+)/)[\w-]+"),
    re.compile(r"(://[^\s:/@]*:)\S+(?=@)"),
    # PostgreSQL quotes rows and statements, and may cut a token short of being recognised.
    re.compile(r"^((?:DETAIL|CONTEXT|LINE \d+): +).*", re.MULTILINE),
]

# A key can turn up in any exception's text, so anything long that is not made of words goes too.
_LONG_RUN = re.compile(r"[A-Za-z0-9_-]{20,}")
_WORD = re.compile(r"[a-z]*\d{0,4}|[A-Z]+|[A-Z]{0,5}(?:[A-Z][a-z]{2,})+|[0-9a-f]{8}")

_SECONDS_BETWEEN_LINES = 30
_MOST_REMEMBERED = 10_000
_logged: set[int] = set()


class RedactingFormatter(logging.Formatter):
    """A formatter that removes secrets from each record, including its traceback."""

    def format(self, record: logging.LogRecord) -> str:
        """Return the record's text, with its secrets removed."""
        return redact(super().format(record))


def redact(text: str) -> str:
    """Return the text with everything that may be a secret replaced by `[redacted]`."""
    for secret in _configured_secrets():
        text = text.replace(secret, _REDACTED)
    for pattern in _SECRET_PREFIXES:
        text = pattern.sub(rf"\1{_REDACTED}", text)
    return _LONG_RUN.sub(lambda run: run[0] if _is_identifier(run[0]) else _REDACTED, text)


def _configured_secrets() -> list[str]:
    """Return the secrets in the settings, longest first in case one contains another."""
    secrets = [
        settings.SEABOARD_PASSWORD,
        settings.SEABOARD_SECRET_KEY,
        str(settings.DATABASES["default"].get("PASSWORD") or ""),
        unquote(urlsplit(settings.REDIS_URL).password or ""),
    ]
    return sorted(filter(None, secrets), key=len, reverse=True)


def _is_identifier(run: str) -> bool:
    """Return whether a long run of characters is a name and not a token.

    A traceback needs the names of its functions, classes and database constraints.
    """
    words = re.split(r"[_-]", run)
    is_a_class = len(words) == 1 and len(run) != _KEY_LENGTH  # A key may read as CamelCase.
    is_one_case = run.islower() or run.isupper()
    return (is_a_class or is_one_case) and all(_WORD.fullmatch(word) for word in words)


def log_uncaught_errors() -> None:
    """Send warnings and uncaught exceptions through logging, so that they are redacted.

    Python would otherwise write them straight to standard error.
    """
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # It would print a faulty call's arguments.
    sys.excepthook = _log_uncaught
    threading.excepthook = lambda args: _log_uncaught(*args[:3])


def _log_uncaught(
    kind: type[BaseException], error: BaseException | None, traceback: TracebackType | None
) -> None:
    """Log an exception that ended the program or a thread, unless it is a normal exit."""
    if error is not None and kind is not SystemExit:
        logging.getLogger(__name__).critical("Uncaught error", exc_info=(kind, error, traceback))


class ThrottledLog:
    """An error message that is logged at most once in 30 seconds, however often it happens."""

    def __init__(self, logger: logging.Logger, message: str) -> None:
        self._logger = logger
        self._message = message
        self._quiet_until = 0.0

    def error(self, cause: object) -> None:
        """Log the message with `cause` in place of its `%s`, unless it was logged recently."""
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _SECONDS_BETWEEN_LINES
            self._logger.error(self._message, cause)


def log_once(logger: logging.Logger, message: str) -> None:
    """Log the current exception, unless this message has been logged with the same traceback."""
    error = exception()
    frames = traceback.walk_tb(error.__traceback__ if error else None)
    failure = hash((message, *((frame.f_code, line) for frame, line in frames)))
    if failure not in _logged:
        if len(_logged) >= _MOST_REMEMBERED:
            _logged.clear()
        _logged.add(failure)
        logger.error(message, exc_info=error)
