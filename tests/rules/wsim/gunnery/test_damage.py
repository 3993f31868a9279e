"""Marking hits off a ship."""

import pytest

from rules.core.hexes import Hex
from rules.wsim.gunnery.damage import take_hits
from rules.wsim.model.position import Position
from rules.wsim.model.tables import Hits
from tests.support.games.wsim import SE, Battle, N, abeam, fire, of_kind, refused, ship

TO_PORT, TO_STARBOARD = Position(Hex(-2, 0), N), Position(Hex(2, 0), N)


def target(**build):
    return Battle(ship("a", **build))["a"]


def armament(hit):
    """Return her guns and carronades to port, and then to starboard."""
    return [(hit.batteries[s].guns, hit.batteries[s].carronades) for s in ("port", "starboard")]


@pytest.mark.parametrize(
    ("hits", "near", "far", "hull"),
    [
        (1, (2, 0), (2, 1), 12),
        (2, (1, 0), (2, 1), 12),
        (4, (0, 0), (2, 0), 12),
        (6, (0, 0), (0, 0), 12),
        (8, (0, 0), (0, 0), 10),
    ],
)
def test_gun_hits_take_near_carronades_and_guns_then_the_far_side_then_hull(hits, near, far, hull):
    for firer, expected in ((TO_PORT, [near, far]), (TO_STARBOARD, [far, near])):
        hit = target(guns=2, carronades=1)
        take_hits(hit, [(Hits(guns=hits), firer)])
        assert (armament(hit), hit.hull) == (expected, hull)


@pytest.mark.parametrize("bow", [(0, -2), (0, 3)])
@pytest.mark.parametrize("weaker", ["port", "starboard"])
def test_from_dead_ahead_or_astern_gun_hits_fall_on_the_side_with_more(bow, weaker):
    hit = target()
    hit.batteries[weaker].guns = 3
    take_hits(hit, [(Hits(guns=1), Position(Hex(*bow), N))])
    assert armament(hit) == [(3, 0), (3, 0)]


def test_the_nearer_side_follows_the_targets_heading():
    hit = Battle(ship("a", heading=SE))["a"]
    take_hits(hit, [(Hits(guns=1), Position(Hex(1, -3), SE))])
    assert armament(hit) == [(3, 0), (4, 0)]


def test_crew_and_rigging_are_lost_first_section_first():
    hit = target()
    take_hits(hit, [(Hits(crew=4, rigging=11), TO_PORT)])
    assert (hit.crew, hit.rigging) == ([0, 2, 3], [0, 0, 4, 5])


def test_surplus_crew_and_rigging_hits_are_lost():
    hit = target()
    take_hits(hit, [(Hits(crew=30, rigging=30), TO_PORT)])
    assert (hit.crew, hit.rigging, hit.hull) == ([0, 0, 0], [0, 0, 0, 0], 12)


def test_surplus_hull_hits_are_lost():
    hit = target()
    take_hits(hit, [(Hits(hull=30), TO_PORT)])
    assert (hit.hull, hit.crew, armament(hit)) == (0, [3, 3, 3], [(4, 0), (4, 0)])


def test_a_broadsides_damage_is_marked_off_for_all_to_see():
    battle = abeam(2)
    battle.act({"a": fire()}, dice=[3])  # H-G-C
    hit = battle.view("spectators").sea.ships["x"]
    assert (hit.hull, hit.crew, armament(hit)) == (11, [2, 3, 3], [(3, 0), (4, 0)])


def test_all_fire_is_rolled_before_any_is_applied():
    battle = abeam(2)
    events = battle.act({"a": fire(), "x": fire("a", side="port")}, dice=[6, 6])  # 2H-2G
    assert [fired.number for fired in of_kind("fired", events)] == [3, 3]
    assert (armament(battle["a"]), armament(battle["x"])) == ([(4, 0), (2, 0)], [(2, 0), (4, 0)])


def test_a_ship_with_no_crew_neither_moves_nor_fights():
    battle = Battle(ship("a"), ship("b", (-5, 0)), ship("x", (2, 0)))
    battle["a"].crew = [0, 0, 1]
    battle.turn(orders={"x": fire("a", side="port")}, dice=[3])  # H-G-C
    assert battle.view().awaited == ["b", "x"]
    with refused("command"):
        battle.course("1")
    battle.move()
    with refused("command"):
        battle.odds()


@pytest.mark.parametrize("other", [TO_PORT, Position(Hex(0, 3), N)])
def test_the_side_with_more_is_judged_before_any_of_the_turns_hits_are_marked(other):
    broadsides = [(Hits(guns=1), Position(Hex(0, -2), N)), (Hits(guns=2), other)]
    for in_order in (broadsides, broadsides[::-1]):
        hit = target()
        take_hits(hit, in_order)
        assert armament(hit) == [(1, 0), (4, 0)]
