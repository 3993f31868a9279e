"""A field stays out of an export until somebody lists it, and somebody must decide."""

import dataclasses
import json
from pathlib import Path
from typing import get_origin

import msgspec
import pytest
from msgspec import inspect

from rules import registry
from rules.core.events import Event
from seaboard.tables.domain.change import is_game_event
from seaboard.tables.domain.room import Role, Room, Seat
from seaboard.tables.domain.state import KeyNotes, Scene, Table
from seaboard.transfer.export import export_table
from seaboard.transfer.format import Line, as_raw
from seaboard.transfer.redact import EXPORTED_FIELDS, SHARED_KINDS, logs_for
from seaboard.transfer.source import ExportSource
from tests.support.room import Room as PlayedRoom

SECRET = "a new secret"
ANN = Seat(2, "Ann", Role.PLAYER)

SCENE_FIELDS = {
    "named in `_SceneWriter.scene`": "number scenario options state practice started held",
    "given by `export_keys`": "dice_key spent_keys key_notes left_behind",
    "never exported": "is_out",
}

REVIEWED = Path(__file__).with_name("reviewed_fields.txt")

each_caller = pytest.mark.parametrize("outsider", [None, ANN], ids=["gm", "player"])


def structs_in(shape, found=None):
    """Return every struct that a value of a type can hold."""
    found = {} if found is None else found
    if isinstance(shape, inspect.StructType):
        kind = get_origin(shape.cls) or shape.cls
        if kind in found:
            return found
        found[kind] = None
    if isinstance(shape, msgspec.Struct):
        shape = msgspec.structs.astuple(shape)
    for part in shape if isinstance(shape, tuple) else ():
        structs_in(part, found)
    return found


def subclasses_of(kind):
    """Yield every class that inherits from one."""
    for each in kind.__subclasses__():
        yield each
        yield from subclasses_of(each)


def exported(room, outsider, scene=None):
    scene = scene or PlayedRoom().table.scene
    source = ExportSource(Table(room, scene), [scene], outsider, None, 1, False, False)
    return msgspec.json.encode(export_table(source)).decode()


@pytest.mark.parametrize("kind", structs_in(inspect.type_info(Room)), ids=lambda k: k.__name__)
def test_every_field_of_a_room_is_decided_once(kind):
    """If this fails, say who may export the new field in `seaboard/transfer/redact.py`."""
    assert sorted(" ".join(EXPORTED_FIELDS[kind]).split()) == sorted(kind.__struct_fields__)


def test_every_field_of_a_scene_is_decided():
    """If this fails, decide whether `_SceneWriter.scene` exports the new field, and note it."""
    fields = [each.name for each in dataclasses.fields(Scene) if each.init]
    decided = " ".join(SCENE_FIELDS.values()).split()

    assert sorted(decided) == sorted([*fields, *KeyNotes.__struct_fields__])


def fields_that_leave_whole():
    """Return a line for each struct in a state, a scenario or a log entry, with its own fields."""
    roots = [
        each for each in subclasses_of(Event) if each.__module__.startswith(("rules.", "seaboard."))
    ]
    for game in registry.GAMES.values():
        roots += [game.state_type, game.scenario_type]

    lines = set()
    for kind in structs_in(tuple(map(inspect.type_info, roots))):
        package = kind.__module__.split(".")[1]
        inherited = Event.__struct_fields__ if Event in kind.__mro__[1:] else ()
        own = [name for name in kind.__struct_fields__ if name not in inherited]
        lines.add(" ".join([f"{package}.{kind.__name__}:", *own]))
    return lines


def test_every_field_of_a_state_a_scenario_and_a_log_entry_has_been_reviewed():
    """If this fails, decide whether players may read the new field once a scene is shown.

    If they may not, have `Game.without_gm_notes` leave it out. Then note it in the file.
    """
    reviewed = {line for line in REVIEWED.read_text("utf-8").splitlines() if line[0] != "#"}

    assert fields_that_leave_whole() == reviewed


def test_no_event_of_the_table_is_exported_as_one_of_the_games():
    ours = [each for each in subclasses_of(Event) if each.__module__.startswith("seaboard.")]
    tags = {each: each.__struct_config__.tag for each in ours}

    assert set(tags.values()) >= SHARED_KINDS
    for kind, tag in tags.items():
        assert not is_game_event(dict.fromkeys(kind.__struct_fields__) | {"kind": tag}), kind


@pytest.mark.parametrize("more", [{"seat": 1}, {"to": "gm"}, {}], ids=["seat", "to", "bare"])
def test_a_new_kind_of_entry_is_not_exported_from_another_log_until_it_is_listed(more):
    entries = [{"kind": "memo", **more}, {"kind": "say", "seat": 1}, {"kind": "fired"}]
    log = [Line(scene=1, key=1, entry=as_raw(each | {"n": n})) for n, each in enumerate(entries, 1)]

    logs, _ = logs_for(ANN, Room(), {"gm": log}, played={1})

    assert [each.read()["kind"] for each in logs["gm"]] == ["say", "fired"]


@each_caller
def test_a_new_field_is_not_exported_until_it_is_listed(monkeypatch, outsider):
    class NewSeat(Seat):
        email: str = ""

    class NewRoom(Room):
        plans: str = ""

    @dataclasses.dataclass(frozen=True, kw_only=True)
    class NewScene(Scene):
        twist: str = SECRET

    monkeypatch.setitem(EXPORTED_FIELDS, NewSeat, EXPORTED_FIELDS[Seat])
    monkeypatch.setitem(EXPORTED_FIELDS, NewRoom, EXPORTED_FIELDS[Room])
    old = PlayedRoom().table.scene
    scene = NewScene(**{f.name: getattr(old, f.name) for f in dataclasses.fields(old) if f.init})
    room = NewRoom(seats={1: NewSeat(1, "Gwen", Role.GM, email=SECRET)}, plans=SECRET)

    file = exported(room, outsider, scene)
    assert "Gwen" in file
    assert SECRET not in file

    EXPORTED_FIELDS[NewRoom] = EXPORTED_FIELDS[Room]._replace(gm_only="plans")
    assert (SECRET in exported(room, outsider, scene)) == (outsider is None)


@each_caller
def test_a_struct_that_is_not_listed_stops_the_export(outsider):
    class Account(msgspec.Struct):
        email: str

    with pytest.raises(KeyError, match="Account"):
        exported(Room(captains={"blue": Account(SECRET)}), outsider)


@each_caller
def test_the_private_fields_have_their_defaults(outsider):
    room = Room(notes=SECRET, sheets={"wsim": {}}, revisions={"gm": 9}, log_lengths={"gm": 9})
    saved = json.loads(exported(room, outsider))["room"]

    assert (saved["revisions"], saved["log_lengths"]) == ({}, {})
    assert (saved["notes"], saved["sheets"]) == (("", {}) if outsider else (SECRET, {"wsim": {}}))
