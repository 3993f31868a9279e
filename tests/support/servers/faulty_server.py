"""Seaboard's command line, with faults that a test turns on.

A chat line "Freeze" stops the process while it holds its table. While a file `broken.txt` is in its
folder, the duel's rules fail at any order for the side that the file names. Each thought of a
captain is noted in `thoughts.txt`, and one about a ship that `slow.txt` names lasts until it goes.
"""

import os
import signal
import sys
import time
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))

from django.db.backends.signals import connection_created

from rules import registry
from seaboard.cli import main

GAME = registry.GAMES["wsim"]


def text_of(name):
    try:
        return Path(name).read_text()
    except FileNotFoundError:
        return ""


def note(name, line):
    with Path(name).open("a") as file:
        print(line, file=file)


def apply(state, actor, command, dice):
    if actor.side == text_of("broken.txt"):
        note("failures.txt", actor.side)
        raise ValueError("The rules are broken.")
    return GAME.apply(state, actor, command, dice)


def captain(view, actor, level, rng):
    note("thoughts.txt", f"{min(actor.posts)} {view.turn} {view.step}")
    while text_of("slow.txt") in actor.posts:
        time.sleep(0.02)
    return GAME.captain(view, actor, level, rng)


def add_faults(**_):
    from seaboard.tables.storage import db, saving

    def save(encoded):
        sound_save(encoded)
        if encoded.receipt and encoded.receipt.message.get("text") == "Freeze":
            Path("frozen.txt").touch()
            signal.raise_signal(signal.SIGSTOP)  # At this thread, which so stops at once.

    connection_created.disconnect(add_faults)
    sound_save, saving.save = saving.save, save
    db._LOCK_WAIT_SECONDS = float(os.environ.get("PATIENCE", "60"))


if __name__ == "__main__":
    registry.GAMES["wsim"] = replace(GAME, apply=apply, captain=captain)
    connection_created.connect(add_faults)
    main()
