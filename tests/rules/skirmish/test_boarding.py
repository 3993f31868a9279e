"""Grappling, cutting free, and the boarding fight."""

import pytest

from tests.support.games.skirmish import (
    N,
    Skirmish,
    abeam,
    deed,
    near,
    refused,
    sail,
    ship,
)


def grappled(**design):
    game = Skirmish(ship("a", **design), ship("x", (0, -25)), ship("z", (0, 500), anchored=True))
    game.move(deed("grapple", "x"))
    return game


def test_a_grapnel_carries_ten_feet():
    assert grappled()["x"].grappled == ["a"]
    with refused("grappling", "10.5 ft off"):
        abeam(10.5).plan(deed("grapple", "x"))


def test_grappled_ships_drift_together_once_a_round_and_neither_sails():
    game = grappled()
    with refused("grappling"):
        game.plan(sail(1))

    assert game.plan().drift == 0
    game.move()
    assert (game.at("a"), game.at("x")) == (near((0, -5)), near((0, -30)))


def test_one_anchor_holds_them_both():
    game = Skirmish(ship("a"), ship("x", (0, -25), anchored=True))
    game.move(deed("grapple", "x"))

    assert game.at("a") == (0, 0)


@pytest.mark.parametrize(("face", "fast"), [(14, ["x"]), (15, [])])
def test_cutting_free_is_d20_and_crew_quality_against_fifteen(face, fast):
    game = grappled()
    game.move(deed("cut", "a"), sail(), cut=face)

    assert game["a"].grappled == fast
    assert game.at("x")[0] == near(0 if fast else 30)


@pytest.mark.parametrize(
    ("ours", "theirs", "struck"), [(12, 10, ""), (13, 10, "x"), (4, 10, ""), (3, 10, "a")]
)
def test_a_rolled_boarding_is_opposed_will_and_losing_by_five_makes_her_strike(
    ours, theirs, struck
):
    game = grappled(crew="superior", commander=1)
    game.until_round(2)
    game.decide(boarding={"a": ours, "x": theirs})

    assert "".join(key for key in "ax" if game[key].standing == "struck") == struck


@pytest.mark.parametrize(("rolled", "standing"), [(True, "struck"), (False, "fighting")])
def test_the_gm_is_asked_once_whether_the_boarding_is_rolled_each_round(rolled, standing):
    game = grappled()
    game.until_round(2)
    assert game.view("gm").awaited == ["@gm"]
    game.decide(rolled)
    game.until_round(3, boarding={"a": 20})

    assert (game.state.round, game["x"].standing) == (3, standing)


@pytest.mark.parametrize(("east", "offered"), [(57.5, ["x"]), (73.5, [])])
def test_a_grapple_is_offered_where_sailing_on_ends(east, offered):
    """She can sail 30 ft. That ends 2 ft short of the nearer ship, or 11 short of the further."""
    plan = Skirmish(ship("a"), ship("x", (east, 0), N)).plan(then="sail_on")

    assert [each for each in plan.offers.deeds if each.target] == []
    assert [each.target for each in plan.later_deeds] == offered
