"""The GM's rulings."""

import pytest

from rules.core.refusals import Malformed
from tests.support.games.skirmish import (
    NE,
    N,
    S,
    Skirmish,
    abeam,
    box,
    deed,
    fire,
    log_of,
    near,
    refused,
    sail,
    ship,
    tack,
)


def test_a_ship_is_moved_and_all_who_see_her_are_told():
    game = Skirmish(ship("a"))
    events = game.overrule("ship", "a", place=[50, 60], heading=S)

    assert (game.at("a"), game["a"].pose.heading) == ((50, 60), S)
    assert log_of("red", events) == "The GM rules that Ajax lies elsewhere and heads south."


def test_a_place_that_is_left_alone_keeps_its_fractions():
    game = Skirmish(ship("a", (0.25, 0)))
    game.overrule("ship", "a", name="Achilles")

    assert game.at("a") == (0.25, 0)


@pytest.mark.parametrize(
    ("piece", "key", "fields", "field"),
    [
        ("ship", "a", {"place": [0, 700]}, "place"),
        ("ship", "a", {"place": [150, 0]}, "place"),
        ("ship", "a", {"place": [float("nan"), 0]}, r"place\[0\]"),
        ("ship", "a", {"heading": 16}, "heading"),
        ("ship", "a", {"side": "green"}, "side"),
        ("ship", "a", {"stock": "ark"}, "stock"),
        ("ship", "a", {"in_irons": True}, "in_irons"),
        ("ship", "a", {"arrives": 1}, "arrives"),
        ("ship", None, {}, "place"),
        ("damage", "a", {"hull_hurt": 4}, "hull_hurt"),
        ("damage", "a", {"guns_lost": [3, 0, 0, 0]}, "guns_lost"),
        ("damage", "a", {"reloading": [16, 0, 0, 0]}, "reloading"),
        ("design", "a", {"length": 200}, "length"),
        ("design", "a", {"speed": -1}, "speed"),
        ("design", "a", {"beam": 55}, "beam"),
        ("wind", None, {"source": -1}, "source"),
        ("wind_change", None, {"round": 1}, "round"),
        ("fog", None, {"range": -1}, "range"),
    ],
)
def test_an_impossible_value_is_refused_with_its_field(piece, key, fields, field):
    game = Skirmish(ship("a"), coasts=[box(90, -99, 200, 99)])

    with pytest.raises(Malformed, match=f"`{field}`"):
        game.overrule(piece, key, **fields)


def test_an_added_ship_is_her_flagship_s_to_command_from_the_next_round():
    game, order = Skirmish(ship("a")), []
    game.overrule("ship", name="Black Joke", side="red", place=[200, 0], stock="cutter")
    while game.state.round < 3:
        order.append((game.acting, *game.view("red").awaited))
        game.move()

    assert order == [("a", "a"), ("z", "z"), ("a", "a"), ("z", "z"), ("black-joke", "z")]


def test_removing_the_acting_ship_passes_the_turn_and_casts_off_her_grapples():
    game = Skirmish(ship("a"), ship("x", (0, 20)), ship("b", (0, 200)))
    game.move(deed("grapple", "x"), then="pause")
    game.remove("ship", "a")

    assert (game.acting, game["x"].grappled, game.sees("red")) == ("x", [], "bx")


def test_removing_a_side_s_last_ship_ends_the_fight():
    game = Skirmish(ship("a"))
    game.remove("ship", "z")

    assert game.state.result.winner == "blue"


def test_a_ship_that_changes_sides_takes_her_secrets_with_her():
    game = Skirmish(ship("a"), ship("b", (0, 99)))
    game.overrule("ship", "a", side="red")

    assert (set(game.view("blue").ours), set(game.view("red").ours)) == ({"b"}, {"a", "z"})
    assert game.view("red").awaited == ["z"]


def test_moving_a_ship_frees_her_from_the_ground_and_from_grapples():
    game = Skirmish(ship("a"), ship("x", (15, 20)), coasts=[box(40.5, -99, 99, 5)])
    game.move(sail(), deed("grapple", "x"))
    assert game["a"].aground
    game.overrule("ship", "a", place=[-99, 0])

    assert (game["a"].aground, game["a"].grappled, game["x"].grappled) == (False, [], [])


def test_a_ship_put_in_irons_loses_a_tack_that_she_had_won():
    for ending in ("stop", "pause"):
        game = Skirmish(ship("a", heading=NE, maneuverability=3))
        game.move(tack(-2), then=ending)
        game.overrule("ship", "a", in_irons=True)
        game.until_round(2 if ending == "stop" else 1)

        with refused("in-irons"):
            game.plan(sail(1))


def test_a_hit_is_overruled_and_the_guns_reloaded_in_secret():
    game = abeam(50)
    game.move(fire(), then="pause", volley=20, save=10)
    repaired = game.overrule("damage", "x", hull_wounded=False)
    reloaded = game.overrule("damage", "a", reloading=[0, 0, 0, 0])

    assert "Xebec's hull is sound" in log_of("spectators", repaired)
    assert (log_of("red", reloaded), bool(log_of("blue", reloaded))) == ("", True)
    assert game.plan(fire()).stages[0].shot.range == near(50)


def test_a_sunken_ship_can_be_raised():
    game = Skirmish(ship("a"), ship("b", (0, 99)))
    game.damage("a", hull=["disabled", "dying"])
    game.move(save=3)
    assert game["a"].standing == "sunk"
    game.overrule("ship", "a", standing="fighting")
    game.until_round(2)

    assert (game.acting, game["a"].damage.hull) == ("a", ["disabled", "dying"])


def test_changing_her_figures_mends_no_guns():
    game = Skirmish(ship("a"))
    game.overrule("damage", "a", guns_lost=[0, 0, 3, 6])
    game.overrule("design", "a", commander=2, starboard_guns=4)

    assert game["a"].guns_lost == {"port": 3, "starboard": 4}


@pytest.mark.parametrize(
    ("piece", "fields"), [("design", {"length": 80}), ("ship", {"stock": "galley"})]
)
def test_a_change_of_hull_is_logged_to_all_who_can_see_it(piece, fields):
    events = Skirmish(ship("a")).overrule(piece, "a", **fields)

    assert log_of("red", events) == "The GM rules that Ajax has a different hull."


def test_the_wind_is_set_at_once_even_in_the_middle_of_a_move():
    game = Skirmish(ship("a", heading=N), wind_from=S)
    game.move(sail(18), then="pause")
    game.overrule("wind", source=NE)

    assert game.sailed(sail()) == near(10)


def test_two_ships_cannot_share_a_name_for_a_numbered_id_would_betray_the_first():
    game = Skirmish(ship("a"))
    game.overrule("ship", place=[200, 0], hidden=True)
    for place, name in enumerate(("Азов", "Орёл")):
        game.overrule("ship", place=[300, 99 * place], name=name)

    assert len(game.view().ships) == 4
    with pytest.raises(Malformed, match="too like the name of Stranger - at `name`"):
        game.overrule("ship", place=[400, 0], name="STRANGER!")


def at_a_morale_failure():
    game = Skirmish(ship("a"), ship("x", (0, -65)), ship("z", (0, 500)))
    game.move(fire(), volley=20, save=6, morale=1)
    return game


def at_a_boarding():
    game = abeam(5)
    game.round(deed("grapple", "x"))
    return game


def at_an_escape():
    game = Skirmish(ship("a"), ship("x", (-1040, 0)))
    game.move(sail())
    return game


@pytest.mark.parametrize(
    ("scene", "fields"),
    [
        (at_a_morale_failure, {"arrives": 5}),
        (at_a_morale_failure, {"standing": "sunk"}),
        (at_a_boarding, {"cast_off": True}),
        (at_an_escape, {"place": [-200, 0]}),
    ],
)
def test_a_question_for_the_gm_lapses_when_a_ruling_has_taken_away_its_grounds(scene, fields):
    game = scene()
    assert game.view("gm").awaited == ["@gm"]
    game.overrule("ship", "x", **fields)

    assert game.view("gm").awaited not in ([], ["@gm"])
