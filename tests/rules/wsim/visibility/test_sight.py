"""Hidden ships, fog and reinforcements: who sees what, and what gives a ship away."""

import pytest

from rules.core.refusals import Malformed
from tests.support.games.wsim import NW, Battle, S, fire, of_kind, refused, ship
from tests.support.games.wsim_overrules import visible_to


def ambush(bow, *others, heading=0, velocity=0, **cover):
    """Red's `x` is hidden near blue's `a`, and `z` is far off."""
    far = ship("z", (19, -9))
    battle = Battle(ship("a"), ship("x", bow, heading), far, *others, velocity=velocity)
    battle.overrule("x", hidden=True, **cover)
    return battle


def test_a_hidden_ship_is_known_only_to_her_side_and_the_gm():
    battle = ambush((3, 0))

    seen = [battle.sees(name) for name in ("blue", "spectators", "red", "gm")]
    assert seen == ["az", "az", "axz", "axz"]
    assert battle.view("gm").unseen == {"blue": ["x"]}


def test_in_the_lobby_not_even_her_side_knows():
    battle = Battle(ship("a"), ship("x", (3, 0)), ship("z", (19, -9)))
    battle.state = battle.lobby
    events = battle.overrule(None, name="Wasp", side="red", bow=[9, 0], heading=S, hidden=True)

    assert battle.sees("red") == "axz"
    assert not visible_to("red", events)


def test_a_ship_alongside_an_enemy_cannot_be_hidden():
    with pytest.raises(Malformed, match="`hidden`"):
        ambush((1, 0))


def test_she_brings_on_no_action_step_and_holds_her_fire_unless_told():
    battle = ambush((3, 0))
    battle.move()

    assert (battle.state.turn, battle.sees("blue")) == (2, "az")


def test_firing_at_will_reveals_her():
    battle = ambush((3, 0))
    events = visible_to("blue", battle.move(orders={"x": {"at_will": True}}, dice=[6]))

    assert of_kind("sighted", events)[0].ship == "x"
    assert [(shot.ship, shot.target) for shot in of_kind("fired", events)] == [("x", "a")]
    assert battle.sees("spectators") == "axz"


def test_she_is_sighted_within_her_range():
    battle = ambush((0, -7), velocity=3, sighted_within=4)
    battle.move({"a": "1"})
    assert battle.sees("blue") == "az"

    battle.move({"a": "1"})
    assert battle.sees("blue") == "axz"


def test_a_collision_reveals_her():
    battle = ambush((0, -3), velocity=3)
    events = battle.plot({"a": "3"}, dice=[6])

    assert of_kind("collided", visible_to("spectators", events))
    assert battle.sees("blue") == "axz"


def test_a_blocked_shot_is_accepted_and_held_and_reveals_her():
    battle = ambush((2, 0), ship("y", (5, -1)))
    battle.move()
    with refused("field-of-fire", "There is no ship"):
        battle.preview("act", orders={"a": fire("x")})
    events = battle.act({"a": fire("y", load={"side": "starboard", "shot": "grape"})})

    assert of_kind("masked", visible_to("blue", events))[0].ships == ("a", "x")
    assert (battle.sees("blue"), battle.loaded("a"), battle["y"].hull) == ("axyz", "round", 12)


def test_a_hidden_friend_rallies_nobody():
    battle = ambush((15, 0), ship("y", (15, 3)))
    battle.overrule("y", standing="surrendered")
    battle.move()

    assert battle["y"].standing == "surrendered"


def foggy(*ships, fog=4, **conditions):
    battle = Battle(*ships, **conditions)
    battle.overrule("fog", range=fog)
    return battle


def test_in_fog_a_side_sees_what_is_near_and_spectators_what_both_see():
    battle = foggy(ship("a"), ship("b", (-9, 0)), ship("x", (4, 0)), ship("z", (5, 3)))

    assert [battle.sees(name) for name in ("blue", "red", "spectators")] == ["abx", "axz", "ax"]
    assert battle.view("gm").unseen == {"blue": ["z"], "red": ["b"]}


def test_a_ship_lost_in_fog_leaves_a_dated_mark_and_no_track():
    battle = foggy(ship("a"), ship("x", (0, -5)))
    events = battle.move({"x": "3"})
    battle.move({"x": "3"})
    mark = battle.view("blue").last_seen["x"]

    assert (mark.position.bow, mark.turn) == ((0, -5), 1)
    assert of_kind("moved", visible_to("blue", events))[0].tracks == {}
    battle.overrule("fog", range=0)
    assert (battle.sees("blue"), battle.view("blue").last_seen) == ("ax", {})


def test_a_ship_that_fires_from_the_fog_is_seen_until_the_next_move():
    battle = foggy(ship("a"), ship("x", (0, -3), NW), ship("y", (5, -2)), fog=3, velocity=0)
    battle.move()
    assert battle.sees("blue") == "ax"

    battle.act({"y": fire("a", side="port")}, dice=[1])
    assert battle.sees("blue") == "axy"
    battle.move()
    assert battle.sees("blue") == "ax"


def test_a_reinforcement_arrives_at_the_start_of_her_turn_beside_a_taken_hex():
    battle = Battle(ship("a"), velocity=0)
    battle.overrule(None, name="Wasp", side="red", bow=[19, -9], heading=S, arrives=3)
    battle.move()
    assert (battle.sees("blue"), list(battle.view("red").expected)) == ("az", ["wasp"])

    events = battle.move()
    assert of_kind("arrived", visible_to("blue", events))[0].turn == 3
    assert battle["wasp"].position.bow.distance(battle["z"].position.bow) in (1, 2)
    assert "wasp" in battle.state.awaited


def test_a_side_with_a_ship_to_come_is_not_beaten():
    battle = Battle(ship("a"), velocity=0)
    battle.overrule("z", arrives=4)
    battle.overrule("a", arrives=3)

    assert (battle.state.result, battle.state.turn, battle.state.awaited) == (None, 3, ["a"])


def test_adding_a_hidden_ship_does_not_show_that_her_side_is_awaited_again():
    battle = Battle(ship("a"), ship("x", (9, 0)))
    battle.overrule("fog", range=2)
    battle.seal("red", "plot", plots={})
    before = battle.view("spectators")
    battle.overrule(None, name="Lurker", side="red", bow=[30, 0], heading=0, hidden=True)

    assert battle.view("spectators") == before
    assert "x" in battle.view("red").awaited
