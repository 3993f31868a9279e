"""Crew sent to a ship alongside, with no grapple."""

import pytest

from rules.core.audience import Actor
from rules.wsim.game import WSIM
from tests.support.games.wsim import (
    Battle,
    board,
    command,
    defend,
    engaged,
    fire,
    grappled,
    load,
    of_kind,
    parties,
    refused,
    ship,
    transfer,
)
from tests.support.games.wsim_overrules import visible_to

SEND_TO_B = {"a": parties(transfer("b"))}


def friends_alone(*others):
    """`a` and `b` lie side by side in a light wind, with the enemy out of range."""
    return Battle(ship("a"), ship("b", (1, 0)), *others)


def beside_a_hulk(enemy_at, standing="struck"):
    battle = Battle(ship("a"), ship("x", (1, 0)), ship("y", enemy_at), velocity=0)
    battle.give_up("x", standing)
    battle.move()
    return battle


def test_a_friend_alongside_is_sent_crew_with_no_grapple():
    battle = engaged(ship("a"), ship("b", (1, 0)), ship("x", (8, 0)))
    offered = battle.view().choices["a"].boarding
    assert (offered.transfer, offered.board, offered.defend) == (["b"], [], False)
    battle.act(SEND_TO_B)
    assert (battle["a"].crew, battle["b"].crew) == ([0, 3, 3], [3, 3, 6])


@pytest.mark.parametrize("enemy_at", [(8, 0), (15, 0)])
@pytest.mark.parametrize("standing", ["struck", "surrendered"])
def test_a_surrendered_enemy_alongside_is_taken_with_no_grapple(enemy_at, standing):
    battle = beside_a_hulk(enemy_at, standing)
    battle.act({"a": parties(transfer("x"))})
    assert (battle["x"].side, battle["x"].crew, battle["a"].crew) == ("blue", [3], [0, 3, 3])


@pytest.mark.parametrize("muster", [defend(), board()])
def test_other_parties_still_need_the_ship_to_be_made_fast(muster):
    with refused("parties", "neither fouled nor grappled"):
        beside_a_hulk((8, 0)).act({"a": parties(muster)})


@pytest.mark.parametrize(
    ("friend", "standing"), [({"hull": 1}, "struck"), ({"guns": 0}, "surrendered")]
)
def test_a_transfer_does_not_go_to_a_friend_that_surrenders_in_that_turn(friend, standing):
    battle = engaged(ship("a", ship_class=4), ship("b", (1, 0), **friend), ship("x", (2, 0)))
    events = battle.act(SEND_TO_B | {"x": fire("b", side="port")}, dice=[2])  # 2H
    assert battle["b"].standing in (standing, "rallying")
    assert (battle["a"].crew, battle["b"].crew, battle["a"].parties) == ([3, 3, 3], [3, 3, 3], [])
    assert "Bellona has surrendered" in of_kind("stayed", events)[0].text


def test_men_whose_transfer_does_not_go_are_no_defensive_party():
    battle = engaged(ship("a"), ship("b", (1, 0), hull=1), ship("x", (2, 0)), ship("y", (-1, 0)))
    battle.foul("a", "y")
    orders = {"x": fire("b", side="port"), "y": parties(board("a"))}
    battle.act(SEND_TO_B | orders, dice=[2])
    assert battle.state.result.winner == "red"
    assert battle["a"].prisoners.crew == [3, 3, 3]


def test_a_transfer_goes_to_a_friend_that_had_surrendered_in_an_earlier_turn():
    battle = friends_alone(ship("x", (8, 0)))
    battle.give_up("b")
    battle.turn(orders=SEND_TO_B)
    assert (battle["a"].crew, battle["b"].crew) == ([0, 3, 3], [3])


def test_with_no_enemy_near_a_transfer_rides_with_the_plot_and_the_action_step_is_skipped():
    battle = friends_alone()
    battle.move({"a": "1", "b": "1"}, orders=SEND_TO_B)
    assert (battle.state.turn, battle.state.phase) == (2, "plot")
    assert (battle["a"].crew, battle["b"].crew) == ([0, 3, 3], [3, 3, 6])


def test_the_plot_offers_a_transfer_to_the_friend_that_she_will_come_alongside():
    battle = Battle(ship("a"), ship("b", (1, -4)))
    assert battle.preview("plot", plots={}).orders["a"].boarding is None
    assert battle.preview("plot", plots={"a": "3"}).orders["a"].boarding.transfer == ["b"]
    battle.move({"a": "3"}, orders=SEND_TO_B)
    assert battle["b"].crew == [3, 3, 6]


def test_a_transfer_with_the_plot_lapses_unknown_to_the_enemy_if_the_ships_part():
    ordered, idle = friends_alone(), friends_alone()
    events, quiet = ordered.move({"a": "3"}, orders=SEND_TO_B), idle.move({"a": "3"})
    assert (ordered["a"].crew, ordered["b"].crew) == ([3, 3, 3], [3, 3, 3])
    assert of_kind("stayed", visible_to("blue", events))
    assert (visible_to("red", events), ordered.view("red")) == (
        visible_to("red", quiet),
        idle.view("red"),
    )


@pytest.mark.parametrize(
    ("muster", "rule"),
    [
        (transfer("z"), "parties"),
        (transfer("a"), "parties"),
        (transfer("nobody"), "parties"),
        (transfer("b", 4), "parties"),
        (defend(), "sequence"),
    ],
)
def test_only_a_transfer_to_a_friend_can_ride_with_the_plot(muster, rule):
    with refused(rule):
        friends_alone().preview("plot", plots={}, orders={"a": parties(muster)})


def test_a_hidden_ship_that_sends_away_her_whole_crew_does_not_fire_at_will():
    battle = friends_alone(ship("x", (-3, 0)), ship("d", (-18, 0)))
    for key in "ab":
        battle.overrule(key, hidden=True)
    events = battle.move(orders={"a": parties(transfer("b", 3)) | {"at_will": True}})
    assert (of_kind("fired", events), sum(battle["b"].crew)) == ([], 18)


def test_a_lookout_in_fog_is_not_told_of_the_unseen_friend_that_men_are_sent_to():
    battle = friends_alone(ship("x", (-3, 0)), ship("z", (19, -9)))
    battle.overrule("x", hidden=True)
    battle.overrule("fog", range=3)
    assert battle.sees("red") == "axz"
    events = battle.move(orders=SEND_TO_B)
    assert sum(battle["b"].crew) == 12
    assert not any("Bellona" in event.text for event in visible_to("red", events))


def test_the_prompt_tells_of_a_ship_that_can_be_taken():
    battle = beside_a_hulk((15, 0))
    assert "Xebec" in WSIM.prompt(battle.view(), battle.actor("blue")).text


def usual(battle):
    return WSIM.prompt(battle.view(), battle.actor("blue")).default


@pytest.mark.parametrize("by_default", [True, False])
def test_a_transfer_with_the_plot_stands_if_the_action_step_is_held_after_all(by_default):
    battle = friends_alone()
    battle.plot(orders=SEND_TO_B)
    battle.grapple({"a": {"b": "grapple"}})
    battle.apply(battle.actor("blue"), usual(battle) if by_default else command("act", orders={}))
    battle.seal("red", "act", orders={})
    assert (battle["a"].crew, battle["b"].crew) == ([0, 3, 3], [3, 3, 6])


def test_it_can_be_taken_back_in_the_action_step():
    battle = friends_alone(ship("x", (9, 0)))
    battle.move(orders=SEND_TO_B)
    battle.act({"a": parties()})
    assert battle["a"].crew == [3, 3, 3]


@pytest.mark.parametrize(
    ("sent", "defenders", "fires"), [(1, [1], True), (2, [1], False), (3, [], False)]
)
def test_the_default_defends_and_fires_with_the_men_that_such_a_transfer_leaves(
    sent, defenders, fires
):
    battle = Battle(ship("a"), ship("b", (1, 0)), ship("x", (-1, 0)), velocity=0)
    battle.plot(orders={"a": parties(transfer("b", sent))})
    battle.grapple({"x": {"a": "grapple"}, "a": {"x": "hold"}}, dice=[1])
    order = usual(battle)
    going, *staying = order.orders["a"].parties
    assert (going.sections, [each.sections for each in staying]) == (sent, defenders)
    assert bool(order.orders["a"].fire) == fires
    battle.apply(battle.actor("blue"), order)


def test_her_side_alone_is_told_that_the_men_stay_if_the_ships_part_before_an_action_step():
    ordered, idle = (friends_alone(ship("x", (9, 0))) for _ in range(2))
    events, quiet = ordered.move({"a": "3"}, orders=SEND_TO_B), idle.move({"a": "3"})
    assert (ordered.state.phase, usual(ordered).orders["a"].parties) == ("action", None)
    assert "stay aboard" in of_kind("stayed", visible_to("blue", events))[0].text
    assert visible_to("red", events) == visible_to("red", quiet)


def test_the_enemy_cannot_tell_that_a_transfer_is_carried_into_the_action_step():
    ordered, idle = (friends_alone(ship("x", (9, 0))) for _ in range(2))
    assert visible_to("red", ordered.move(orders=SEND_TO_B)) == visible_to("red", idle.move())
    assert ordered.view("red") == idle.view("red")


@pytest.mark.parametrize(("plots", "warned"), [({"a": "3"}, True), ({"a": "3", "b": "3"}, False)])
def test_the_plot_warns_when_the_sides_own_plots_part_the_ships(plots, warned):
    warnings = friends_alone().preview("plot", plots=plots, orders=SEND_TO_B).orders["a"].warnings
    assert ["alongside Bellona" in each for each in warnings] == [True] * warned


def test_the_warning_allows_for_drift():
    battle = friends_alone()
    battle.turn()  # A frigate drifts on her second idle move, here toward the north.
    assert not battle.preview("plot", plots={"a": "2"}, orders=SEND_TO_B).orders["a"].warnings
    battle.move({"a": "2"}, orders=SEND_TO_B)
    assert battle["b"].crew == [3, 3, 6]


def test_there_is_no_warning_until_a_teammate_has_sealed_the_friends_plot():
    battle, order = friends_alone(), command("plot", plots={"a": "3"}, orders=SEND_TO_B)

    def warnings():
        return (
            WSIM.preview(battle.view(), Actor("blue", frozenset("a")), order).orders["a"].warnings
        )

    assert not warnings()
    battle.apply(Actor("blue", frozenset("b")), command("plot", plots={"b": "0"}))
    assert warnings()


def test_her_side_is_told_if_a_ruling_spoils_a_transfer_that_went_with_the_plot():
    battle = Battle(ship("a"), ship("b", (1, 0)), ship("x", (-5, 0)), velocity=0)
    battle.move(orders=SEND_TO_B)
    events = battle.overrule("b", bow=[4, 0])

    assert [event.ship for event in of_kind("recalled", visible_to("blue", events))] == ["a"]
    assert not of_kind("recalled", visible_to("red", events))


def test_the_default_is_accepted_when_a_ship_with_parties_is_asked_again():
    battle = grappled()
    orders = fire("sea", side="port", load=load("grape", "port")) | parties(defend())
    battle.seal("blue", "act", orders={"a": orders})
    battle.overrule(None, name="Newcomer", side="blue", bow=[-8, 0], heading=0)

    actor = battle.actor("blue")
    battle.apply(actor, WSIM.prompt(battle.view(), actor).default)
    assert not battle.awaits("blue")
