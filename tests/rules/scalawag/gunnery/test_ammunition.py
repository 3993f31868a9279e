"""A ship that cannot fire for want of ammunition is told so, and where to find more."""

import pytest

from rules.core.hexes import Hex
from rules.scalawag.game import SCALAWAG
from tests.support.games.scalawag import DESTROYER, abeam, command, weapon

ISLAND = Hex(0, 2)
OUT = "Ajax is out of ammunition."
REMEDY = f"End a move on the supply island at {ISLAND.label} to take on more."


def emptied(phase, hexes=2, left=None, conditions=None, **figures):
    conditions = {"terrain": {ISLAND: "S"}} | (conditions or {})
    game = abeam(hexes, phase=phase, conditions=conditions, **figures)
    game.overrule("damage", "a", **{"round": 0, "grape": 0, "chain": 0} | (left or {}))
    return game


def asked(game):
    return SCALAWAG.prompt(game.view(), game.actor()).text


def test_the_prompt_and_the_advice_name_the_cause_and_the_nearest_supply_island():
    game = emptied("combat")
    assert asked(game) == f"{OUT} {REMEDY}"
    assert SCALAWAG.explain(game.view(), game.actor(), command("fire")).startswith(OUT)


def test_a_move_s_preview_says_so_unless_the_move_supplies_her():
    game = emptied("movement")
    assert game.preview("move", ship="a", steps="F").out_of_shot == f"{OUT} {REMEDY}"
    assert game.preview("move", ship="a", steps="BB").out_of_shot == ""


def test_no_island_is_named_to_a_ship_that_cannot_use_it():
    assert asked(emptied("combat", tons=DESTROYER)) == OUT
    assert asked(emptied("combat", left={"rudder": 0}, heading=1)) == OUT
    assert asked(emptied("combat", conditions={"round_limit": 1})) == OUT


def test_shot_that_falls_short_is_told_from_a_target_out_of_range():
    """A 42 lb cannon carries 3 hexes with round shot, and 5 with chain."""
    gun = {"weapons": [weapon(kind="cannon", pounds=42)], "tons": 100, "left": {"round": 5}}
    game = emptied("combat", 5, **gun)
    assert asked(game) == "Ajax is out of chain shot, and nothing else would reach from there."
    assert game.view().batteries["a"][0].barred == "She has no shot left that would reach."
    assert asked(emptied("combat", 6, **gun)) == "Nothing bears."


def test_unlimited_ammunition_never_runs_out():
    assert emptied("combat", conditions={"unlimited_ammunition": True}).view().out_of_shot == {}


@pytest.mark.parametrize("outsider", ["red", "spectators"])
def test_it_is_a_secret(outsider):
    assert emptied("combat").sent_to(outsider, []) == emptied("combat", left={"round": 1}).sent_to(
        outsider, []
    )
