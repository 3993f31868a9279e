"""Seaboard's command line, with the warnings and errors that Daphne would discard.

Once it is serving, Python's warnings go to Twisted's log, which Daphne sends nowhere. This prints
them to standard error. On SIGUSR1 it gives a warning of its own, to show that one would be seen.
"""

import signal
import sys
import warnings

from twisted.logger import LogLevel, eventAsText, globalLogPublisher

from seaboard.cli import main

PROOF = "This warning was asked for"


def print_if_serious(event):
    if event["log_level"] >= LogLevel.warn:
        print(eventAsText(event), file=sys.stderr, flush=True)


if __name__ == "__main__":
    globalLogPublisher.addObserver(print_if_serious)
    signal.signal(signal.SIGUSR1, lambda *_: warnings.warn(PROOF, ResourceWarning, stacklevel=1))
    main()
