"""Designs and their budgets."""

import pytest

from rules.core.refusals import Malformed
from rules.core.structs import parse
from rules.scalawag.model.design import STOCK, Design
from rules.scalawag.model.tables import HULLS, ORDNANCE
from rules.scalawag.shipyard.budgets import faults_in
from tests.support.games.scalawag import command, design, weapon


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


def test_stock_ships_keep_the_ids_and_classes_that_stored_tables_name():
    released = (
        "gnat stoat marten terrier jackdaw harrier bulldog badger bastion citadel mammoth leviathan"
    )
    tons = [20, 30, 45, 45, 50, 55, 60, 75, 80, 90, 100, 155]

    assert [STOCK[key].design.tons for key in released.split()] == tons
