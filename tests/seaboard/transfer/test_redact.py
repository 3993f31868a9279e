"""A field stays out of an export until somebody lists it, and somebody must decide."""

import dataclasses
import json

import msgspec
import pytest
from msgspec import inspect

from seaboard.tables.domain.room import Role, Room, Seat
from seaboard.tables.domain.state import KeyNotes, Scene, Table
from seaboard.transfer.export import export_table
from seaboard.transfer.redact import EXPORTED_FIELDS
from seaboard.transfer.source import ExportSource
from tests.support.room import Room as PlayedRoom

SECRET = "a new secret"
ANN = Seat(2, "Ann", Role.PLAYER)

SCENE_FIELDS = {
    "named in `_SceneWriter.scene`": "number scenario options state practice started held",
    "given by `export_keys`": "dice_key spent_keys key_notes left_behind",
    "never exported": "is_out",
}

each_caller = pytest.mark.parametrize("outsider", [None, ANN], ids=["gm", "player"])


def structs_in(shape):
    """Yield every struct that a value of a type can hold."""
    if isinstance(shape, inspect.StructType):
        yield shape.cls
    if isinstance(shape, msgspec.Struct):
        shape = msgspec.structs.astuple(shape)
    if isinstance(shape, tuple):
        for part in shape:
            yield from structs_in(part)


def exported(room, outsider, scene=None):
    scene = scene or PlayedRoom().table.scene
    source = ExportSource(Table(room, scene), [scene], outsider, None, 1, False, False)
    return msgspec.json.encode(export_table(source)).decode()


@pytest.mark.parametrize(
    "kind", dict.fromkeys(structs_in(inspect.type_info(Room))), ids=lambda kind: kind.__name__
)
def test_every_field_of_a_room_is_decided_once(kind):
    """If this fails, say who may export the new field in `seaboard/transfer/redact.py`."""
    assert sorted(" ".join(EXPORTED_FIELDS[kind]).split()) == sorted(kind.__struct_fields__)


def test_every_field_of_a_scene_is_decided():
    """If this fails, decide whether `_SceneWriter.scene` exports the new field, and note it."""
    fields = [each.name for each in dataclasses.fields(Scene) if each.init]
    decided = " ".join(SCENE_FIELDS.values()).split()

    assert sorted(decided) == sorted([*fields, *KeyNotes.__struct_fields__])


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
