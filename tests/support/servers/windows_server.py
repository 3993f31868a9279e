"""Seaboard's command line, on the event loop that Windows gets, with Windows' `select()`."""

import select
import selectors
import sys
from pathlib import Path
from types import SimpleNamespace

sys.path.insert(0, str(Path(__file__).parents[3]))

from seaboard.cli import main
from seaboard.server import event_loop

_select = select.select


def limited_select(readers, writers, failures, seconds=None):
    if max(map(len, (readers, writers, failures))) > 512:
        raise ValueError("too many file descriptors in select()")
    return _select(readers, writers, failures, seconds)


if __name__ == "__main__":
    select.select = limited_select
    selectors.SelectSelector._select = staticmethod(limited_select)
    selectors.DefaultSelector = selectors.SelectSelector
    event_loop.sys = SimpleNamespace(platform="win32")
    main()
