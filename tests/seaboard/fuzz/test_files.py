"""Any file is refused clearly, or can be used for all that its kind is used for."""

import msgspec
import pytest

from rules import registry
from rules.core.dice import KeyedDice, new_key
from rules.core.refusals import Refusal
from seaboard.library import files
from seaboard.library.outline import outline
from seaboard.tables.domain.state import Table
from seaboard.tables.domain.views import views_of
from seaboard.transfer import importer
from seaboard.transfer.dice_audit import audit_report, verify
from seaboard.transfer.reading import read_export
from tests.seaboard.fuzz import documents
from tests.seaboard.fuzz.runner import fuzzed, note, randoms, sometimes
from tests.seaboard.fuzz.table_checks import check_refusal, check_sound, refused_clearly_if_at_all
from tests.support.room import Room


def accepted(read, data):
    """Return what was read, or None if it was clearly refused."""
    if isinstance(data, bytes):
        note(data)
    try:
        return read(data)
    except Refusal as refusal:
        check_refusal(refusal)
        return None


def read_scenario(data):
    return files.scenario_from(files.read_document(data))


def read_design(data):
    return files.design_from(files.read_document(data))


def open_table(scenario):
    room = Room(scenario)
    room.join("Gwen", "gm")
    return room


@pytest.mark.parametrize("ruleset", registry.GAMES)
@fuzzed(12, 1000, rng=randoms)
def test_scenarios(ruleset, rng):
    if scenario := accepted(read_scenario, documents.scenario(rng, ruleset)):
        "".join(outline(scenario)).encode()
        with refused_clearly_if_at_all():
            editor = registry.GAMES[scenario.ruleset].editor
            msgspec.json.encode(editor.drawn(scenario, KeyedDice(new_key(1))))
        if room := accepted(open_table, scenario):
            check_sound(room)


@fuzzed(40, 4000, rng=randoms)
def test_designs(rng):
    if file := accepted(read_design, documents.design(rng)):
        shipyard, design = file
        msgspec.json.encode([design, shipyard.survey(design)])
        with refused_clearly_if_at_all():
            shipyard.check(design)
            "".join(shipyard.describe(design)).encode()


@fuzzed(40, 5000, rng=randoms)
def test_fleet_lists(rng):
    if fleet := accepted(files.fleet_list_from, documents.fleet_list(rng)):
        "".join(registry.describe_fleet_list(fleet)).encode()
        for ship in fleet.ships:
            assert msgspec.json.decode(msgspec.json.encode(ship), type=type(ship)) == ship


@pytest.mark.parametrize("ruleset", registry.GAMES)
@fuzzed(8, 600, rng=randoms)
def test_exports(ruleset, rng):
    file = accepted(read_export, documents.export(rng, ruleset))
    if not file:
        return

    with refused_clearly_if_at_all():
        for verdict in verify(file.scenes, file.logs):
            audit_report(verdict)
    if checked := accepted(importer.validate_import, file):
        check_sound(room_of(checked))


def room_of(checked):
    room = Room()
    room.table = Table(checked.room, checked.scene)
    room.encoded_views = views_of(room.table)
    room.change(lambda change: change.announce("The table is imported."))
    return room


@pytest.mark.parametrize("ruleset", registry.GAMES)
def test_scenarios_and_exports_are_sometimes_accepted(ruleset):
    def check_export(data):
        return importer.validate_import(read_export(data))

    assert sometimes(lambda rng: accepted(read_scenario, documents.scenario(rng, ruleset)))
    assert sometimes(lambda rng: accepted(check_export, documents.export(rng, ruleset)))


def test_designs_and_fleet_lists_are_sometimes_accepted():
    assert sometimes(lambda rng: accepted(read_design, documents.design(rng)))
    assert sometimes(lambda rng: accepted(files.fleet_list_from, documents.fleet_list(rng)))
