"""The GM's edits to what a craft fights as."""

import pytest

from rules.core.refusals import Illegal, Malformed
from tests.seaboard.tables.domain.handlers.campaigns import OURS
from tests.support.games.campaign import at_a_meeting


def test_an_edited_sheet_is_fought_with_until_it_is_put_back():
    room, gm, ann, _ = at_a_meeting()
    sheet = {"speed": 80, "maneuverability": 2}
    room.do(gm, "set_sheet", ruleset="skirmish", craft="caravel", sheet=sheet)
    room.do(gm, "open_battle", ruleset="skirmish")
    assert room.view(ann)["game"]["ours"][OURS]["design"]["speed"] == 80

    room.do(gm, "set_sheet", ruleset="skirmish", craft="caravel")
    room.do(gm, "end_scene")
    room.answer(gm)
    room.do(gm, "open_battle", ruleset="skirmish")
    assert room.view(ann)["game"]["ours"][OURS]["design"]["speed"] == 50
    assert room.view(ann)["scene"] == 3


def test_two_changes_to_a_sheet_both_count():
    room, gm, ann, _ = at_a_meeting()
    for changes in ({"speed": 80}, {"maneuverability": 1}):
        room.do(gm, "set_sheet", ruleset="skirmish", craft="caravel", changes=changes)
    room.do(gm, "open_battle", ruleset="skirmish")
    design = room.view(ann)["game"]["ours"][OURS]["design"]
    assert (design["speed"], design["maneuverability"]) == (80, 1)


def test_a_sheet_must_be_one_that_can_be_built():
    room, gm, *_ = at_a_meeting()
    with pytest.raises(Malformed, match="speed"):
        room.do(gm, "set_sheet", ruleset="skirmish", craft="cog", sheet={"maneuverability": 2})
    with pytest.raises(Malformed, match="canoe, skiff, cog, caravel, carrack"):
        room.do(gm, "set_sheet", ruleset="wsim", craft="galleon")
    overweight = {"tons": 20, "armor": {"bow": {"iron": 900}}}
    with pytest.raises(Illegal):
        room.do(gm, "set_sheet", ruleset="scalawag", craft="cog", sheet=overweight)
