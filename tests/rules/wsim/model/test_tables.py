"""Every data table, cell by cell, against figures transcribed from the source and the rules."""

import pytest

from rules.wsim.catalogue import CATALOGUE
from rules.wsim.gunnery.hits import CARRONADE_RANGE
from rules.wsim.model import tables
from rules.wsim.model.tables import hit_row
from tests.support.games.wsim_printed import hits_in, numbers, printed


@pytest.mark.parametrize("guns", [*range(1, 15), 40])
def test_the_hit_determination_table_is_as_printed(guns):
    _, *cells = printed("hit_determination")[min((guns - 1) // 3, 4)]
    cells, row = numbers(cells), hit_row(guns)
    columns = [0, 1, 2, 3, 4, 4, 5, 5, 5, 5]

    assert row.by_range == {hexes: cells[column] for hexes, column in enumerate(columns, 1)}
    assert [
        *(row.by_crew[crew] for crew in ("elite", "crack", "average", "green", "poor")),
        *(row.section_lost, row.initial, row.rake, row.captured),
        *(row.by_ammo[shot] for shot in ("grape", "chain", "double", "round")),
        row.anchored,
    ] == cells[6:]


def test_the_hit_tables_are_as_printed():
    cells = {
        (column // 2, ("hull", "rigging")[column % 2], int(die)): cell
        for die, *row in printed("hit_tables")
        for column, cell in enumerate(row)
    }
    codes = {
        (int(r["table"]), r["aim"], int(r["die"])): r["cell"] for r in tables.rows("hit_tables")
    }
    hits = {key: hits_in(cell) for key, cell in cells.items()}

    assert len(cells) == 9 * 2 * 6
    assert codes == cells
    assert hits == tables.HIT_TABLES


def test_the_melee_table_is_as_printed():
    strengths, *by_die = printed("melee")
    rows = tables.rows("melee")
    assert [column.replace("+", "-") for column in rows[0]] == ["die", *strengths]
    assert [list(row.values()) for row in rows] == by_die


def test_the_wind_effects_on_classes_one_to_four_are_as_printed():
    expected = {
        (int(velocity), column // 4 + 1, "ABCD"[column % 4]): int(cell)
        for velocity, _, *row in printed("wind_effects")
        for column, cell in enumerate(row)
    }
    assert {key: cell for key, cell in tables.WIND_EFFECTS.items() if key[1] != 5} == expected


def test_the_winds_are_named_as_printed():
    for velocity, name, *_ in printed("wind_effects"):
        assert tables.WIND_NAMES[int(velocity)] == name.replace("_", " ")


@pytest.mark.parametrize(
    ("velocity", "effects"),
    [
        (1, [-2, -1, 0, 0]),
        (2, [-1, 0, 0, 0]),
        (3, [0, 0, 0, 0]),
        (4, [-2, -2, -1, 0]),
        (5, [-3, -2, -2, 0]),
        (6, [-3, -3, -2, 0]),
    ],
)
def test_the_wind_effects_on_class_five_are_those_of_the_full_game(velocity, effects):
    assert [tables.WIND_EFFECTS[velocity, 5, lie] for lie in "ABCD"] == effects


def test_the_ranges_of_shot_and_carronades_are_as_printed():
    ranges = {name: int(hexes) for name, hexes in printed("ranges")}
    assert ranges == tables.AMMO_RANGE | {"carronade": CARRONADE_RANGE}


def test_only_double_shot_takes_two_turns_to_load():
    assert tables.TURNS_TO_LOAD == {"round": 1, "chain": 1, "double": 2, "grape": 1}


def test_the_one_die_tables_are_as_printed():
    bands = {action: f"1-{most}" for action, most in tables.SUCCEEDS_UP_TO.items()}
    assert bands == dict(printed("attempts"))


def test_the_speeds_are_those_of_the_rules():
    speeds = {3: (3, 2, 1, 0), 4: (4, 3, 1, 0), 5: (5, 4, 2, 0), 6: (6, 5, 2, 0), 7: (7, 6, 2, 0)}
    expected = {(s, lie): row[n] for s, row in speeds.items() for n, lie in enumerate("ABCD")}
    assert expected == tables.SPEEDS


def test_heavy_weather_is_as_in_the_rules():
    gale = {(5, 1): -1, (5, 5): -1}
    storm = {(6, 1): -2, (6, 2): -1, (6, 3): -1, (6, 4): -2, (6, 5): -2}
    assert gale | storm == tables.HEAVY_WEATHER


def test_the_catalogue_has_twelve_types_and_nine_engagements():
    groups = [name.split("/")[0] for name in CATALOGUE]
    assert groups.count("type") == 12
    assert len(set(groups) - {"type"}) == 9


def test_a_ship_is_read_from_the_catalogue_with_every_figure_in_its_place():
    build = CATALOGUE["type/French 80"]
    assert (build.rate, build.ship_class, build.quality, build.points) == (80, 2, "average", 27)
    assert (build.battle_speed, build.full_speed, build.turning) == (3, 5, 2)
    assert (build.hull, build.guns, build.carronades) == (16, 11, 1)
    assert (build.crew, build.rigging) == ((6, 6, 5), (7, 7, 7))
