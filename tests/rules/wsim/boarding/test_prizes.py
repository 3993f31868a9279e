"""Taking a prize, holding her, and losing her again."""

import pytest

from rules.core.audience import Actor
from rules.wsim.model.enums import Standing
from tests.support.games.wsim import (
    N,
    abeam,
    board,
    command,
    fire,
    grappled,
    of_kind,
    parties,
    refused,
    ship,
    transfer,
)

UNOPPOSED = {"a": parties(board()), "x": parties()}


def taken(*ships, sections=1, **conditions):
    """The start of the second turn. `a` has taken `x` without a fight."""
    battle = grappled(*ships, **conditions)
    battle.act(UNOPPOSED | {"a": parties(board("x", sections))})
    return battle


def swept_by_grape(*ships, sections=1, **firer):
    """`y` has fired on the prize from alongside."""
    shot = {"y": {"port": "grape"}}
    battle = taken(*ships, ship("y", (2, 0), **firer), sections=sections, shot=shot)
    battle.turn(orders={"y": fire(side="port")})
    return battle


def test_the_boarders_leave_their_ship_and_become_a_prize_crew_of_one_section():
    battle = taken(sections=2)
    assert (battle["a"].crew, battle["x"].crew) == ([0, 0, 3], [6])
    assert (battle["x"].side, battle["x"].prisoners.crew) == ("blue", [3, 3, 3])


def test_the_strongest_party_gives_the_prize_her_captain_and_her_quality():
    battle = grappled(ship("b", (2, 0), quality="elite", crew=[2, 2]), pairs=["ax", "bx"])
    battle.act(UNOPPOSED | {"b": parties(board())})  # 10 beside 9.
    assert (battle["x"].post, battle["x"].quality, battle["x"].crew) == ("b", "elite", [5])


def test_a_prize_sails_under_her_captors_post_and_no_other():
    battle = taken(velocity=3)
    battle.turn(grapples={"a": {"x": "cut"}})  # They drift a hex first.
    assert battle.view().awaited == ["a", "d", "z"]

    order = command("plot", plots={"x": "2"})
    for outsider in (Actor("red", frozenset("xz")), Actor("blue", frozenset("d"))):
        with refused("command"):
            battle.apply(outsider, order)
    battle.apply(Actor("blue", frozenset("a")), order)
    battle.move()
    assert battle.at("x") == ((1, -3), N)


@pytest.mark.parametrize(("quality", "number"), [("average", 1), ("elite", 3)])
def test_a_prize_fires_at_minus_two_with_her_prize_crews_quality(quality, number):
    battle = taken(ship("a", quality=quality), ship("x", (1, 0), quality="poor"), ship("y", (3, 0)))
    (fired,) = of_kind("fired", battle.turn(orders={"x": fire("y")}, dice=[4]))
    assert (fired.ship, fired.number) == ("x", number)


@pytest.mark.parametrize(
    ("firer", "guards", "prisoners"),
    [
        ({}, 5, 9),  # One hit.
        ({"quality": "crack"}, 5, 8),  # Two.
        ({"quality": "elite"}, 4, 8),  # Three.
        ({"quality": "elite", "guns": 13}, 3, 6),  # Six.
    ],
)
def test_odd_crew_hits_fall_on_the_prize_crew_and_even_on_the_prisoners(firer, guards, prisoners):
    prize = swept_by_grape(sections=2, **firer)["x"]
    assert (sum(prize.crew), sum(prize.prisoners.crew)) == (guards, prisoners)


def test_a_ship_that_has_struck_can_be_taken_but_never_sailed():
    battle = grappled(ship("x", (1, 0), hull=1))
    battle.act({"a": fire(parties=[board()])}, dice=[1])  # H
    assert (battle["x"].side, battle["x"].standing) == ("blue", "struck")
    with refused("command"):
        battle.seal("blue", "plot", plots={"x": "0"})


@pytest.mark.parametrize(
    ("guards", "prisoners", "side"),
    [(1, 6, "blue"), (1, 7, "red"), (2, 12, "blue"), (2, 13, "red")],
)
def test_prisoners_rise_against_fewer_than_one_guard_for_every_six(guards, prisoners, side):
    battle = taken(ship("a", crew=[guards, 3]), ship("x", (1, 0), crew=[prisoners]))
    assert battle["x"].side == side


def test_prisoners_rise_when_fire_thins_the_guard_and_the_prize_crew_is_lost():
    battle = swept_by_grape(ship("a", crew=[2, 3], quality="elite"))
    freed = battle["x"]
    assert (freed.side, freed.post, freed.quality, freed.crew) == ("red", "x", "average", [3, 3, 3])
    assert (battle["a"].crew, battle.view().points["blue"]) == ([0, 3], 0)


def test_a_prize_crew_can_be_reinforced():
    battle = taken()
    battle.turn(orders={"a": parties(transfer("x"))})
    assert (battle["a"].crew, battle["x"].crew) == ([0, 0, 3], [6])


def test_a_prize_retaken_by_her_own_side_is_worked_by_her_old_crew():
    battle = taken(ship("a", quality="elite"), ship("y", (2, 0)), pairs=["ax", "yx"])
    orders = {"y": parties(board()), "x": parties()}
    events = battle.turn(grapples={"x": {"y": "hold"}}, orders=orders)
    freed = battle["x"]
    assert [each.ship for each in of_kind("retaken", events)] == ["x"]
    assert (freed.side, freed.post, freed.quality, freed.prisoners) == ("red", "x", "average", None)
    assert (sum(freed.crew) + sum(battle["y"].crew), sum(battle["a"].crew)) == (18, 6)
    assert battle.view().points == {"blue": 0, "red": 0}


def test_a_prizes_secrets_pass_to_her_captors():
    battle = taken(shot={"x": {"starboard": "chain"}})
    assert battle.view("blue").secrets["x"].loads["starboard"].shot == "chain"
    assert "x" not in battle.view("red").secrets
    assert "x" not in battle.view("red").choices


def test_a_prizes_secrets_go_back_with_her():
    battle = swept_by_grape(ship("a", crew=[2, 3]))
    assert ("x" in battle.view("red").secrets, "x" in battle.view("blue").secrets) == (True, False)


def test_the_orders_of_her_old_captain_lapse_when_she_is_taken():
    battle = grappled()
    battle.act(UNOPPOSED | {"x": fire("sea", parties=[], sail="full")})
    assert (battle["x"].sail, battle.loaded("x")) == ("battle", None)


def test_taking_the_enemy_wins_a_duel_even_with_the_whole_crew():
    battle = abeam(1)
    battle.foul("a", "x")
    battle.act(UNOPPOSED | {"a": parties(board("x", 3))})
    assert battle.view().result.winner == "blue"


def test_rival_transfers_to_a_hulk_end_the_same_whichever_side_she_belongs_to():
    def keeps_her(hulk, friend, enemy):
        battle = grappled(
            ship(enemy, (0, 0)),
            ship(hulk, (1, 0)),
            ship(friend, (2, 0)),
            pairs=[enemy + hulk, friend + hulk],
        )
        battle.act()
        battle[hulk].standing = Standing.STRUCK
        battle.state.awaited.remove(hulk)
        battle.turn(orders={each: parties(transfer(hulk)) for each in (friend, enemy)})
        return battle[hulk].side == battle[friend].side

    assert keeps_her("x", friend="y", enemy="a") == keeps_her("a", friend="b", enemy="x")


@pytest.mark.parametrize(
    ("qualities", "guards", "prisoners"),
    [
        (("average", "average"), 5, 8),  # One hit and one.
        (("average", "elite"), 4, 7),  # One and three.
        (("elite", "average"), 4, 7),
        (("average", "crack"), 4, 8),  # One and two.
    ],
)
def test_odd_and_even_crew_hits_are_counted_over_the_whole_turn(qualities, guards, prisoners):
    firers = ship("w", (2, 0), quality=qualities[0]), ship("y", (0, 5), quality=qualities[1])
    shot = {"w": {"port": "grape"}, "y": {"starboard": "grape"}}
    battle = taken(*firers, sections=2, shot=shot)
    battle.overrule("a", bow=[-8, 0])
    battle.overrule("y", bow=[0, 0])
    battle.turn(orders={"w": fire(side="port"), "y": fire()})
    assert (sum(battle["x"].crew), sum(battle["x"].prisoners.crew)) == (guards, prisoners)
