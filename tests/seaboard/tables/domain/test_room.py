"""Which of a room's fields last through a new scene, a rewind and a battle."""

from msgspec.structs import asdict

from seaboard.tables.domain import room as room_module
from seaboard.tables.domain.room import Room

CHANGED = object()


def reset_by(reset, kind=Room):
    """Return the names of the fields that a function puts back to their defaults."""
    room = kind(**dict.fromkeys(kind.__struct_fields__, CHANGED))
    room.log_starts, room.log_lengths = {"gm": 1}, {"gm": 1}
    reset(room)
    return {name for name, default in asdict(kind()).items() if getattr(room, name) == default}


def begin_a_scene(room):
    room.reset_for_scene(2, ["blue", "red"])


def test_a_rewind_resets_only_what_was_said_about_the_ending():
    assert reset_by(Room.reset_for_rewind) == {"all_shown", "draw_offers", "resigned"}


def test_a_new_scene_resets_these_fields():
    """If this fails, decide whether the new field belongs in `_KEPT_BY_A_NEW_SCENE`."""
    more = {"first_turn", "lent", "ousted", "paused", "requests", "spectators_see_all"}

    assert reset_by(begin_a_scene) == reset_by(Room.reset_for_rewind) | more


def test_a_new_field_is_reset_in_each_scene_without_being_listed():
    class NewRoom(Room):
        signals: str = ""

    assert "signals" in reset_by(begin_a_scene, NewRoom)


def test_every_listed_name_is_a_field():
    listed = {*room_module._KEPT_BY_A_NEW_SCENE.split(), *room_module._SAVED_WITH_A_VOYAGE}

    assert listed <= set(Room.__struct_fields__)
