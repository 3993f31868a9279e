"""Men who retake a surrendered ship of their own side, or are sent to one, and then hold her."""

import pytest

from rules.wsim.boarding.prizes import change_hands, take_aboard
from rules.wsim.model.enums import Quality
from rules.wsim.model.ship import share_left
from tests.support.games.wsim import Battle, board, fire, of_kind, parties, refused, ship, transfer
from tests.support.games.wsim_overrules import visible_to

MAN_HER = {"a": parties(transfer("x"))}


def hulk_between(blue, red, standing="struck", **qualities):
    """Red's hulk `x`, with a crew of 9, lies between blue `a` and red `y`."""
    battle = Battle(
        ship("a", crew=blue, quality=qualities.get("blue_quality", "poor")),
        ship("x", (1, 0)),
        ship("y", (2, 0), crew=red, quality="elite"),
        velocity=0,
    )
    battle.give_up("x", standing)
    return battle


def retaken(blue_orders=None):
    """Blue's 2 poor squares have manned her, and red's 12 elite ones have won her back."""
    battle = hulk_between([2, 4, 3], [12, 3])
    battle.turn(orders=MAN_HER)
    orders = {"y": parties(board())} | (blue_orders or {})
    return battle, battle.turn(grapples={"y": {"x": "grapple"}}, orders=orders, dice=[6, 6])


def hulk_held_by_a_friend(men=8, standing="struck", boarders=3, **qualities):
    battle = hulk_between([boarders, 3], [men, 3], standing, **qualities)
    battle.turn(orders={"y": parties(transfer("x"))})
    return battle


def test_men_sent_to_a_prize_turn_back_if_she_is_retaken_before_they_land():
    battle, events = retaken(MAN_HER)
    assert (battle["x"].side, battle["x"].prisoners, sum(battle["a"].crew)) == ("red", None, 7)
    assert "turn back" in of_kind("transferred", events)[0].text


def test_those_who_retake_a_hulk_hold_her_against_a_transfer():
    battle, _ = retaken()
    battle.move()
    with refused("parties", "enemy crew holds Xebec"):
        battle.preview("act", orders=MAN_HER)


def test_they_defend_her_at_their_own_quality_and_her_old_crew_take_no_part():
    battle, _ = retaken()
    events = battle.turn(
        grapples={"a": {"x": "grapple"}}, orders={"a": parties(board())}, dice=[6, 6]
    )
    assert "Xebec: strength 60 " in of_kind("melee", events)[0].why[1]  # 12 squares at 5.
    assert battle["x"].side == "red"


def test_they_may_transfer_off_and_leave_her_old_crew_aboard():
    battle, _ = retaken()
    battle.turn(orders={"x": parties(transfer("y"))})
    assert (battle["y"].crew, battle["x"].crew) == ([12, 3], [3, 3, 3])
    assert (battle["x"].quality, battle["x"].resists) == ("average", False)


def test_men_sent_to_a_struck_friend_hold_her_too():
    battle = hulk_held_by_a_friend()
    battle.turn(grapples={"a": {"x": "grapple"}}, orders={"a": parties(board())}, dice=[6, 6])
    assert (battle["x"].side, battle["x"].crew, battle["a"].crew) == ("red", [8], [0, 3])
    assert (battle.view().points["blue"], share_left(battle["x"])) == (10, 1)


def test_more_men_join_those_who_hold_her():
    battle = hulk_held_by_a_friend()
    battle.turn(orders={"y": parties(transfer("x"))})
    assert (battle["x"].crew, battle["x"].idle_crew) == ([11], [3, 3, 3])


def test_her_own_side_lands_first_and_so_keeps_her_from_a_rival_transfer():
    battle = hulk_between([3, 3], [2, 3])
    battle.turn(orders=MAN_HER | {"y": parties(transfer("x"))})
    assert (battle["x"].side, battle["a"].crew) == ("red", [3, 3])


def test_if_they_are_beaten_they_are_prisoners_with_her_old_crew():
    battle = hulk_held_by_a_friend(men=2, boarders=10, blue_quality="average")
    orders = {"a": parties(board())}
    battle.turn(grapples={"a": {"x": "grapple"}}, orders=orders, dice=[6, 6])  # 30 to 10.
    assert (battle["x"].side, battle["x"].prisoners.crew) == ("blue", [3, 3, 5])
    assert (battle["x"].crew, battle["x"].idle_crew) == ([10], None)


def test_boarders_are_warned_of_all_the_prisoners_that_they_would_have():
    battle = hulk_held_by_a_friend(men=4, boarders=2)  # 2 squares can guard 12, and she has 13.
    battle.plot()
    battle.grapple({"a": {"x": "grapple"}})
    warnings = battle.preview("act", orders={"a": parties(board())}).orders["a"].warnings
    assert "could not hold Xebec" in warnings[0]


def test_they_join_her_crew_when_she_is_back_in_the_fight():
    battle = hulk_held_by_a_friend(standing="surrendered")
    assert (battle["x"].standing, battle["x"].crew) == ("rallying", [8])
    battle.turn()
    assert (battle["x"].able, battle["x"].crew, battle["x"].quality) == (
        True,
        [3, 3, 11],
        "average",
    )


@pytest.mark.parametrize(
    ("ruling", "crew"),
    [
        ({"standing": "fighting"}, [3, 3, 11]),
        ({"side": "blue"}, [3, 3, 11]),
        ({"crew": [0]}, [3, 3, 3]),
        ({"crew": [5]}, [5]),
    ],
)
def test_a_ruling_on_her_loses_none_of_her_old_crew(ruling, crew):
    battle = hulk_held_by_a_friend()
    battle.overrule("x", **ruling)
    assert battle["x"].crew == crew


@pytest.mark.parametrize(
    ("ruling", "crew", "idle_crew"),
    [
        ({"crew": None, "standing": "fighting"}, [3, 3, 3], None),
        ({"crew": [1, 2, 3]}, [1, 2, 3], None),
        ({"crew": [5]}, [5], [3, 3, 3]),
        ({"crew": [0]}, [3, 3, 3], None),
    ],
)
def test_the_gm_sets_her_guard_with_one_figure_and_all_her_crew_with_more(ruling, crew, idle_crew):
    battle = hulk_held_by_a_friend(standing="surrendered", men=8)
    battle.overrule("x", **ruling)
    assert (battle["x"].crew, battle["x"].idle_crew) == (crew, idle_crew)


def test_a_hulk_musters_in_the_same_place_in_the_log_whether_or_not_a_hidden_friend_is_by():
    def told(hidden_at):
        fleet = ship("b", (-8, 0)), ship("x", (1, 0)), ship("y", hidden_at), ship("z", (-11, 2))
        battle = Battle(ship("a"), *fleet, velocity=0)
        battle.give_up("x")
        take_aboard(battle["x"], 4, Quality.AVERAGE)
        battle.foul("a", "x")
        battle.overrule("y", hidden=True)
        battle.move(unfoul={"a": False})
        return visible_to("blue", battle.act({"b": fire("z", side="port")}, [1]))

    assert told((2, 0)) == told((30, 0))


def test_a_prize_that_strikes_after_plotting_full_sail_can_be_left_out_of_the_action():
    battle = Battle(ship("a"), ship("x", (1, 0)), ship("z", (19, -9)), velocity=0)
    change_hands(battle["x"], battle["a"], 4, "Ajax")
    battle.plot(orders={"x": {"sail": "full"}})
    battle.overrule("x", standing="struck")
    battle.grapple()
    battle.act({"a": {}})
    assert (battle.state.turn, battle["x"].sail) == (2, "battle")
