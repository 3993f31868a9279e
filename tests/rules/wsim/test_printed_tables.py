"""The source is a sheet of tables, so each printed cell is played as a turn of a battle.

The wind's changes and the doubling under full sail are played in their own files.
"""

import pytest

from rules.core.refusals import Illegal
from rules.wsim.model.ship import Prisoners
from rules.wsim.model.tables import Hits
from tests.support.games.wsim import (
    NE,
    NW,
    SE,
    SW,
    Battle,
    N,
    S,
    abeam,
    board,
    defend,
    engaged,
    fire,
    grappled,
    of_kind,
    parties,
    refused,
    ship,
)
from tests.support.games.wsim_printed import hits_in, numbers, printed

FACES = range(1, 7)
QUALITIES = ("elite", "crack", "average", "green", "poor")
MODIFIERS = (
    *QUALITIES,
    *("section_lost", "initial", "rake", "captured"),
    *("grape", "chain", "double", "round"),
    "anchored",
)
DETERMINATION = {
    int(guns.split("-")[0]): numbers(row) for guns, *row in printed("hit_determination")
}
LARGE_BUILD = {"hull": 40, "guns": 20, "crew": [20], "rigging": [20]}


def band(cell):
    """Return the numbers of a heading such as `1-3`."""
    lowest, highest = numbers(cell.split("-"))
    return range(lowest, highest + 1)


def number_fired(battle, dice):
    (fired,) = of_kind("fired", battle.act({"a": fire(aim="rigging")}, dice))
    return fired.number


def after_the_initial_broadside(battle):
    battle["a"].batteries["starboard"].initial = False
    return battle


@pytest.mark.parametrize("guns", DETERMINATION)
def test_each_range_gives_its_printed_number(guns):
    for hexes, column in enumerate([0, 1, 2, 3, 4, 4, 5, 5, 5, 5], 1):
        expected = DETERMINATION[guns][column]
        battle = after_the_initial_broadside(abeam(hexes, guns=guns))
        assert number_fired(battle, [1] if expected >= 0 else []) == expected


@pytest.mark.parametrize("guns", DETERMINATION)
@pytest.mark.parametrize("modifier", MODIFIERS)
def test_each_modifier_adds_its_printed_figure(guns, modifier):
    battle = engaged(
        ship(
            "a",
            guns=guns,
            quality=modifier if modifier in QUALITIES else "average",
            anchored=modifier == "anchored",
        ),
        ship("x", (1, -1), SW) if modifier == "rake" else ship("x", (1, 0)),
        ship("d", (-15, 7)),
        shot=modifier if modifier in ("grape", "chain", "double") else "round",
    )
    battle["a"].batteries["starboard"].initial = modifier == "initial"
    if modifier == "section_lost":
        battle["a"].crew[0] = 0
    if modifier == "captured":
        battle["a"].prisoners = Prisoners("red", "a", [1])

    at_one_hex, *_ = row = DETERMINATION[guns]
    expected = at_one_hex + row[6 + MODIFIERS.index(modifier)]
    needs_a_die = expected >= 0 and modifier != "grape"
    assert number_fired(battle, [1] if needs_a_die else []) == expected


# Thirteen guns have 5, 4, 3, 2 and 1 at one to five hexes, with +3 if elite and -1 if green.
RANGE_AND_CREW_BY_TABLE = {
    0: (5, "green"),
    **{table: (6 - table, "average") for table in range(1, 6)},
    **{table: (9 - table, "elite") for table in range(6, 9)},
}


@pytest.mark.parametrize("table", RANGE_AND_CREW_BY_TABLE)
@pytest.mark.parametrize("aim", ["hull", "rigging"])
def test_each_cell_of_the_hit_tables_is_marked_on_the_targets_sheet(table, aim):
    hexes, quality = RANGE_AND_CREW_BY_TABLE[table]
    for die, *cells in printed("hit_tables"):
        battle = engaged(ship("a", guns=13, quality=quality), ship("x", (hexes, 0), **LARGE_BUILD))
        after_the_initial_broadside(battle).act({"a": fire(aim=aim)}, [int(die)])

        target = battle["x"]
        lost = Hits(
            hull=40 - target.hull,
            guns=20 - target.batteries["port"].guns,
            crew=20 - sum(target.crew),
            rigging=20 - sum(target.rigging),
        )
        assert lost == hits_in(cells[2 * table + (aim == "rigging")])


def test_at_six_hexes_only_the_rigging_may_be_aimed_at():
    assert of_kind("fired", abeam(5).act({"a": fire(aim="hull")}, [1]))
    with refused("aim"):
        abeam(6).act({"a": fire(aim="hull")})


@pytest.mark.parametrize(("name", "reach"), printed("ranges"))
def test_each_kind_of_shot_carries_its_printed_range_and_no_further(name, reach):
    shot, guns = ("round", 0) if name == "carronade" else (name, 13)

    def firing_at(hexes):
        battle = Battle(
            ship("a", guns=guns, carronades=13),
            ship("x", (hexes, 0)),
            velocity=0,
            action_range=20,
        )
        battle.move(shot={"a": {"starboard": shot}})
        return battle.act({"a": fire(aim="rigging")}, [] if shot == "grape" else [1])

    assert of_kind("fired", firing_at(int(reach)))
    with pytest.raises(Illegal, match=r"carr(y|ies) only|field of fire"):
        firing_at(int(reach) + 1)


@pytest.mark.parametrize("column", range(9))
def test_each_cell_of_the_melee_table_kills_its_printed_squares(column):
    """Two elite squares to a column beat these defenders in one round, and take the rest alive."""
    squares = 2 * (column + 1)
    defenders = min(5, squares + 1)
    for faces, *kills in printed("melee")[1:]:
        for die in band(faces):
            battle = grappled(
                ship("a", crew=[squares, 1], quality="elite"),
                ship("x", (1, 0), crew=[defenders], quality="poor"),
            )
            battle.act({"a": parties(board("x")), "x": parties(defend())}, [die, 6])
            assert sum(battle["x"].prisoners.crew) == defenders - int(kills[column])


SUCCEEDS = {action: band(faces) for action, faces in printed("attempts")}


def collided(dice):
    """Return a battle in which `a` has sailed into the side of `x`."""
    battle = Battle(ship("a", (-1, 1), NE), ship("x", (1, -1), NW))
    battle.move({"a": "2"}, dice)
    return battle


@pytest.mark.parametrize("die", FACES)
def test_a_collision_fouls_on_the_printed_faces(die):
    assert bool(collided([die])["a"].fouled) == (die in SUCCEEDS["foul"])


@pytest.mark.parametrize("die", FACES)
def test_a_foul_is_cleared_on_the_printed_faces(die):
    battle = collided([1])
    battle.act(dice=[die, 6])
    assert (not battle["a"].fouled) == (die in SUCCEEDS["unfoul"])


@pytest.mark.parametrize("die", FACES)
def test_a_grapple_holds_on_the_printed_faces(die):
    battle = Battle(ship("a"), ship("x", (1, 0)), velocity=0)
    battle.plot()
    battle.grapple({"a": {"x": "grapple"}, "x": {"a": "hold"}}, [die])
    assert bool(battle["a"].grapples) == (die in SUCCEEDS["grapple"])


@pytest.mark.parametrize("die", FACES)
def test_a_grapple_is_cut_on_the_printed_faces(die):
    battle = Battle(ship("a"), ship("x", (1, 0)), velocity=0)
    battle.plot()
    battle.grapple({"a": {"x": "grapple"}, "x": {"a": "cut"}}, [1, die])
    assert (not battle["a"].grapples) == (die in SUCCEEDS["ungrapple"])


# With the wind toward the north, these are attitudes A to D and their speeds under battle sail 4.
ATTITUDES = ((NE, 4), (N, 3), (SE, 1), (S, 0))


@pytest.mark.parametrize("row", printed("wind_effects"), ids=lambda row: row[1])
@pytest.mark.parametrize("ship_class", [1, 2, 3, 4])
def test_each_wind_effect_changes_how_far_she_sails(row, ship_class):
    velocity, _, *effects = row
    of_her_class = numbers(effects[4 * (ship_class - 1) : 4 * ship_class])
    for (heading, speed), effect in zip(ATTITUDES, of_her_class, strict=True):
        hexes = max(0, speed + effect)
        battle = Battle(ship("a", heading=heading, ship_class=ship_class), velocity=int(velocity))
        with pytest.raises(Illegal, match="point"):
            battle.move({"a": str(hexes + 1)})

        start = battle["a"].position.bow
        battle.move({"a": str(hexes)})
        assert battle["a"].position.bow.distance(start) == hexes


def test_a_becalmed_ship_may_not_move():
    with refused("calm"):
        Battle(ship("a"), velocity=0).move({"a": "1"})
