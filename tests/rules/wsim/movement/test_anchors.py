"""Dropping anchor, weighing, cutting the cable, and pivoting on springs."""

import pytest

from tests.support.games.wsim import (
    NE,
    NW,
    SE,
    SW,
    Battle,
    N,
    fire,
    grappled,
    load,
    of_kind,
    refused,
    ship,
)


def at_anchor(*others):
    """With an enemy two hexes to starboard, at anchor too. Under way, `a`'s number would be 3."""
    return Battle(
        ship("a", anchored=True), ship("x", (2, 0), anchored=True), *others, anchoring=True
    )


def test_a_ship_can_anchor_only_where_the_scenario_allows():
    with refused("anchors", "too deep"):
        Battle(ship("a")).seal("blue", "plot", plots={}, anchor={"a": "drop"})


@pytest.mark.parametrize(("anchored", "order"), [(True, "drop"), (False, "weigh"), (False, "cut")])
def test_an_order_that_does_not_suit_the_anchor_is_refused(anchored, order):
    battle = Battle(ship("a", anchored=anchored), anchoring=True)
    with refused("anchors"):
        battle.seal("blue", "plot", plots={}, anchor={"a": order})


def test_an_anchor_holds_from_the_turn_after_it_is_let_go():
    battle = Battle(ship("a", (0, 2)), ship("x", (2, 0), anchored=True), anchoring=True)
    battle.move({"a": "2"}, anchor={"a": "drop"})
    assert (battle.at("a"), battle.odds().number.total) == (((0, 0), N), 3)
    battle.act()
    with refused("anchors"):
        battle.course("1")
    battle.move()
    assert battle.odds().number.total == 4


def test_an_anchor_order_is_secret_until_the_move():
    cutting, staying = at_anchor(), at_anchor()
    cutting.seal("blue", "plot", plots={}, anchor={"a": "cut"})
    staying.seal("blue", "plot", plots={})
    assert cutting.view("red") == staying.view("red")


def test_a_ship_at_anchor_does_not_drift_and_nor_does_one_made_fast_to_her():
    battle = grappled(ship("a", anchored=True), velocity=3)
    battle.act()
    battle.turn()
    battle.turn()
    assert (battle.at("a"), battle.at("x")) == (((0, 0), N), ((1, 0), N))


def test_weighing_takes_two_turns_without_firing_or_moving():
    battle = at_anchor()
    battle.move(anchor={"a": "weigh"})
    with refused("anchors"):
        battle.odds()
    battle.act()

    for plot in ("1", "L"):
        with refused("anchors"):
            battle.course(plot)
    battle.move()
    with refused("anchors"):
        battle.odds()
    battle.act()

    assert battle.at("a") == ((0, 0), N)
    battle.move({"a": "1"})
    assert (battle.at("a"), battle.odds().number.total) == (((0, -1), N), 3)


def test_nothing_is_loaded_while_she_weighs():
    battle = at_anchor()
    battle.turn(orders={"a": {"fire": {"port": {"target": "sea"}, "starboard": {"target": "sea"}}}})
    events = battle.turn(anchor={"a": "weigh"}) + battle.turn()
    assert of_kind("loaded", events) == []
    assert len(of_kind("loaded", battle.turn())) == 1


def test_cutting_the_cable_frees_her_next_turn_and_for_good():
    battle = at_anchor()
    with refused("anchors"):
        battle.seal("blue", "plot", plots={"a": "1"}, anchor={"a": "cut"})
    battle.move(anchor={"a": "cut"})
    assert battle.odds().number.total == 4
    battle.act()
    battle.turn({"a": "1"})
    assert battle.at("a") == ((0, -1), N)
    with refused("anchors", "cut her cable"):
        battle.seal("blue", "plot", plots={}, anchor={"a": "drop"})


def test_a_ship_that_has_weighed_may_anchor_again():
    battle = at_anchor()
    battle.turn(anchor={"a": "weigh"})
    battle.turn()
    assert battle.view().choices["a"].anchor == ["drop"]


@pytest.mark.parametrize(
    ("plot", "bow", "heading"),
    [
        ("L", (0, 0), NW),
        ("LL", (0, 0), SW),
        ("R", (0, 0), NE),
        ("RR", (0, 0), SE),
        ("SL", (-1, 1), NW),
        ("SLL", (-1, 2), SW),
        ("SR", (1, 0), NE),
        ("SRR", (1, 1), SE),
    ],
)
def test_on_springs_she_pivots_on_bow_or_stern_whatever_her_turning(plot, bow, heading):
    battle = Battle(ship("a", anchored=True, turning=1), wind=SW)
    battle.move({"a": plot})
    assert battle.at("a") == (bow, heading)


@pytest.mark.parametrize("plot", ["LLL", "SRRR", "LR", "LSL", "SSL"])
def test_a_pivot_goes_one_way_on_one_end_and_no_further_than_120_degrees(plot):
    with refused("springs"):
        at_anchor().course(plot)


def test_only_a_ship_at_anchor_pivots_on_her_stern():
    with refused("springs"):
        Battle(ship("a")).course("SL")


def test_she_cannot_pivot_as_she_begins_to_weigh():
    with refused("springs"):
        at_anchor().seal("blue", "plot", plots={"a": "L"}, anchor={"a": "weigh"})


def test_she_cannot_pivot_while_fouled_or_grappled():
    fouled, held = at_anchor(ship("b", (-1, 0))), grappled(ship("a", anchored=True))
    fouled.foul("a", "b")
    held.act()
    for battle, rule in ((fouled, "fouling"), (held, "grappling")):
        with refused(rule):
            battle.course("L")


@pytest.mark.parametrize("orders", [fire("sea"), {"load": load("round")}])
def test_she_neither_fires_nor_loads_in_the_turn_that_she_pivots(orders):
    battle = at_anchor()
    battle.move({"a": "R"})
    with refused("springs"):
        battle.seal("blue", "act", orders={"a": orders})
    battle.act()
    assert of_kind("discharged", battle.turn(orders={"a": fire("sea")}))


@pytest.mark.parametrize("plot", ["R", "SL", "SLL"])
def test_a_pivot_can_collide(plot):
    battle = at_anchor(ship("b", (-1, 1)))
    battle.move({"a": plot}, dice=[3])
    assert (battle.at("a"), battle["a"].fouled) == (((0, 0), N), ["b"])
