"""Hidden ships, fog and reinforcements."""

import pytest

from tests.support.games.skirmish import (
    E,
    N,
    Skirmish,
    W,
    deed,
    fire,
    log_of,
    near,
    of_kind,
    refused,
    sail,
    ship,
    turn,
)


def ambush(place, heading=E, **cover):
    """Wasp lies hidden, and goes before Zephyr."""
    hidden_ship = ship("w", place, heading, **{"hidden": True} | cover)
    return Skirmish(ship("a"), ship("z", (0, -300)), hidden_ship, drift=0)


def test_only_her_side_and_the_gm_see_a_hidden_ship():
    game = ambush((0, 99))

    assert [game.sees(name) for name in ("blue", "spectators", "red")] == ["az", "az", "awz"]
    assert game.view("gm").unseen_by == {"w": ["blue"]}


def test_she_acts_just_before_her_side_s_first_known_ship_and_in_its_name():
    game = ambush((0, 99))
    game.move()

    assert (game.acting, game.view("blue").acting, game.view("blue").awaited) == ("w", "z", ["z"])
    assert log_of("blue", game.move(sail())) == ""
    assert game.acting == "z"


def test_if_that_ship_is_lost_first_she_waits_for_the_next():
    fleet = ship("a"), ship("x", (0, 200)), ship("b", (0, 400)), ship("z", (0, -300))
    game = Skirmish(*fleet, ship("w", (0, 99), hidden=True))
    game.overrule("ship", "x", standing="struck")
    game.move()

    assert game.view("blue").awaited == ["b"]
    game.move()
    assert (game.acting, game.view("blue").awaited) == ("w", ["z"])


def test_she_is_revealed_as_she_fires():
    game = ambush((0, 99))
    game.move()
    events = game.move(sail(10), fire(target="a"))

    assert log_of("blue", events).startswith("Wasp is sighted. Wasp fires")
    assert game.sees("spectators") == "awz"


def test_she_is_revealed_as_she_grapples():
    game = ambush((0, 20))
    game.move()
    game.move(deed("grapple", "a"))

    assert game.sees("blue") == "awz"


def test_a_ship_that_runs_into_her_is_stopped_and_finds_her():
    game = ambush((50, 0), N)

    assert game.plan(sail()).contacts == []
    assert "Ajax rams Wasp in the side" in log_of("blue", game.move(sail()))
    assert game.at("a") == near((17.5, 0))


def test_a_ship_that_must_fend_off_from_her_finds_her():
    game = ambush((0, -15.5))
    game.move(turn(-1))

    assert game.sees("blue") == "awz"


def test_a_ship_that_she_leaves_no_room_to_swing_finds_her_and_is_stopped():
    hidden_ship = ship("w", (0, -15.5), hidden=True)
    game = Skirmish(ship("a"), ship("z", (0, 15.5)), hidden_ship, drift=0)
    game.move(turn(1), sail())

    assert (game.sees("blue"), game.at("a")) == ("awz", (0, 0))


def test_she_is_revealed_as_she_masks_a_shot_which_is_held():
    game = ambush((0, -99))
    events = game.move(fire(target="z"))

    assert "Wasp lies between her and Zephyr" in log_of("blue", events)
    assert (game.sees("blue"), game["a"].reloading) == ("awz", {})


def test_she_is_sighted_within_the_range_that_the_gm_gave():
    game = ambush((170, 0), sighted_within=100)
    game.round(sail(19))
    assert game.sees("blue") == "az"

    assert "Wasp is sighted." in log_of("blue", game.move(sail(2)))


@pytest.mark.parametrize(("reach", "is_found"), [(44, True), (42, False)])
@pytest.mark.parametrize("hidden", ["a", "x"])
def test_she_is_sighted_in_passing_whichever_of_them_moves(hidden, reach, is_found):
    """Half way along there are 42.5 ft between them, and at each end more than 50."""
    cover = {hidden: {"hidden": True, "sighted_within": reach}}
    rower = ship("a", speed=120, oared=True, **cover.get("a", {}))
    lying_by = ship("x", (60, 75), N, **cover.get("x", {}))
    game = Skirmish(rower, ship("b", (0, -400)), lying_by, drift=0)
    game.move(sail(120))

    assert game[hidden].hidden != is_found


def test_she_is_sighted_by_ships_that_drift_past_together():
    """Bellona's stem passes 10 ft from Wasp's, half way through a drift of 50."""
    hidden_ship = ship("w", (60, -5), W, hidden=True, sighted_within=11)
    game = Skirmish(ship("a", (-20, 0)), ship("b", (0, 20)), hidden_ship, drift=50)
    game.move(deed("grapple", "b"))

    assert game.sees("blue") == "abw"


def test_she_is_not_found_from_further_than_the_fog_allows():
    hidden_ship = ship("w", (0, 165), hidden=True, sighted_within=300)
    game = Skirmish(ship("a"), hidden_ship, fog=100)
    game.round(sail())

    assert game["w"].hidden


def test_the_gm_hides_and_reveals_her():
    game = ambush((0, 99), hidden=False)

    assert "Wasp is lost to sight" in log_of("blue", game.overrule("ship", "w", hidden=True))
    assert (game.sees("blue"), game.view().last_seen) == ("az", {})
    assert log_of("blue", game.overrule("ship", "w", hidden=False)) == "Wasp is sighted."


def in_fog(*others):
    """There are 90 ft between the sterns, and a lookout sees 100."""
    return Skirmish(ship("a"), ship("x", (-140, 0), W), *others, fog=100, drift=0)


def test_a_ship_lost_in_the_fog_leaves_a_mark_where_she_was_last_seen():
    game = in_fog()

    assert log_of("red", game.move(sail())) == "Ajax is lost in the fog."
    assert (game.sees("red"), game.sees("spectators")) == ("x", "")
    assert game.view("red").last_seen["a"].pose.place == (0, 0)
    with refused("arcs", "No ship 'a' is in sight"):
        game.plan(fire("aft", "a"))


def test_the_mark_goes_when_she_is_sighted_again():
    game = in_fog()
    game.move(sail())
    game.overrule("fog", range=0)

    assert (game.sees("red"), game.view("red").last_seen) == ("ax", {})


def test_a_side_sees_what_any_of_its_ships_sees():
    game = in_fog(ship("b", (0, 600)))

    assert game.acting == "b"
    assert game.plan(fire(target="x")).stages[0].shot.range > 500


def test_a_ship_that_fires_in_fog_is_seen_until_her_next_turn():
    game = in_fog(ship("b", (0, 600)))
    game.move(fire(target="x"))
    game.until_round(2)
    game.move()
    assert (game.acting, game.sees("red")) == ("x", "abx")

    game.move()
    assert (game.acting, game.sees("red")) == ("b", "ax")


def test_gunners_see_the_fall_of_a_shot_at_a_ship_that_they_have_just_lost():
    events = in_fog().move(sail(), fire("aft"), volley=20)

    assert "Ajax fires" in log_of("blue", events)
    assert "Xebec's hull" in log_of("blue", events)


def test_ships_that_are_grappled_see_each_other_in_the_thickest_fog():
    game = Skirmish(ship("a"), ship("x", (0, 23)))
    game.move(deed("grapple", "x"))
    game.overrule("fog", range=5)

    assert game.plan(deed("cut", "a")).stages[0].odds.difficulty == 15


def test_a_reinforcement_is_nowhere_until_her_round():
    game = ambush((50, 0), N, hidden=False, arrives=3)
    game.round(sail())
    game.round(sail())

    assert (game.at("a"), game.sees("gm")) == (near((60, 0)), "az")


def test_she_arrives_in_her_round_or_as_soon_as_her_place_is_clear():
    game = ambush((0, 0), N, hidden=False, arrives=2)
    game.round()
    assert game.sees("blue") == "az"
    game.round(sail())
    events = game.round(sail())

    assert "Wasp is sighted." in log_of("blue", events)
    assert of_kind("touched", events) == []
    assert game.view().order == ["a", "z", "w"]


def test_a_hidden_ship_goes_before_one_that_may_yet_come_out_of_the_fog():
    fleet = ship("a"), ship("x", (160, 0), W), ship("w", (0, 400), hidden=True)
    game = Skirmish(*fleet, fog=100)
    game.move()
    game.move()

    assert "Xebec is sighted." in log_of("blue", game.move(sail()))
    assert game.state.round == 2
