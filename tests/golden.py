"""Scaffolding for the move to the new layout: hashes of all that seeded games show anyone.

python -m tests.golden [--record] [--dump FOLDER] [prefix ...]
"""

import hashlib
import json
import os
import sys
from pathlib import Path
from random import Random

import django
import msgspec

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "seaboard.settings")
django.setup()
# ruff: noqa: E402

from rules import registry
from rules.core.audience import Audience
from rules.core.contract import Level
from rules.core.refusals import Refusal
from seaboard.library.schemas import schemas
from seaboard.tables.domain import computer, dispatch
from seaboard.tables.domain.commands import as_message
from seaboard.tables.domain.handlers import play
from seaboard.tables.domain.handlers.gm import control_forms
from seaboard.tables.domain.state import Status
from tests.support.games.random_overrules import RANDOM_OVERRULES
from tests.support.room import Room

FILE = Path(__file__).with_suffix(".json")
RUNS = {"skilled": 70, "novice": 50, "random": 140}


def order(room, seats, level, rng):
    if due := computer.next_due(room.table):
        room.change(lambda change: play.apply_order(change, due.actor, due.think()))
        return
    scene = room.table.scene
    waiting = room.view(seats[0])["waiting"]["seats"]
    seat = next(seat for seat in seats if seat.number in waiting)
    if seat is seats[0]:
        room.answer(seat)
        return
    side = Audience(room.audience(seat))
    actor, view = room.table.actor(seat.number, side.name), scene.view(side)
    command = scene.game.captain(view, actor, level, rng)
    message = as_message(command, scene.step(side))
    yield message, dispatch.preview(room.table, seat, message)
    if level is Level.SKILLED:
        yield scene.game.explain(view, actor, command)
    room.do(seat, **message)


def overrule(room, gm, rng):
    scene = room.table.scene
    try:
        room.do(gm, **RANDOM_OVERRULES[scene.game.id](scene.state, rng))
    except Refusal as refusal:
        yield type(refusal).__mro__.index(Refusal), str(refusal)
    yield control_forms(room.table.scene)


def game(key, run):
    room, rng, level = Room(key), Random(key + run), Level(run)
    gm = room.join("Gwen", "gm")
    seats = [gm, *(room.join(side, side=side) for side in registry.scenario(key).side_ids)]
    room.join("Sam", "spectator")
    for _ in range(6 if run == "random" else 0):
        yield from overrule(room, gm, rng)
        yield room.views
    try:
        room.do(gm, "start")
    except Refusal as refusal:
        yield str(refusal)
        return
    for number in range(RUNS[run] // (1 if len(room.table.scene.posts) <= 8 else 4)):
        if room.table.scene.status is Status.OVER:
            try:
                room.do(gm, "rewind", turn=1)
            except Refusal:
                break
        elif run == "random" and number % 2:
            yield from overrule(room, gm, rng)
        else:
            yield from order(room, seats, level, rng)
        state = room.table.scene.state
        if key.startswith("scalawag"):  # The order of the audiences in the state means nothing.
            state = msgspec.structs.replace(state, last_seen=dict(sorted(state.last_seen.items())))
        yield room.views, state
    yield dict(room.logs), room.table.room


def cases():
    for name, each in registry.GAMES.items():
        yield f"{name}/@reference", lambda each=each: [each.reference()]
        yield f"{name}/@editor", lambda each=each: [each.editor.kit()]
        yield f"{name}/@schema", lambda name=name: [schemas()[name]]
    yield "scalawag/@design", lambda: [schemas()["design"]]
    for key in registry.scenarios():
        for run in RUNS:
            yield f"{key} {run}", lambda key=key, run=run: game(key, run)


def main(*arguments):
    arguments = list(arguments)
    folder = Path(arguments.pop(arguments.index("--dump") + 1)) if "--dump" in arguments else None
    prefixes = tuple(each for each in arguments if each[0] != "-") or ("",)
    known = json.loads(FILE.read_text()) if FILE.exists() else {}
    found = {}
    for name, case in cases():
        if name.startswith(prefixes):
            text = b"\n".join(msgspec.json.encode(each, enc_hook=list) for each in case())
            found[name] = hashlib.sha256(text).hexdigest()[:16]
            if folder:
                folder.mkdir(exist_ok=True)
                (folder / name.replace("/", "-").replace(" ", "-")).write_bytes(text)
    if "--record" in arguments:
        FILE.write_text(json.dumps(known | found, indent=1) + "\n")
    changed = [name for name in found if known.get(name) != found[name]]
    print(f"{len(found) - len(changed)} the same, {len(changed)} changed: {changed}")
    return bool(changed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
