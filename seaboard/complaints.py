"""Logging a failure that goes on, without filling the log with it."""

import logging
import time
import traceback
from sys import exception

_SECONDS_BETWEEN_LINES = 30
_MOST_REMEMBERED = 10_000

_logged: set[int] = set()


class Complaint:
    def __init__(self, logger: logging.Logger, wording: str) -> None:
        self._logger = logger
        self._wording = wording
        self._quiet_until = 0.0

    def make(self, cause: object) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _SECONDS_BETWEEN_LINES
            self._logger.error(self._wording, cause)


def log_once(logger: logging.Logger, message: str) -> None:
    """Log the exception being handled, unless this message was logged for the same lines."""
    error = exception()
    frames = traceback.walk_tb(error.__traceback__ if error else None)
    failure = hash((message, *((frame.f_code, line) for frame, line in frames)))
    if failure not in _logged:
        if len(_logged) >= _MOST_REMEMBERED:
            _logged.clear()
        _logged.add(failure)
        logger.error(message, exc_info=error)
