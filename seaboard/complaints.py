"""Logging a failure that goes on, without filling the log with it."""

import logging
import time

_SECONDS_BETWEEN_LINES = 30


class Complaint:
    def __init__(self, logger: logging.Logger, wording: str) -> None:
        self._logger = logger
        self._wording = wording
        self._quiet_until = 0.0

    def make(self, cause: object) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _SECONDS_BETWEEN_LINES
            self._logger.error(self._wording, cause)
