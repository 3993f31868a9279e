"""Seaboard's command line under a cap on memory, with limits that a test can lower as it runs.

At the next request, the server applies what `lowered.json` in its folder gives by dotted name,
puts back what was lowered before, and forgets what its rates have counted.
"""

import json
import os
import sys
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[3]))

from django.core.signals import request_started

import rules.registry  # noqa: F401 - NumPy reserves much memory as it loads, and never uses it.
from seaboard.cli import main
from tests.support.limits.memory import cap_growth
from tests.support.limits.rig import MOST_GROWTH, rates

_patches = ExitStack()


def lower(**_):
    file = Path("lowered.json")
    if not file.exists():
        return
    _patches.close()
    for name, value in json.loads(file.read_text()).items():
        _patches.enter_context(patch(name, value))
    for rate in rates().values():
        rate._counts.clear()
    file.unlink()


if __name__ == "__main__":
    request_started.connect(lower)
    if sys.argv[1] != "serve":  # The rig caps a server once it has started.
        cap_growth(os.getpid(), MOST_GROWTH)
    main()
