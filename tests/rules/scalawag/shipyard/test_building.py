"""Designs and their budgets, and the fleets that captains bring."""

import pytest

from rules.core.refusals import Malformed
from rules.core.structs import parse
from rules.scalawag.game import SCALAWAG
from rules.scalawag.model.design import Design
from rules.scalawag.model.enums import ShipClass
from rules.scalawag.model.tables import HULLS, ORDNANCE
from rules.scalawag.shipyard.budgets import faults_in
from tests.support.games.scalawag import JHONNYS, Seas, command, design, refused, ship, weapon


def built(**fields):
    return parse(design(**fields), Design)


def test_there_are_19_tonnages_and_corvettes_run_up_to_45():
    assert len(HULLS) == 19
    assert max(tons for tons, hull in HULLS.items() if hull.ship_class == "corvette") == 45


@pytest.mark.parametrize(
    ("material", "cost", "health"),
    [
        ("wood", 1, 1),
        ("ceramic", 5, 10),
        ("iron", 10, 25),
        ("compound", 25, 75),
        ("synthetic", 50, 175),
    ],
)
def test_each_layer_has_its_cost_and_adds_to_its_own_area(material, cost, health):
    armored = built(armor={"mast": {material: 2}})

    assert (armored.armor_spent, armored.health("mast")) == (2 * cost, 19 + 2 * health)
    assert armored.health("bridge") == 19


def test_armor_is_one_budget_for_all_areas():
    to_the_limit = {"bow": {"synthetic": 1}, "aft": {"compound": 2}}

    assert faults_in(built(armor=to_the_limit)) == []
    assert len(faults_in(built(armor=to_the_limit | {"mast": {"wood": 1}}))) == 1


@pytest.mark.parametrize(
    ("kind", "poundages", "ammunition"),
    [
        ("cannon", [6, 8, 9, 12, 18, 24, 32, 36, 42], ("round", "grape", "chain")),
        ("long_nine", [6, 8, 9], ("round", "grape")),
        ("carronade", [12, 18, 24], ("round", "chain")),
        ("paixhans", [32, 36, 42], ("round",)),
    ],
)
def test_each_weapon_has_its_poundages_and_ammunition(kind, poundages, ammunition):
    made = {each.pounds: each.ammo for each in ORDNANCE.values() if each.weapon == kind}

    assert made == dict.fromkeys(poundages, ammunition)


def test_one_refusal_names_every_fault_of_every_ship_and_of_the_fleet():
    guns = [weapon("bow"), *[weapon("port", ammo="chain")] * 4, *[weapon()] * 5]
    greedy = design(name="Greedy", armor={"bow": {"wood": 101}}, weapons=guns)
    heavy = design(50, name="Heavy", armor={"bow": {"wood": 115}})
    game = Seas(phase="fleets", start={"classes": ["corvette"]})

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


@pytest.mark.parametrize(
    ("pick", "saying"),
    [
        (design(44), "`tons` is one of 20, 25"),
        (design(10**30), "tons"),
        (design(armor={"keel": {"wood": 1}}), "keel"),
        (design(armor={"bow": {"wood": -5}}), "at least 0"),
        (design(armor={"bow": {"wood": 0.5}}), "whole number"),
        (design(weapons=[weapon(pounds=12)]), "one of 6, 8, 9"),
        (design(weapons=[weapon("aft")]), "mount"),
        (design(weapons=[weapon()] * 101), "weapons"),
        (design(name=""), "name"),
        (design(name=" \n"), "name"),
        (design(name="Two\nlines"), "name"),
        (design(skill=0), "skill"),
        (design(ruleset="wsim"), "ruleset"),
        ("flying-dutchman", "no stock ship"),
    ],
)
def test_an_absurd_design_is_refused_with_its_fault(pick, saying):
    with pytest.raises(Malformed, match=saying):
        command("bring", captain="blue", ships=[pick])


def test_a_fleet_is_one_to_four_ships_within_the_limit():
    game = Seas(phase="fleets", tonnage_limit=100)

    assert game.preview("bring", "blue", captain="blue", ships=[design(25)] * 4).tons == 100
    with refused("fleets", "105 tons"):
        game.bring("blue", design(80), design(25))
    with refused("fleets", "at least one"):
        game.bring("blue")
    with pytest.raises(Malformed, match="ships"):
        game.bring("blue", *[design(20)] * 5)


def test_a_fleet_is_its_captain_s_to_bring_and_to_change_until_all_have():
    game = Seas(phase="fleets")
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


def test_ships_are_set_out_apart_in_open_water_and_told_apart_by_name():
    game = Seas(ship("a", (-8, 4)), phase="fleets", tonnage_limit=80, terrain={(-6, 4): "#"})
    game.bring("blue", *[design(20, name="Ajax")] * 4)
    game.bring("red", design(20, name="Ajax"))
    ships = game.state.ships.values()

    assert len({each.hex for each in ships}) == len({each.name for each in ships}) == 7
    assert {game.state.board.terrain[each.hex] for each in ships} == {"water"}


@pytest.mark.parametrize("limit", [20, 620])
@pytest.mark.parametrize("ship_class", ShipClass)
def test_the_default_fleet_is_legal_for_any_class_and_limit(ship_class, limit):
    game = Seas(phase="fleets", start={"classes": [ship_class]}, tonnage_limit=limit)
    for side in ("blue", "red"):
        game.apply(SCALAWAG.prompt(game.view(side), game.actor(side)).default, side)

    assert {each.hull.ship_class for each in game.state.ships.values()} == {ship_class}
