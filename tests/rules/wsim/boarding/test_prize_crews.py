"""The prize crew of a ship that is out of the fight."""

from random import Random

import pytest

from rules.core.audience import Actor
from rules.core.contract import Level
from rules.wsim.game import WSIM
from tests.support.games.wsim import (
    Battle,
    board,
    command,
    defend,
    fire,
    grappled,
    of_kind,
    parties,
    refused,
    ship,
    transfer,
)

BOARD_HER = {"y": parties(board())}


def held(guards=9, boarders=3, rival=(2, 0), grapple=True):
    """The second action step. `a` has manned the struck `x`, and red `y` lies beyond her."""
    battle = Battle(
        ship("a", crew=[guards, 3]),
        ship("x", (1, 0)),
        ship("y", rival, crew=[boarders, 3]),
        velocity=0,
    )
    battle.give_up("x")
    battle.turn(orders={"a": parties(transfer("x"))})
    battle.plot()
    battle.grapple({"y": {"x": "grapple"}} if grapple else {})
    return battle


def advised(battle, side, level):
    return WSIM.captain(battle.view(side), battle.actor(side), level, Random(1))


def test_no_transfer_can_be_sent_to_a_ship_that_an_enemy_crew_holds():
    battle = held()
    assert battle.view("red").choices["y"].boarding.transfer == []
    with refused("parties", "enemy crew holds Xebec"):
        battle.seal("red", "act", orders={"y": parties(transfer("x"))})


@pytest.mark.parametrize("orders", [{}, {"x": parties()}, {"x": parties(defend())}])
def test_the_prize_crew_of_a_struck_ship_always_defends_her(orders):
    battle = held()
    battle.act(orders | BOARD_HER, dice=[6, 6])  # Nobody falls, and 27 to 9 wins.
    assert (battle["x"].side, battle["x"].crew, battle["y"].crew) == ("blue", [9], [0, 3])


def test_she_is_retaken_by_winning_the_melee():
    battle = held(guards=3, boarders=9)
    battle.act(BOARD_HER, dice=[6, 6])
    assert (battle["x"].side, battle["x"].standing, battle["x"].prisoners) == (
        "red",
        "struck",
        None,
    )


def test_a_melee_on_her_deck_goes_on_into_the_next_turn():
    battle = held(guards=3)
    battle.act(BOARD_HER, dice=[6] * 6)
    assert len(of_kind("melee", battle.turn(dice=[6] * 6))) == 3
    assert battle["x"].side == "blue"


def test_boarders_are_shown_their_odds_against_the_prize_crew():
    preview = held().preview("act", "red", orders=BOARD_HER).orders["y"]
    assert [(each.enemy, each.squares) for each in preview.parties[0].forecasts] == [("x", 9)]


@pytest.mark.parametrize("rival", [(8, 0), (15, 0)])
def test_the_prize_crew_may_transfer_off_and_so_gives_her_up(rival):
    battle = held(rival=rival, grapple=False)
    assert battle.view().choices["x"].boarding.transfer == ["a"]
    battle.act({"x": parties(transfer("a"))})
    assert (battle["a"].crew, battle["x"].side) == ([9, 3], "red")


@pytest.mark.parametrize(
    "orders",
    [fire("y"), fire("sea"), {"sail": "full"}, parties(board("y")), parties(defend(crosses=True))],
)
def test_they_cannot_sail_or_fight_her(orders):
    with refused("prizes"):
        held().preview("act", orders={"x": orders})


def test_the_crew_of_a_prize_that_strikes_under_fire_defends_her_in_that_turn():
    battle = grappled(ship("a", crew=[9, 3]), ship("y", (2, 0)), pairs=["ax", "yx"])
    battle.act({"a": parties(board()), "x": parties()})
    battle["x"].hull = 1
    orders = {"x": parties(), "y": fire(side="port", parties=[board()])}
    battle.turn(grapples={"x": {"y": "hold"}}, orders=orders, dice=[1, 6, 6])  # H, and 27 to 9.
    assert (battle["x"].side, battle["x"].standing) == ("blue", "struck")


def test_men_sent_to_a_struck_friend_turn_back_if_boarders_take_her_first():
    battle = Battle(ship("a"), ship("x", (1, 0)), ship("y", (2, 0)), velocity=0)
    battle.give_up("x")
    orders = {"a": parties(board()), "y": parties(transfer("x"))}
    battle.turn(grapples={"a": {"x": "grapple"}}, orders=orders)
    assert (battle["x"].side, battle["y"].crew) == ("blue", [3, 3, 3])


def test_her_captain_is_asked_for_her_orders_though_his_own_ship_has_struck():
    battle = held()
    battle.overrule(None, name="Consort", side="blue", bow=[-9, 0], heading=0)
    battle["consort"].post = "consort"
    battle.overrule("a", hull=0)
    view = battle.view()
    assert ("a" in view.awaited, view.out_of_play) == (True, {})
    prompt = WSIM.prompt(view, battle.actor("blue"))
    assert "hold Xebec may stay" in prompt.text
    battle.apply(battle.actor("blue"), prompt.default)
    assert "a" not in battle.view().awaited


def test_a_ruling_that_spoils_the_prize_crews_orders_recalls_them():
    battle = held()
    battle.seal("blue", "act", orders={"x": parties(transfer("a"))})
    battle.overrule("a", bow=[-5, 0])
    assert battle.state.secrets["x"].action is None


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
@pytest.mark.parametrize(("guards", "boarders", "duties"), [(9, 3, []), (2, 12, ["offensive"])])
def test_the_computer_boards_a_held_hulk_only_with_the_odds(level, guards, boarders, duties):
    battle = held(guards, boarders)
    battle.overrule("a", bow=[-9, 0])
    assert [each.duty for each in advised(battle, "red", level).orders["y"].parties] == duties


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
def test_the_computer_leaves_its_prize_crew_aboard(level):
    assert advised(held(), "blue", level).orders["x"].parties is None


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
def test_the_computer_takes_an_unheld_hulk_by_a_transfer_and_stays_free(level):
    battle = Battle(ship("a"), ship("x", (1, 0)), ship("y", (9, 0)), velocity=0)
    battle.give_up("x")
    battle.plot()
    battle.apply(battle.actor("blue"), advised(battle, "blue", level))
    order = advised(battle, "blue", level)
    assert "to take Xebec" in WSIM.explain(battle.view(), battle.actor("blue"), order)
    battle.seal("red", "act", orders={})
    battle.apply(battle.actor("blue"), order)
    assert (battle["x"].side, battle["x"].crew, battle["a"].grapples) == ("blue", [3], {})


def test_the_skilled_captain_mans_a_friend_that_has_lost_her_crew():
    battle = Battle(ship("a"), ship("b", (1, 0)), ship("y", (9, 0)), velocity=0)
    battle.overrule("b", crew=[0, 0, 0])
    battle.move()
    (muster,) = advised(battle, "blue", Level.SKILLED).orders["a"].parties
    assert (muster.duty, muster.sections, muster.target) == ("transfer", 1, "b")


def left_beside(neighbour, standing=None):
    """Blue holds the struck `x`, and has sailed off. Only `neighbour` lies alongside her."""
    fleet = ship("a"), ship("x", (1, 0)), ship(neighbour, (2, 0)), ship("z", (19, -9))
    battle = Battle(*fleet, velocity=0)
    battle.give_up("x")
    if standing:
        battle.give_up(neighbour, standing)
    battle.turn(orders={"a": parties(transfer("x"))})
    battle.overrule("a", bow=[-15, 0])
    return battle


@pytest.mark.parametrize(
    ("neighbour", "standing", "phase"),
    [
        ("w", "struck", "plot"),
        ("b", "struck", "plot"),
        ("w", None, "plot"),
        ("b", None, "action"),
    ],
)
def test_a_held_hulk_brings_on_the_action_step_only_beside_a_friend_that_can_fight(
    neighbour, standing, phase
):
    battle = left_beside(neighbour, standing)
    battle.move()
    assert (battle.state.phase, "x" in battle.state.awaited) == (phase, phase == "action")


def test_an_enemy_fouled_with_a_held_hulk_may_board_and_the_hulk_is_not_awaited():
    battle = left_beside("w")
    battle.foul("w", "x")
    battle.move(unfoul={"w": False})
    assert (battle.state.phase, "x" in battle.state.awaited) == ("action", False)
    assert "x" not in battle.view().choices
    assert len(of_kind("melee", battle.act({"w": parties(board())}, dice=[6] * 6))) == 3


def test_a_prize_crew_that_is_in_a_melee_is_not_awaited():
    battle = held(guards=3)
    battle.act(BOARD_HER, dice=[6] * 6)
    battle.move()
    assert (battle.state.phase, "x" in battle.state.awaited) == ("action", False)


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
@pytest.mark.parametrize(("prisoners", "sent"), [(6, [1]), (12, [2]), (18, [3]), (19, [])])
def test_the_computer_sends_just_enough_men_to_guard_the_prisoners_or_none(level, prisoners, sent):
    fleet = ship("a", crew=[1] * 4), ship("x", (1, 0), crew=[prisoners]), ship("y", (9, 0))
    battle = Battle(*fleet, velocity=0)
    battle.give_up("x")
    battle.move()
    assert [each.sections for each in advised(battle, "blue", level).orders["a"].parties] == sent


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
def test_the_computer_does_not_board_a_hulk_whose_crew_it_could_not_guard(level):
    fleet = ship("a", crew=[6, 1]), ship("x", (1, 0), crew=[40]), ship("y", (2, 0), crew=[1, 3])
    battle = Battle(*fleet, velocity=0)
    battle.give_up("x")
    battle.turn(orders={"y": parties(transfer("x"))})
    battle.overrule("y", bow=[9, 0])
    battle.plot()
    battle.grapple({"a": {"x": "grapple"}})
    assert advised(battle, "blue", level).orders["a"].parties == []


def hulk_between_two():
    battle = Battle(ship("a"), ship("b", (2, 0)), ship("x", (1, 0)), ship("y", (12, 0)), velocity=0)
    battle.give_up("x")
    battle.move()
    return battle


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
def test_the_computer_mans_a_hulk_from_one_ship_only(level):
    orders = advised(hulk_between_two(), "blue", level).orders
    assert [each.target for action in orders.values() for each in action.parties] == ["x"]


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
def test_the_computer_leaves_a_hulk_to_the_teammate_who_is_manning_her(level):
    battle = hulk_between_two()
    battle.apply(
        Actor("blue", frozenset("b")), command("act", orders={"b": parties(transfer("x"))})
    )
    order = WSIM.captain(battle.view(), Actor("blue", frozenset("a")), level, Random(1))
    assert order.orders["a"].parties == []


def test_the_skilled_captain_mans_a_crewless_friend_with_the_plot():
    fleet = ship("a"), ship("b", (1, 0)), ship("c", (2, 0)), ship("y", (18, 0))
    battle = Battle(*fleet, velocity=0)
    battle.overrule("b", crew=[0, 0, 0])
    order = advised(battle, "blue", Level.SKILLED)
    assert "to work Bellona" in WSIM.explain(battle.view(), battle.actor("blue"), order)
    battle.apply(battle.actor("blue"), order)
    battle.seal("red", "plot", plots={})
    battle.grapple()
    assert (battle.state.turn, sum(battle["b"].crew)) == (2, 3)
