"""Logs that never hold a token, an invite, a cookie or a password."""

import logging
import re
import sys
import threading
from types import TracebackType
from urllib.parse import unquote, urlsplit

from django.conf import settings

_HIDDEN = "[redacted]"
_KEY_LENGTH = 24

# What follows each of these is secret, whatever it looks like.
_AFTER = [
    re.compile(r"(/(?:join|seat|watch|report/\w+/\d+)/)[\w-]+"),
    re.compile(r"(://[^\s:/@]*:)\S+(?=@)"),
    # PostgreSQL quotes rows and statements, and may cut a token short of being recognised.
    re.compile(r"^((?:DETAIL|CONTEXT|LINE \d+): +).*", re.MULTILINE),
]

# A key can turn up in any exception's text, so anything long that is not made of words goes too.
_LONG = re.compile(r"[A-Za-z0-9_-]{20,}")
_WORD = re.compile(r"[a-z]*\d{0,4}|[A-Z]+|[A-Z]{0,5}(?:[A-Z][a-z]{2,})+|[0-9a-f]{8}")


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record))


def redacted(text: str) -> str:
    for secret in _configured_secrets():
        text = text.replace(secret, _HIDDEN)
    for pattern in _AFTER:
        text = pattern.sub(rf"\1{_HIDDEN}", text)
    return _LONG.sub(lambda run: run[0] if _is_a_name(run[0]) else _HIDDEN, text)


def _configured_secrets() -> list[str]:
    """Longest first, in case one holds another."""
    secrets = [
        settings.SEABOARD_PASSWORD,
        settings.SEABOARD_SECRET_KEY,
        str(settings.DATABASES["default"].get("PASSWORD") or ""),
        unquote(urlsplit(settings.REDIS_URL).password or ""),
    ]
    return sorted(filter(None, secrets), key=len, reverse=True)


def _is_a_name(run: str) -> bool:
    """As of a function, a class or a constraint, which a traceback needs."""
    words = re.split(r"[_-]", run)
    is_a_class = len(words) == 1 and len(run) != _KEY_LENGTH  # A key may read as CamelCase.
    is_one_case = run.islower() or run.isupper()
    return (is_a_class or is_one_case) and all(_WORD.fullmatch(word) for word in words)


def capture_the_rest() -> None:
    """Python writes warnings and uncaught exceptions straight to standard error."""
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # It would print a faulty call's arguments.
    sys.excepthook = _log_uncaught
    threading.excepthook = lambda args: _log_uncaught(*args[:3])


def _log_uncaught(
    kind: type[BaseException], error: BaseException | None, traceback: TracebackType | None
) -> None:
    if error is not None and kind is not SystemExit:
        logging.getLogger(__name__).critical("Uncaught error", exc_info=(kind, error, traceback))
