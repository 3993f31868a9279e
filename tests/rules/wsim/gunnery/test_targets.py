"""Fields of fire, range, the closest ship, and what blocks a broadside."""

import pytest

from rules.core.hexes import Hex
from rules.wsim.gunnery.targets import bearing, rakes
from rules.wsim.model.enums import Standing
from rules.wsim.model.position import Position
from tests.support.games.wsim import (
    NE,
    NW,
    SE,
    SW,
    N,
    S,
    abeam,
    engaged,
    fire,
    of_kind,
    refused,
    ship,
)

FIRER = Position(Hex(0, 0), N)


def offered(battle, side="starboard"):
    return {mark.target for mark in battle.view().choices["a"].gunnery[side].marks}


def test_each_field_is_the_seventy_five_hexes_of_the_rules():
    around = [(q, r) for q in range(-15, 16) for r in range(-15, 16)]
    starboard = {(q, r) for q, r in around if 1 <= q <= 10 and -q <= r <= 1}
    port = {(q, r) for q, r in around if -10 <= q <= -1 and 0 <= r <= 1 - q}

    fields = {
        side: [(q, r) for q, first, last in columns for r in range(first, last + 1)]
        for side, columns in abeam(2).view().fields.items()
    }
    assert (set(fields["starboard"]), set(fields["port"])) == (starboard, port)
    assert (len(fields["starboard"]), len(fields["port"])) == (75, 75)


@pytest.mark.parametrize(
    ("bow", "heading", "side"),
    [
        ((3, 0), N, "starboard"),
        ((-3, 1), N, "port"),
        ((3, -4), N, "starboard"),  # By her stern alone.
        ((3, 1), N, "starboard"),  # By her bow alone.
        ((3, -5), N, None),
        ((3, 2), N, None),
        ((11, 0), SE, "starboard"),
        ((11, 0), NW, None),
        ((0, -2), N, None),
        ((0, 2), N, None),
    ],
)
def test_a_ship_is_in_a_field_if_either_of_her_hexes_is(bow, heading, side):
    assert bearing(FIRER, Position(Hex(*bow), heading)) == side


@pytest.mark.parametrize(
    ("bow", "heading", "hexes"),
    [((0, -3), S, 3), ((0, -3), N, 2), ((0, 4), N, 3), ((0, 4), S, 2), ((4, 1), SE, 3)],
)
def test_range_is_between_the_nearest_hexes(bow, heading, hexes):
    assert FIRER.range_to(Position(Hex(*bow), heading)) == hexes


@pytest.mark.parametrize(
    ("bow", "heading", "raked"),
    [
        ((3, 0), SE, True),
        ((2, 0), NW, True),
        ((2, -2), NE, True),
        ((1, -1), SW, True),
        ((2, 0), SE, False),  # The firer's stern is in her field.
        ((2, 0), N, False),
        ((0, -3), N, False),  # Neither bears on the other.
    ],
)
def test_a_rake_is_a_shot_that_the_target_cannot_return(bow, heading, raked):
    assert rakes(FIRER, Position(Hex(*bow), heading)) is raked


def test_a_broadside_cannot_fire_outside_its_field():
    with refused("field-of-fire", "Xebec is not in Ajax's port"):
        abeam(2).odds(side="port")


def test_only_the_closest_enemy_may_be_fired_at():
    battle = engaged(ship("a"), ship("x", (4, 0)), ship("y", (3, -3)))
    assert offered(battle) == {"y"}
    with refused("closest-ship", "Yarmouth is closer"):
        battle.odds("x")


@pytest.mark.parametrize("target", ["x", "y"])
def test_on_a_tie_the_firer_chooses(target):
    battle = engaged(ship("a"), ship("x", (3, 0)), ship("y", (3, -3)))
    assert offered(battle) == {"x", "y"}
    battle.act({"a": fire(target)}, dice=[4])
    assert {each for each in "xy" if battle[each].hull < 12} == {target}


def test_a_closer_friend_anywhere_in_the_field_blocks_it():
    battle = engaged(ship("a"), ship("b", (3, -4)), ship("x", (4, 1)))
    assert offered(battle) == set()
    assert "Bellona" in battle.view().choices["a"].gunnery["starboard"].bar.reason
    with refused("closest-ship", "Bellona is closer"):
        battle.odds()


@pytest.mark.parametrize("standing", [Standing.STRUCK, Standing.SURRENDERED])
def test_a_closer_ship_that_has_surrendered_blocks_and_cannot_be_fired_on(standing):
    battle = engaged(ship("a"), ship("x", (4, 0)), ship("y", (2, -2)))
    battle["y"].standing = standing
    with refused("closest-ship", "Yarmouth is closer"):
        battle.odds("x")
    with refused("striking"):
        battle.odds("y")


def test_closer_land_anywhere_in_the_field_blocks_it():
    battle = engaged(ship("a"), ship("x", (4, 1)), land=[(3, -3)])
    with refused("closest-ship", f"The shore at hex {Hex(3, -3).label}"):
        battle.odds()


@pytest.mark.parametrize("spot", [(4, -4), (5, -4), (-1, 0), (0, -2), (1, 2)])
def test_a_friend_or_land_that_is_no_closer_or_out_of_the_field_blocks_nothing(spot):
    assert offered(engaged(ship("a"), ship("x", (4, 0)), ship("b", spot))) == {"x"}
    assert offered(engaged(ship("a"), ship("x", (4, 0)), land=[spot])) == {"x"}


def test_a_friend_cannot_be_fired_on():
    with refused("closest-ship", "friend"):
        engaged(ship("a"), ship("b", (2, 0)), ship("x", (-4, 0))).odds("b")


def test_both_sides_may_fire_in_one_turn():
    battle = engaged(ship("a"), ship("x", (2, 0)), ship("y", (-2, 0)))
    both = {"fire": {"starboard": {"target": "x"}, "port": {"target": "y"}}}
    assert len(of_kind("fired", battle.act({"a": both}, dice=[2, 2]))) == 2
    assert (battle["x"].hull, battle["y"].hull) == (10, 10)
