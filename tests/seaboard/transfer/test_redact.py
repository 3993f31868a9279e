"""A field stays out of an export until somebody lists it, and somebody must decide."""

import dataclasses
import json

import msgspec
import pytest
from msgspec import inspect

from rules import registry
from rules.core.events import Event
from seaboard.tables.domain.change import is_game_event
from seaboard.tables.domain.room import Role, Room, Seat
from seaboard.tables.domain.state import KeyNotes, Scene, Table
from seaboard.transfer.export import export_table
from seaboard.transfer.format import Line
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

# The fields of each game for which somebody has decided whether players may read them afterwards.
STATE_FIELDS = {
    "wsim": """
        turn phase sea secrets awaited every_side_acts result in_lobby cover first_posts added_posts
        asked_quietly watched
    """,
    "voyage": """
        sides options sea aim encounters notebooks seas_made day phase stops moment season score
        weather forecast accounts held untold unlogged move_rolls hulls bearings strangers
        strangers_ways strangers_came_from off_course spotted met matters result unveiled
    """,
    "skirmish": """
        sides flagships escaping options shore wind ships published has_gm changes forecasts round
        queue acting way drifted closing matters boardings met kept steps result fog flashes
        in_sight last_seen
    """,
    "scalawag": """
        sides stations posts captains options own_board board ships phase round brought order queue
        rest scores steps resigned result fog flashes in_sight last_seen missed_moves
    """,
}
SCENARIO_FIELDS = {
    "wsim": """
        wind ships land shoals no_chain_shot fog options
    """,
    "voyage": """
        ships generate rows places strangers season score forecast forecast_slips encounters aim
        options
    """,
    "skirmish": """
        wind ships shore wind_changes fog escaping options
    """,
    "scalawag": """
        map starts ships fog options
    """,
}
EVERY_SCENARIO_FIELDS = "format ruleset id title dateline briefing sides"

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


def subclasses_of(kind):
    """Yield every class that inherits from one."""
    for each in kind.__subclasses__():
        yield each
        yield from subclasses_of(each)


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


@pytest.mark.parametrize("ruleset", STATE_FIELDS)
def test_every_field_of_a_games_state_and_scenario_is_decided(ruleset):
    """If this fails, have `Game.without_gm_notes` keep or leave out the new field, and note it."""
    game = registry.GAMES[ruleset]
    scenario_fields = f"{EVERY_SCENARIO_FIELDS} {SCENARIO_FIELDS[ruleset]}"

    assert set(game.state_type.__struct_fields__) == set(STATE_FIELDS[ruleset].split())
    assert set(game.scenario_type.__struct_fields__) == set(scenario_fields.split())


def test_no_game_is_left_undecided():
    assert STATE_FIELDS.keys() == SCENARIO_FIELDS.keys() == registry.GAMES.keys()


def test_no_event_of_the_table_is_exported_as_one_of_the_games():
    """If this fails, have `is_game_event` know the new kind. Then consider `SHARED_KINDS`."""
    ours = [each for each in subclasses_of(Event) if each.__module__.startswith("seaboard.")]
    tags = {each: each.__struct_config__.tag for each in ours}

    assert set(tags.values()) >= SHARED_KINDS
    for kind, tag in tags.items():
        assert not is_game_event(dict.fromkeys(kind.__struct_fields__) | {"kind": tag}), kind


def test_a_new_kind_of_entry_is_not_exported_from_another_log_until_it_is_listed():
    def line(n, kind):
        return Line(scene=1, key=1, entry={"n": n, "kind": kind, "seat": 1, "text": SECRET})

    logs, _ = logs_for(ANN, Room(), {"gm": [line(1, "memo"), line(2, "say")]}, played={1})

    assert [each.entry["kind"] for each in logs["gm"]] == ["say"]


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
