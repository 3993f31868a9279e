"""The GM changes ships and the wind, and the game goes on soundly."""

import pytest

from rules.core.contract import Result
from rules.core.refusals import Malformed
from rules.wsim.catalogue import CATALOGUE
from rules.wsim.game import WSIM
from tests.support.games.wsim import (
    Battle,
    ExactDice,
    S,
    abeam,
    engaged,
    fire,
    grappled,
    of_kind,
    ship,
)
from tests.support.games.wsim_overrules import visible_to


def squadrons():
    ships = ship("a"), ship("b", (0, 3)), ship("y", (15, -7)), ship("z", (15, -4))
    return Battle(*ships, land=[(5, 5)])


def test_a_ruling_is_told_to_all_in_plain_words():
    battle = squadrons()
    (ruling,) = of_kind("ruling", battle.overrule("a", hull=5, crew=[0, 3, 3]))

    assert ruling.text == "The GM rules on Ajax: hull 12 becomes 5; crew 3-3-3 becomes 0-3-3."
    assert visible_to("spectators", [ruling])


@pytest.mark.parametrize(
    "fields",
    [
        {"hull": 13},
        {"hull": -1},
        {"crew": [3, 3]},
        {"rigging": [6, 5, 5, 5]},
        {"port_carronades": 1},
        {"bow": [5, 5]},
        {"bow": [0, 2]},
        {"heading": 6},
        {"side": "green"},
        {"build": "raft"},
        {"name": "bellona"},
        {"arrives": 1},
        {"standing": "rallying", "hull": 0},
        {"sail": "full", "rigging": [0, 5, 5, 5]},
    ],
)
def test_an_impossible_value_is_refused_by_name(fields):
    with pytest.raises(Malformed, match=f"`{next(iter(fields))}`"):
        squadrons().overrule("a", **fields)


def test_an_added_ship_is_whole_and_takes_orders_from_a_post_of_her_side():
    battle = squadrons()
    battle.overrule(None, name="La Fidèle", side="red", bow=[18, -9], heading=S)
    added = battle["la-fidele"]

    assert (added.post, added.hull) == ("y", added.build.hull)
    assert WSIM.conditions(battle.view())["la-fidele"].share == 1
    battle.move({"la-fidele": "L"})
    assert battle["la-fidele"].position.heading == S - 1


def test_a_new_build_starts_her_whole():
    battle = squadrons()
    battle.overrule("a", hull=2)
    battle.overrule("a", build="type/First rate")

    assert battle["a"].build == CATALOGUE["type/First rate"]
    assert (battle["a"].hull, battle["a"].crew) == (18, [8, 7, 7])


def test_no_hull_strikes_and_ends_a_duel():
    battle = abeam(3)
    events = battle.overrule("x", hull=0)

    assert battle["x"].standing == "struck"
    assert of_kind("ended", events)[0].winner == "blue"


def test_a_side_with_no_ships_has_lost():
    battle = abeam(3)
    battle.remove("a")

    assert battle.state.result.winner == "red"


def test_the_lobby_neither_ends_nor_moves_on():
    battle = Battle(ship("a"))
    battle.state = battle.lobby
    battle.remove("z")
    battle.overrule(None, name="Wasp", side="red", bow=[9, 0], heading=S)

    assert (battle.state.result, battle.state.turn, battle["wasp"].post) == (None, 1, "z")


def test_a_moved_ship_is_cast_off():
    battle = grappled()
    battle.overrule("x", bow=[4, 0])

    assert battle["a"].fast_to == battle["x"].fast_to == []


def test_only_the_plots_that_a_new_wind_spoils_are_asked_for_again():
    battle = squadrons()
    battle.seal("blue", "plot", plots={"a": "2", "b": "0"})
    events = battle.overrule("wind", direction=S)

    assert battle.state.awaited == ["a", "y", "z"]
    assert [event.ship for event in of_kind("recalled", visible_to("blue", events))] == ["a"]
    assert not of_kind("recalled", visible_to("red", events))


def test_fire_at_a_removed_ship_is_asked_for_again():
    battle = engaged(ship("a"), ship("x", (3, 0)), ship("z", (15, -7)))
    battle.seal("blue", "act", orders={"a": fire()})
    battle.remove("x")

    assert battle.state.awaited == ["a", "z"]
    assert battle.state.secrets["a"].action is None


def test_a_step_with_nobody_left_to_wait_for_resolves():
    battle = Battle(ship("a"), ship("x", (1, 0)), velocity=0)
    battle.plot()
    battle.overrule("x", bow=[4, 0])

    assert (battle.state.turn, battle.state.phase) == (1, "action")


def test_the_gm_can_end_the_battle():
    battle = squadrons()
    state, (ended,) = WSIM.conclude(battle.state, Result("Peace.", "red"), ExactDice())

    assert (state.result.text, state.awaited, ended.winner) == ("Peace.", [], "red")
    assert battle.state.result is None


def test_a_condition_is_her_share_of_all_her_squares():
    battle = squadrons()
    battle.overrule("a", hull=5)

    # 12 hull, 20 rigging, 9 crew and 8 guns.
    assert WSIM.conditions(battle.view())["a"].share == pytest.approx(42 / 49, abs=0.001)
