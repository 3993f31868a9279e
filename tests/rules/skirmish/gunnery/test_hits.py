"""Saves, the damage tracks, casualties, leaks and morale."""

import pytest

from tests.support.games.skirmish import (
    N,
    Skirmish,
    abeam,
    fire,
    of_kind,
    refused,
    sail,
    ship,
    turn,
)

TRACK = ["hurt", "hurt", "hurt", "wounded", "disabled", "dying"]


def after_a_hit(missed_by, aim="hull", had=(), morale=20, **target):
    """Ship `x` saves against 28, from a large gun that hits by 4, at 11 unless she is damaged."""
    game = abeam(50, target, starboard_kind="large")
    game.damage("x", **{aim: had})
    game.events = game.move(fire(aim=aim), volley=6, save=17 - missed_by, morale=morale)
    return game


@pytest.mark.parametrize(
    ("hull", "thickness", "toughness"),
    [
        ("raft", "plain", 5),
        ("rowboat", "plain", 7),
        ("fishing_boat", "plain", 9),
        ("frigate", "thick", 13),
        ("pinnace", "plain", 13),
        ("ship_of_the_line", "extra_thick", 18),
    ],
)
def test_toughness(hull, thickness, toughness):
    assert Skirmish(ship("a", hull=hull, thickness=thickness)).figures().toughness == toughness


@pytest.mark.parametrize("aim", ["hull", "rigging"])
@pytest.mark.parametrize(
    ("missed_by", "boxes"),
    [
        (0, []),
        (1, ["hurt"]),
        (4, ["hurt"]),
        (5, ["wounded"]),
        (9, ["wounded"]),
        (10, ["disabled"]),
        (14, ["disabled"]),
        (15, ["dying"]),
    ],
)
def test_what_a_missed_save_costs(aim, missed_by, boxes):
    assert getattr(after_a_hit(missed_by, aim)["x"].damage, aim) == boxes


def test_no_single_miss_is_worse_than_dying():
    assert after_a_hit(16, hull="raft")["x"].damage.hull == ["dying"]


def test_a_shot_through_her_fore_or_aft_arc_saves_at_two_less():
    for heading in (N, 8):
        game = Skirmish(ship("a", starboard_kind="large"), ship("x", (0, -90), heading))
        game.move(fire(), volley=6, save=14)

        assert game["x"].damage.hull == ["wounded"]


@pytest.mark.parametrize("filled", [2, 3, 4, 5])
def test_a_result_with_no_free_box_moves_up(filled):
    assert after_a_hit(1, had=TRACK[:filled])["x"].damage.hull == TRACK[: filled + 1]


def test_past_dying_the_hull_sinks():
    game = after_a_hit(1, had=TRACK)

    assert game["x"].standing == "sunk"
    assert game.state.result.winner == "blue"


def test_past_dying_the_rigging_leaves_her_unable_to_move():
    game = after_a_hit(1, "rigging", had=TRACK)

    assert game["x"].standing == "fighting"
    for leg in (sail(1), turn(1)):
        with refused("damage"):
            game.plan(leg)


@pytest.mark.parametrize(
    ("hull", "rigging", "toughness", "maneuverability", "casualties", "crew"),
    [
        (["hurt"] * 3, ["hurt"] * 3, 11, 10, 0, "average"),
        (["wounded"], [], 10, 10, 10, "average"),
        (["disabled"], [], 10, 7, 25, "poor"),
        (["dying"], [], 10, 4, 50, "rabble"),
        ([], ["wounded"], 10, 8, 0, "average"),
        ([], ["disabled"], 11, 6, 10, "average"),
        ([], ["dying"], 11, 3, 25, "poor"),
        (["wounded", "disabled"], ["wounded", "disabled"], 8, 3, 25, "poor"),
        (TRACK, TRACK, 7, 0, 50, "rabble"),
    ],
)
def test_what_the_boxes_cost(hull, rigging, toughness, maneuverability, casualties, crew):
    game = Skirmish(ship("a", maneuverability=10))
    game.damage("a", hull, rigging)
    figures = game.figures()

    assert (figures.toughness, figures.maneuverability) == (toughness, maneuverability)
    assert (game.view("red").plights["a"].casualties, figures.crew) == (casualties, crew)


def test_below_rabble_the_guns_are_silent():
    game = abeam(50, crew="poor")
    game.damage("a", hull=["disabled"])
    assert game.plan(fire()).stages[0].shot.bonus.total == 1

    game.damage("a", hull=["dying"])
    with refused("damage", "too few men"):
        game.plan(fire())


@pytest.mark.parametrize(
    ("aim", "missed_by", "left"),
    [("hull", 5, 6), ("hull", 10, 3), ("hull", 15, 0), ("rigging", 15, 6)],
)
def test_guns_are_lost_on_the_side_that_was_hit(aim, missed_by, left):
    batteries = after_a_hit(missed_by, aim).figures("x").batteries

    assert (batteries["port"].guns, batteries["starboard"].guns) == (left, 6)


@pytest.mark.parametrize(
    ("aim", "missed_by", "needs"),
    [("hull", 10, 16), ("hull", 15, 22), ("rigging", 10, 15), ("rigging", 15, 16)],
)
def test_morale_is_tested_with_the_will_that_casualties_have_left(aim, missed_by, needs):
    """The commander's 4 brings each within a d20."""
    for face, falters in ((needs - 5, True), (needs - 4, False)):
        game = Skirmish(ship("a", starboard_kind="large"), ship("x", (0, -65), commander=4))
        game.move(fire(aim=aim), volley=10, save=17 - missed_by, morale=face)

        assert bool(game.view("gm").matter) == falters


def test_a_wound_calls_for_no_morale_roll():
    assert after_a_hit(5, morale=1).view("gm").matter is None


@pytest.mark.parametrize(("stands", "standing"), [(True, "struck"), (False, "fighting")])
def test_a_crew_that_loses_heart_strikes_unless_the_gm_says_otherwise(stands, standing):
    game = after_a_hit(10, morale=1)

    assert game.view("red").awaited == ["@gm"]
    game.decide(stands)
    assert game["x"].standing == standing
    assert game.view("red").awaited == ([] if stands else ["x"])


@pytest.mark.parametrize(
    ("box", "face", "boxes"),
    [
        ("disabled", 5, ["disabled"]),
        ("disabled", 4, ["hurt", "disabled"]),
        ("dying", 15, ["dying"]),
        ("dying", 10, ["wounded", "dying"]),
    ],
)
def test_a_leak_is_a_save_each_round_that_fails_as_hull_damage(box, face, boxes):
    game = Skirmish(ship("a"))
    game.damage("a", hull=[box])

    assert len(of_kind("saved", game.round(save=face))) == 1
    assert game["a"].damage.hull == boxes


def test_a_leak_can_sink_her():
    game = Skirmish(ship("a"))
    game.damage("a", hull=TRACK)
    game.move(save=1)

    assert game.state.result.winner == "red"
