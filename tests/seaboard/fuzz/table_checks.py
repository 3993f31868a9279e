"""Checks that must hold of a table in memory, whatever was sent."""

import re
from contextlib import contextmanager, suppress

import msgspec

from rules.core.audience import GM, THE_GM, THE_TABLE, Audience
from rules.core.refusals import Refusal
from rules.core.simulation.selfplay import whole_sides
from rules.core.structs import clone
from seaboard.errors import HTTP_STATUS, refusal_body
from seaboard.library.messages import read_message
from seaboard.tables.domain import dispatch
from seaboard.tables.domain.handlers import play
from seaboard.tables.domain.handlers.gm import control_forms
from seaboard.tables.domain.state import Status
from tests.seaboard.fuzz.mutations import as_json
from tests.seaboard.fuzz.runner import note

LONGEST_REFUSAL = 1500
_MOST_ORDERS_IN_A_STEP = 20
_PYTHON = re.compile(
    r"Traceback|object at 0x|NoneType|<class |invalid literal|Exceeds the limit|codec can't"
    r"|is not a valid [A-Z]|not supported between|unsupported operand|unhashable|too large to"
)


def check_wording(error):
    assert 10 <= len(error) <= LONGEST_REFUSAL, error[:300]
    assert "contradicts itself" in error or not _PYTHON.search(error), error


def check_refusal(refusal):
    """Check that a refusal has a status that blames the asker, can be sent, and can be read."""
    assert 400 <= HTTP_STATUS[type(refusal)] < 500
    msgspec.json.encode(refusal_body(refusal))
    check_wording(str(refusal))


@contextmanager
def refused_clearly_if_at_all():
    try:
        yield
    except Refusal as refusal:
        check_refusal(refusal)


def stored(table):
    scene = table.scene
    return msgspec.json.encode([table.room, scene.scenario, scene.options, scene.state])


def send(room, seat, message):
    """Preview a command as the page would, send it, and return whether it was accepted."""
    note((seat.number, message))
    table, before, data = room.table, stored(room.table), as_json(message)
    with refused_clearly_if_at_all():
        msgspec.json.encode(dispatch.preview(table, seat, read_message(data), room.past))

    try:
        room.change(lambda change: dispatch.run_command(change, seat, read_message(data)))
    except Refusal as refusal:
        check_refusal(refusal)

    assert stored(table) == before
    return room.table is not table


def check_sound(room):
    """Check that a table can be shown, stored, loaded and played on. This changes the room."""
    scene = room.table.scene
    msgspec.json.encode([room.views, room.logs, control_forms(scene)])
    for part in (room.table.room, scene.scenario, scene.options, scene.state):
        saved = msgspec.json.encode(part)
        loaded = msgspec.json.decode(saved, type=type(part))
        assert loaded == part or msgspec.json.encode(loaded) == saved  # Untyped tuples are lists.
    clone(room.table.room)

    if scene.status is Status.LOBBY:
        _start(room)
    if room.table.scene.status is Status.PLAYING:
        _move_on(room)


def _start(room):
    """Try to start the game. The host may still be told what the lobby lacks."""
    host = room.table.room.seats[room.table.room.host]
    with suppress(Refusal):
        for side in room.table.empty_sides:
            room.do(host, "give_side", side=side, to="computer")
        room.do(host, "start")


def _move_on(room):
    step = room.table.scene.step(Audience(GM))
    for _ in range(_MOST_ORDERS_IN_A_STEP):
        due = next_prompt(room.table)
        assert due, "The game is not over, and awaits nobody."
        room.change(lambda change, due=due: play.apply_order(change, *due))

        scene = room.table.scene
        if scene.status is Status.OVER or scene.step(Audience(GM)) != step:
            msgspec.json.encode([room.views, scene.state])
            return
    raise AssertionError(f"Default orders leave the game at {step}.")


def next_prompt(table):
    """Return somebody who is awaited, and their default order."""
    scene = table.scene
    for actor in [*whole_sides(scene.game, scene.scenario), THE_TABLE, THE_GM]:
        if prompt := scene.game.prompt(scene.view(Audience(actor.side)), actor):
            return actor, prompt.default
    return None
