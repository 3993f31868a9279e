"""The figures that the shipyard shows for a design."""

import msgspec
import pytest

from rules.scalawag.model.design import Design
from rules.scalawag.shipyard.catalogue import catalogue
from rules.scalawag.shipyard.survey import Budget, Health, survey
from tests.support.server import ROOT

PRIDE = msgspec.json.decode((ROOT / "docs/examples/design.json").read_bytes(), type=Design)


def armed(tons, weapon, pounds, ammo):
    weapons = [{"mount": "port", "weapon": weapon, "pounds": pounds, "ammo": ammo}]
    return survey(msgspec.convert({"tons": tons, "weapons": weapons}, Design))


def test_the_sources_ship_comes_to_the_sources_figures():
    found = survey(PRIDE)

    assert (found.ship_class, found.faults) == ("corvette", [])
    assert found.budgets == {
        "armor": Budget(96, 100),
        "bow": Budget(0, 0),
        "port": Budget(9, 9),
        "starboard": Budget(9, 9),
    }
    assert found.health["bridge"] == Health(19, 19 + 25 + 2)
    assert found.speeds == {"cruising": 7, "full_steam": 11, "flanking": 15}
    assert found.magazine == {"round": 20, "grape": 10, "chain": 0}


def test_a_cruiser_pays_to_turn_and_is_barred_from_islands():
    found = survey(Design(tons=50))

    assert found.turn == 1
    assert found.entering == {"water": 1, "rocks": 2, "island": None, "supply": 1}


def test_firepower_is_damage_times_the_chance_in_each_band():
    """At rest she needs 3, 5 and 7, which 2d6 makes in 35, 30 and 21 ways."""
    firepower = armed(45, "long_nine", 9, "round").firepower
    bands = [30 * ways / 36 for ways in (35, 30, 21) for _ in range(7)]

    assert firepower["port"] == pytest.approx(bands, abs=0.005)
    assert firepower["bow"] == firepower["starboard"] == []


def test_ammunition_that_does_not_suit_is_a_fault_and_does_no_damage():
    found = armed(155, "paixhans", 42, "grape")

    assert [fault.rule.id for fault in found.faults] == ["ammunition"]
    assert found.firepower["port"] == []


def test_the_catalogue_offers_every_tonnage_and_only_ammunition_that_suits():
    offered = catalogue()
    long_nines = [model for model in offered.models if model.weapon == "long_nine"]

    assert sum(map(len, offered.tonnages.values())) == 19
    assert [model.pounds for model in long_nines] == [6, 8, 9]
    assert all(list(model.ranges) == ["round", "grape"] for model in long_nines)
