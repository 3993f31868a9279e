"""The order of a turn, who may give orders, and what is asked of them."""

import pytest

from rules.core.audience import Actor
from rules.wsim.game import WSIM
from tests.support.games.wsim import NE, Battle, N, abeam, command, fire, load, refused, ship


def step(battle):
    view = battle.view()
    return view.turn, view.step, view.awaited


def duel(hexes=2, **conditions):
    return Battle(ship("a"), ship("x", (hexes, 0)), **conditions)


def test_each_step_waits_for_the_last_captain():
    battle = duel()
    assert step(battle) == (1, "plot", ["a", "x"])
    assert battle.seal("blue", "plot", plots={"a": "1"}) == []
    assert (step(battle), battle.at("a")) == ((1, "plot", ["x"]), ((0, 0), N))
    battle.seal("red", "plot", plots={"x": "1"})
    assert (step(battle), battle.at("a")) == ((1, "action", ["a", "x"]), ((0, -1), N))
    battle.seal("red", "act", orders={})
    assert step(battle) == (1, "action", ["a"])
    battle.seal("blue", "act", orders={})
    assert step(battle) == (2, "plot", ["a", "x"])


def test_a_sealed_plot_can_be_amended_until_the_last_captain_seals():
    battle = duel(5)
    battle.seal("blue", "plot", plots={"a": "3"})
    battle.seal("blue", "plot", plots={"a": "R1"})
    battle.seal("red", "plot", plots={"x": "0"})
    assert battle.at("a") == ((1, -1), NE)
    with refused("sequence"):
        battle.seal("blue", "plot", plots={"a": "3"})


def test_a_sealed_action_can_be_amended():
    battle = abeam(2)
    battle.seal("blue", "act", orders={"a": fire()})
    battle.seal("blue", "act", orders={"a": {"sail": "full"}})
    battle.seal("red", "act", orders={})
    assert (battle["x"].hull, battle["a"].sail) == (12, "full")


def test_orders_are_not_repeated_in_the_next_turn():
    battle = duel()
    battle.turn({"a": "1", "x": "1"}, {"a": fire()}, dice=[2])
    battle.turn()
    assert (battle.at("a"), battle["x"].hull) == (((0, -1), N), 10)


def test_a_sealed_plot_is_shown_only_to_its_own_side():
    battle = duel()
    battle.seal("blue", "plot", plots={"a": "2"})
    assert battle.view("blue").plotted["a"][-1].bow == (0, -2)
    assert battle.view("red").plotted == battle.view("spectators").plotted == {}


@pytest.mark.parametrize(("hexes", "after"), [(10, (1, "action")), (11, (2, "plot"))])
def test_the_action_step_is_skipped_with_no_enemy_within_ten_hexes(hexes, after):
    battle = duel(hexes)
    battle.move()
    assert step(battle)[:2] == after


def test_it_is_the_range_after_the_move_that_counts():
    battle = Battle(ship("a"), ship("x", (12, -6)))
    battle.move({"a": "R2"})
    assert step(battle)[:2] == (1, "action")


def test_load_and_sail_orders_ride_with_the_plot_when_the_step_is_skipped():
    battle = duel(11)
    battle.move(orders={"a": fire("sea", load=load("chain"), sail="full")})
    assert (battle.loaded("a"), battle["a"].sail) == ("chain", "full")


def test_the_action_step_is_not_skipped_because_no_load_would_reach():
    battle = duel(5)
    grape = {"port": "grape", "starboard": "grape"}
    battle.move(shot={"a": grape, "x": grape})
    assert step(battle) == (1, "action", ["a", "x"])


def test_a_turn_runs_from_fire_to_loading_and_sail_and_then_to_wind_and_unfouling():
    battle = duel(1, changing_wind=True)
    battle.turn()
    battle.foul("a", "x")
    events = battle.turn(orders={"a": fire(sail="full")}, dice=[2, 1, 6, 6])
    assert [(event.turn, event.__struct_config__.tag) for event in events] == [
        *((2, kind) for kind in ("moved", "drifted", "mustered", "mustered")),
        *((2, kind) for kind in ("fired", "loaded", "sail")),
        *((3, kind) for kind in ("wind", "unfouling")),
    ]


def test_two_captains_on_one_side_each_seal_their_own_ship():
    battle = Battle(ship("a"), ship("b", (3, 0)))
    first = Actor("blue", frozenset("a"))
    with refused("command"):
        battle.apply(first, command("plot", plots={"b": "1"}))
    battle.apply(first, command("plot", plots={"a": "1"}))
    assert battle.view().awaited == ["b", "z"]


@pytest.mark.parametrize(
    ("do", "fields", "rule"),
    [
        ("act", {"orders": {}}, "sequence"),
        ("plot", {"plots": {}, "orders": {"a": fire()}}, "sequence"),
        ("plot", {"plots": {"x": "1"}}, "command"),
        ("plot", {"plots": {"nobody": "1"}}, "command"),
        ("plot", {"plots": {}, "shot": {"x": {"port": "grape"}}}, "command"),
        ("plot", {"plots": {}, "unfoul": {"x": False}}, "command"),
        ("plot", {"plots": {}, "orders": {"x": {"sail": "full"}}}, "command"),
        ("plot", {"plots": {"a": "9"}}, "allowance"),
    ],
)
def test_the_preview_and_the_order_are_refused_alike_and_name_the_rule(do, fields, rule):
    with refused(rule, r"\(Rule: \w.+\)"):
        duel().preview(do, **fields)
    with refused(rule, r"\(Rule: \w.+\)"):
        duel().seal("blue", do, **fields)


def test_a_ship_that_does_not_exist_cannot_be_fired_on():
    with refused("field-of-fire", "no ship 'nobody'"):
        abeam(2).odds("nobody")


def test_the_default_orders_hold_the_course_short_of_land_and_fire_what_bears():
    battle = duel(land=[(0, -3)])
    blue = battle.actor("blue")
    assert WSIM.prompt(battle.view(), blue).default.plots == {"a": "2"}
    battle.move()
    default = WSIM.prompt(battle.view(), blue).default
    assert {side: f.target for side, f in default.orders["a"].fire.items()} == {"starboard": "x"}
    battle.apply(blue, default)
    assert WSIM.prompt(battle.view(), blue) is None
