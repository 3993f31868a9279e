"""First loads, reloading, and the time that double shot takes."""

import pytest

from tests.support.games.wsim import Battle, abeam, engaged, fire, load, of_kind, refused, ship

BOTH_INTO_THE_SEA = {"fire": {"port": {"target": "sea"}, "starboard": {"target": "sea"}}}


def loads(battle):
    return battle.loaded("a", "port"), battle.loaded("a", "starboard")


def test_both_sides_start_with_round_shot():
    assert loads(Battle(ship("a"))) == ("round", "round")


def test_the_first_loads_are_chosen_with_the_first_plot_only():
    battle = Battle(ship("a"))
    battle.move(shot={"a": {"port": "double", "starboard": "grape"}})
    assert loads(battle) == ("double", "grape")
    with refused("loading"):
        battle.move(shot={"a": {"port": "round"}})


@pytest.mark.parametrize("shot", ["round", "chain", "grape"])
def test_a_fired_side_reloads_with_the_same_shot_by_default(shot):
    battle = abeam(1, shot)
    battle.act({"a": fire()}, dice=[] if shot == "grape" else [1])
    assert battle.loaded("a") == shot


def test_a_load_changes_only_by_firing_it_off_which_may_be_into_the_sea():
    battle = abeam(2)
    with refused("loading"):
        battle.act({"a": {"load": load("chain")}})
    battle.act({"a": fire("sea", load=load("chain"))})
    assert loads(battle) == ("round", "chain")
    assert battle["x"].hull == 12


def test_one_side_is_loaded_a_turn_and_an_empty_side_cannot_fire():
    battle = abeam(2)
    battle.act({"a": BOTH_INTO_THE_SEA | {"load": load("grape", "port")}})
    assert loads(battle) == ("grape", None)

    battle.move()
    with refused("loading", "not loaded"):
        battle.odds()
    battle.act()
    assert loads(battle) == ("grape", "round")


def test_by_default_too_only_one_side_is_loaded():
    battle = abeam(2)
    battle.act({"a": BOTH_INTO_THE_SEA})
    assert set(loads(battle)) == {"round", None}


@pytest.mark.parametrize("second_turn", [{}, {"load": load("double")}])
def test_double_shot_takes_two_turns(second_turn):
    battle = abeam(2)
    battle.act({"a": fire("sea", load=load("double"))})
    assert battle.loaded("a") is None
    battle.turn(orders={"a": second_turn})
    assert battle.loaded("a") == "double"


def test_the_two_turns_of_double_shot_must_be_in_a_row():
    battle = abeam(2)
    battle.act({"a": BOTH_INTO_THE_SEA | {"load": load("double")}})
    battle.turn(orders={"a": {"load": load("round", "port")}})
    battle.turn(orders={"a": {"load": load("double")}})
    assert loads(battle) == ("round", None)
    battle.turn(orders={"a": {"load": load("double")}})
    assert loads(battle) == ("round", "double")


def test_a_scenario_may_deny_chain_shot_to_one_side():
    ships = ship("a"), ship("x", (2, 0))
    with refused("shot"):
        engaged(*ships, shot="chain", no_chain_shot=["blue"])

    battle = engaged(*ships, no_chain_shot=["blue"])
    chain = fire("sea", load=load("chain"))
    assert list(battle.view().choices["a"].barred_ammo) == ["chain"]
    with refused("shot"):
        battle.act({"a": chain})
    battle.act({"x": chain})
    assert battle.loaded("x") == "chain"


def test_loads_are_never_shown_to_the_enemy():
    battle = abeam(2)
    (loaded,) = of_kind("loaded", battle.act({"a": fire("sea", load=load("grape"))}))
    assert loaded.secret_to == ("blue",)
    assert list(battle.view("red").secrets) == ["x"]
