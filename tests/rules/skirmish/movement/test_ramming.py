"""Ramming, and the touches between hulls that do no harm."""

import pytest

from tests.support.games.skirmish import (
    N,
    S,
    Skirmish,
    W,
    deed,
    near,
    of_kind,
    sail,
    ship,
)


def ram(victim, **rammer):
    """Each ship's save is a 10."""
    game = Skirmish(ship("a", **rammer), victim)
    events = game.move(sail(), save=10)
    damage = {each.ship: each.why[0].rpartition("= ")[2] for each in of_kind("saved", events)}
    return game, {key: int(text.rstrip(".")) for key, text in damage.items()}


def test_bow_into_side_is_three_more_to_the_victim_and_three_less_to_the_rammer():
    game, damage = ram(ship("x", (50, 0), S))

    assert damage == {"x": 15, "a": 9}
    assert (game["x"].damage.hull, game["a"].damage.hull) == (["hurt"], [])
    assert game.at("a")[0] == near(17.5)


def test_head_on_is_three_more_to_both():
    assert ram(ship("x", (70, 0), W))[1] == {"x": 15, "a": 15}


def test_each_takes_the_hull_bonus_of_the_other():
    victim = ship("x", (70, 0), thickness="thick")

    assert ram(victim, thickness="extra_thick")[1] == {"x": 15, "a": 14}


@pytest.mark.parametrize(
    "other",
    [ship("x", (42, 0), S), ship("x", (45, 14), 5)],
    ids=["a run of under 10 ft", "a glancing bow"],
)
def test_otherwise_she_only_comes_alongside(other):
    game = Skirmish(ship("a"), other)
    events = game.move(sail())
    (touched,) = of_kind("touched", events)

    assert (touched.other, touched.blow, of_kind("saved", events)) == ("x", None, [])


def test_drifting_onto_a_hull_does_no_harm():
    game = Skirmish(ship("a", heading=S), ship("x", (0, -45)), strength="gale")

    assert of_kind("saved", game.move()) == []
    assert game.at("a") == near((0, -12.5))


def test_once_her_morale_fails_in_her_own_move_the_rest_of_it_is_void():
    game = Skirmish(ship("a"), ship("x", (50, 0), N), drift=0)
    game.damage("a", hull=["hurt"] * 3 + ["wounded"])
    legs = sail(), {"fire": "fore", "target": "x"}, deed("grapple", "x")
    game.move(*legs, save={"a": 1}, morale=1)

    assert game.view("gm").matter.ships == ("a",)
    assert (game["a"].reloading, game["a"].grappled) == ({}, [])
