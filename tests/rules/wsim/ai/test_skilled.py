"""Set positions for each of the skilled captain's skills, and the advice that goes with them."""

from itertools import pairwise
from random import Random

import pytest

from rules.core.audience import GM, Actor
from rules.core.contract import OUT_OF_TIME, Level, Result
from rules.core.dice import KeyedDice, new_key
from rules.core.hexes import ORIGIN, Hex
from rules.wsim.ai.routes import turns_to_reach
from rules.wsim.game import WSIM
from rules.wsim.gunnery.targets import rakes
from rules.wsim.model.enums import Sail, Standing
from rules.wsim.model.position import Position
from tests.support.games.wsim import (
    NE,
    NW,
    SE,
    Battle,
    N,
    S,
    abeam,
    command,
    engaged,
    fire,
    grappled,
    of_kind,
    ship,
)

DICE = KeyedDice(new_key(0))


def advise(battle, posts=None, level=Level.SKILLED):
    """Blue's order, what it would do and the reason. The preview refuses an illegal order."""
    view, actor = battle.view(), Actor("blue", frozenset(posts)) if posts else battle.actor("blue")
    order = WSIM.captain(view, actor, level, Random(0))
    why = WSIM.explain(view, actor, order) if level is Level.SKILLED else None
    return order, WSIM.preview(view, actor, order), why


def play(battle, turns):
    """Red does nothing."""
    events, last = [], battle.state.turn + turns
    while battle.state.turn < last and not battle.state.result:
        side = "blue" if battle.awaits("blue") else "red"
        order = advise(battle)[0]
        events += battle.apply(
            battle.actor(side), order if side == "blue" else type(order)({}), DICE
        )
    return events


def end_of(preview, ship_id="a"):
    return preview.plots[ship_id].track[-1]


def test_she_crosses_the_stern_of_a_ship_that_cannot_move():
    battle = Battle(ship("a", (-3, 5), NE), ship("x", (0, 0), N, anchored=True))
    _, preview, why = advise(battle)

    assert rakes(end_of(preview), battle["x"].position)
    assert why.startswith("Ajax crosses Xebec's stern, for a rake at ")


def test_she_does_not_stand_on_into_a_rake():
    battle = Battle(ship("a", (0, 0), N), ship("x", (0, -6), NE, anchored=True))
    enemy = battle["x"].position

    assert rakes(enemy, Position(Hex(0, -3), N))
    assert not rakes(enemy, end_of(advise(battle)[1]))


def test_she_saves_her_first_broadside_for_close_range_but_not_a_later_one():
    battle = engaged(ship("a"), ship("x", (6, 0)), velocity=3)
    order, _, why = advise(battle)
    assert battle.view().choices["a"].at_will
    assert not order.orders["a"].fire
    assert why == "Ajax saves her first starboard broadside for closer than 6 hexes."

    battle = engaged(ship("a", quality="crack"), ship("x", (6, 0)), velocity=3)
    battle["a"].batteries["starboard"].initial = False
    assert advise(battle)[0].orders["a"].fire


def test_she_holds_carronades_beyond_their_reach_even_if_the_first_broadside_is_no_better():
    # Chain shot aimed at the hull does less on table 8 than on table 7.
    ours = ship("a", guns=0, carronades=7, quality="elite")
    battle = engaged(ours, ship("x", (3, 0), crew=[2]), shot="chain", velocity=3)

    assert advise(battle)[0].orders["a"].fire == {}


def test_she_aims_at_the_hull_unless_the_rigging_is_the_weaker():
    order, _, why = advise(abeam(2))
    assert order.orders["a"].fire["starboard"].aim == "hull"
    assert why == "Ajax fires on Xebec at 2 hexes, for 1.8 hull hits on average."  # 11 in 6 faces.

    battle = engaged(ship("a"), ship("x", (2, 0), hull=40, guns=20, crew=[9, 9], rigging=[3, 3]))
    battle["x"].sail = Sail.FULL
    action = advise(battle)[0].orders["a"]
    assert (action.fire["starboard"].aim, action.load.shot) == ("rigging", "chain")


def test_she_loads_grape_when_it_would_clear_the_enemy_s_deck_unless_she_is_boarding():
    ships = ship("a", guns=13, quality="elite"), ship("x", (1, 0), hull=30, crew=[1, 1])
    at_anchor = engaged(*(each | {"anchored": True} for each in ships))
    assert advise(at_anchor)[0].orders["a"].load.shot == "grape"

    boarding = advise(grappled(*ships))[0].orders["a"]
    assert (boarding.parties[0].duty, boarding.load.shot) == ("offensive", "round")


def test_she_is_rid_of_shot_that_falls_short():
    action = advise(abeam(3, shot="double"))[0].orders["a"]

    assert (action.fire["starboard"].target, action.load.shot) == ("sea", "round")


@pytest.mark.parametrize(
    ("enemy", "intent", "saying"),
    [
        ({"crew": [1, 1, 1], "guns": 10}, "grapple", "Ajax grapples Xebec, since the melee"),
        ({"crew": [2, 2, 2], "hull": 2}, "cut", "Boarding would not pay"),
        ({"crew": [6, 6, 6]}, "cut", "Boarding would not pay"),
    ],
)
def test_she_grapples_only_when_a_melee_promises_more_than_her_guns(enemy, intent, saying):
    battle = Battle(ship("a"), ship("x", (1, 0), **enemy), velocity=0)
    battle.plot()
    order, _, why = advise(battle)

    assert order.grapples == {"a": {"x": intent}}
    assert why.startswith(saying)


def test_a_fleet_keeps_its_line_while_it_closes():
    line = [ship(name, (-3 * n, 3 * n), NE) for n, name in enumerate("dcba")]
    battle = Battle(*line, ship("x", (28, -28), anchored=True))
    assert advise(battle)[2].endswith("Of your other ships, 3 keep the line.")

    assert not of_kind("collided", play(battle, 3))
    bows = [battle[name].position.bow for name in "dcba"]
    assert bows[0].distance(ORIGIN) > 9
    assert [one.distance(other) for one, other in pairwise(bows)] == [3, 3, 3]


def test_she_finds_her_way_round_an_island():
    island = [(3, r) for r in range(-5, 3)]
    battle = Battle(ship("a", heading=NE), ship("x", (7, -3), anchored=True), land=island)

    assert of_kind("fired", play(battle, 8))


def test_a_place_dead_to_windward_is_reached_by_two_legs():
    # Four hexes on each of two headings at one a turn, and up to two turns to go about.
    assert 8 < turns_to_reach(Position(ORIGIN, SE), Hex(0, 4), (3, 4, 1, 0, 1, 4)) <= 10


def test_she_weighs_when_the_enemy_will_not_come_to_her():
    battle = Battle(ship("a", anchored=True), ship("x", (9, 0), anchored=True))

    assert advise(battle)[0].anchor == {"a": "weigh"}


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
@pytest.mark.parametrize("sealed", [None, "0", "2", "4", "1L1"])
def test_with_some_of_a_side_s_posts_she_keeps_clear_of_a_teammate(level, sealed):
    battle = Battle(ship("a", (0, 0), NE), ship("b", (4, 0), NW), ship("x", (15, -15)))
    teammate = Actor("blue", frozenset("b"))
    if sealed:
        battle.apply(teammate, command("plot", plots={"b": sealed}))
    order, _, _ = advise(battle, "a", level)
    battle.apply(Actor("blue", frozenset("a")), order)
    if not sealed:
        battle.apply(teammate, WSIM.prompt(battle.view(), teammate).default)

    assert set(order.plots) == set(order.orders) == {"a"}
    assert not of_kind(
        "collided", battle.apply(battle.actor("red"), command("plot", plots={}), DICE)
    )


def test_she_takes_over_in_the_middle_of_an_action_step():
    battle = engaged(ship("a"), ship("b", (4, 0)), ship("x", (2, 0)))
    battle.apply(Actor("blue", frozenset("a")), command("act", orders={"a": fire()}))
    order, _, _ = advise(battle, "b")

    assert {key: list(action.fire) for key, action in order.orders.items()} == {"b": ["port"]}


@pytest.mark.parametrize("level", list(Level))
def test_no_order_or_advice_depends_on_the_enemy_s_secrets(level):
    def blue_s_advice(plot, shot, intent, orders):
        battle = Battle(ship("a"), ship("x", (1, 0)), ship("y", (-4, 0), S), velocity=1)
        battle.seal("red", "plot", plots={"x": plot})
        yield advise(battle, level=level)
        battle.seal("red", "plot", plots={"x": "0"}, shot={"x": {"port": shot}})
        battle.seal("blue", "plot", plots={})
        battle.seal("red", "grapple", grapples={"x": {"a": intent}})
        yield advise(battle, level=level)
        battle.seal("blue", "grapple", grapples={})
        battle.seal("red", "act", orders=orders)
        yield advise(battle, level=level)

    one = blue_s_advice("0", "round", "hold", {})
    other = blue_s_advice("R", "double", "cut", {"x": fire("a", side="port")})
    assert list(one) == list(other)


def ending(battle):
    return WSIM.ending(battle.view(GM))


@pytest.mark.parametrize(
    ("standings", "words"),
    [
        ({"x": "struck"}, "a ship struck"),
        ({"x": "surrendered"}, "a ship surrendered"),
        ({"x": "struck", "a": "struck"}, "both sides beaten"),
    ],
)
def test_a_duel_s_ending_is_the_loser_s_fate(standings, words):
    battle = abeam(2)
    for name, standing in standings.items():
        battle[name].standing = Standing(standing)
    battle.state.awaited = [name for name in "ax" if name not in standings]
    battle.state, _ = WSIM.conclude(battle.state, Result("Over."), DICE)

    assert ending(battle) == words


def test_only_the_turn_limit_ends_a_battle_out_of_time():
    battle = Battle(ship("a"), turn_limit=2)
    called_off = Battle(ship("a"), turn_limit=2)
    called_off.state, _ = WSIM.conclude(called_off.state, Result("Time for bed."), DICE)
    battle.turn()
    battle.turn()

    assert (ending(battle), ending(called_off)) == (OUT_OF_TIME, "called off")
