"""Seaboard's command line, with faults that put every secret they can reach into an exception."""

import os
import sys
import threading
import warnings
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))

import django

from seaboard.cli import main


def plant_faults():
    from seaboard.tables.storage import links, tokens

    def fail(*arguments):
        ours = ("SEABOARD_PASSWORD", "SEABOARD_SECRET_KEY", "DATABASE_URL")
        raise RuntimeError(f"Careless: {arguments} {[os.environ.get(name) for name in ours]}")

    def fail_everywhere(*arguments):
        warnings.warn(f"Careless warning: {arguments}", stacklevel=1)
        thread = threading.Thread(target=fail, args=("in a thread", *arguments))
        thread.start()
        thread.join()
        fail(*arguments)

    tokens.screen_seat = links.remember_seat = fail_everywhere


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "seaboard.settings"
    os.environ["SEABOARD_DATA"] = sys.argv[sys.argv.index("--data") + 1]
    django.setup()
    plant_faults()
    main()
