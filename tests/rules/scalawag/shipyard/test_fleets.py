"""Which fleets a captain may bring."""

import pytest

from rules.core.refusals import Malformed
from rules.core.structs import parse
from rules.scalawag.game import SCALAWAG
from rules.scalawag.model.design import Design
from rules.scalawag.model.enums import ShipClass
from tests.support.games.scalawag import JHONNYS, Fight, command, design, refused, weapon


def built(**fields):
    return parse(design(**fields), Design)


def test_one_refusal_names_every_fault_of_every_ship_and_of_the_fleet():
    guns = [weapon("bow"), *[weapon("port", ammo="chain")] * 4, *[weapon()] * 5]
    greedy = design(name="Greedy", armor={"bow": {"wood": 101}}, weapons=guns)
    heavy = design(50, name="Heavy", armor={"bow": {"wood": 115}})
    game = Fight(phase="fleets", start={"classes": ["corvette"]})

    with refused("armor") as caught:
        game.bring("blue", greedy, heavy)

    for fault in (
        "Greedy cannot be built. The armor costs 101, and her limit is 100.",
        "bow weapons cost 3 points, and she has 0",
        "port weapons cost 12 points, and she has 9",
        "starboard weapons cost 15 points, and she has 9",
        "cannot fire chain shot",
        "Heavy cannot be built. The armor costs 115",
        "Heavy is a cruiser",
        "95 tons, and the limit is 45",
    ):
        assert caught.value.reason.count(fault) == 1


def test_a_fleet_is_one_to_four_ships_within_the_limit():
    game = Fight(phase="fleets", tonnage_limit=100)

    assert game.preview("bring", "blue", captain="blue", ships=[design(25)] * 4).tons == 100
    with refused("fleets", "105 tons"):
        game.bring("blue", design(80), design(25))
    with refused("fleets", "at least one"):
        game.bring("blue")
    with pytest.raises(Malformed, match="ships"):
        game.bring("blue", *[design(20)] * 5)


def test_a_fleet_is_its_captain_s_to_bring_and_to_change_until_all_have():
    game = Fight(phase="fleets")
    with refused("command"):
        game.apply(command("bring", captain="red", ships=[JHONNYS]), "blue")
    with refused("initiative"):
        game.apply(command("skip"), "blue")

    game.bring("blue", JHONNYS)
    game.bring("blue", design(20), design(25))
    assert game.view("red").awaited == ["red"]
    game.bring("red", JHONNYS)

    assert [each.tons for each in game.state.ships.values()] == [20, 25, 45]
    with refused("initiative"):
        game.bring("blue", JHONNYS)


@pytest.mark.parametrize("limit", [20, 620])
@pytest.mark.parametrize("ship_class", ShipClass)
def test_the_default_fleet_is_legal_for_any_class_and_limit(ship_class, limit):
    game = Fight(phase="fleets", start={"classes": [ship_class]}, tonnage_limit=limit)
    for side in ("blue", "red"):
        game.apply(SCALAWAG.prompt(game.view(side), game.actor(side)).default, side)

    assert {each.hull.ship_class for each in game.state.ships.values()} == {ship_class}
