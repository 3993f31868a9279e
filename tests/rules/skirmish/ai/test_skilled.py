"""What the skilled captain does that a novice does not, and what she says of it."""

from random import Random

import pytest

from rules.core.audience import THE_GM, Actor
from rules.core.contract import Level
from rules.skirmish.game import SKIRMISH
from rules.skirmish.gunnery.volleys import arc_of
from rules.skirmish.model.enums import Arc
from rules.skirmish.model.orders import Decide, Move, Work
from tests.support.games.skirmish import (
    NE,
    E,
    N,
    S,
    Skirmish,
    W,
    abeam,
    command,
    deed,
    fire,
    hand,
    sail,
    ship,
    tack,
    turn,
    wind,
)

STOUT = {"thickness": "extra_thick", "commander": 2}
"""The equal of the gun brig that a hull of this size is taken for."""
ALL_BUT_DISABLED = ["hurt", "hurt", "hurt", "wounded"]


def order(game, level=Level.SKILLED, actor=None):
    return SKIRMISH.captain(game.view(), actor or game.actor("blue"), level, Random(0))


def plan(game, level=Level.SKILLED, actor=None):
    actor = actor or game.actor("blue")
    return SKIRMISH.preview(game.view(), actor, order(game, level, actor))


def explanation(game, advised=None):
    return SKIRMISH.explain(game.view(), game.actor("blue"), advised or order(game))


def move(*legs):
    return command("move", ship="a", legs=legs)


@pytest.mark.parametrize("part", ["hull", "rigging"])
def test_she_aims_at_the_track_that_one_more_blow_would_disable(part):
    game = abeam(60)
    game.damage("x", **{part: ALL_BUT_DISABLED})
    assert {leg.aim for leg in order(game).legs if leg.fire} == {part}


def test_with_one_broadside_empty_she_brings_the_other_to_bear():
    game = Skirmish(ship("a", fore_guns=0, aft_guns=0), ship("x", (130, -130), anchored=True))
    game["a"].reloading = {"starboard": 9}

    game.apply(game.actor("blue"), order(game))
    game.wait()
    assert game["a"].reloading.get("port") or "port" in [leg.fire for leg in order(game).legs]


def test_while_she_reloads_she_keeps_her_ends_from_the_enemys_broadside():
    game = Skirmish(ship("a", heading=S), ship("x", (0, -150), anchored=True))
    game["a"].reloading = dict.fromkeys(Arc, 5)

    assert arc_of(plan(game).end, game.at("x")) in ("port", "starboard")
    assert "take 5 rounds to load" in explanation(game)


@pytest.mark.parametrize(
    ("level", "hull", "blows"),
    [
        (Level.SKILLED, "pinnace", ["side"]),
        (Level.SKILLED, "raft", []),
        (Level.NOVICE, "pinnace", []),
    ],
)
def test_with_her_guns_empty_she_rams_a_side_if_her_own_hull_can_stand_it(level, hull, blows):
    game = Skirmish(ship("a", hull=hull, **STOUT), ship("x", (55, 0), N), drift=0)
    game.damage("x", hull=["hurt"] * 3)
    game["a"].reloading = dict.fromkeys(Arc, 5)
    assert [each.blow for each in plan(game, level).contacts if each.blow] == blows


@pytest.mark.parametrize(("beaten", "boards"), [("a", True), ("x", False)])
def test_between_equal_crews_she_boards_only_when_the_guns_are_going_against_her(beaten, boards):
    game = abeam(5, **STOUT)
    game.damage(beaten, hull=ALL_BUT_DISABLED)
    assert any(leg.deed == "grapple" for leg in order(game).legs) == boards


@pytest.mark.parametrize(("beaten", "cuts"), [("a", False), ("x", True)])
def test_she_cuts_a_grapple_only_when_the_guns_are_going_her_way(beaten, cuts):
    game = abeam(5, **STOUT)
    game.move(deed("grapple", "x"), then="pause")
    game.damage(beaten, hull=ALL_BUT_DISABLED)
    assert any(leg.deed == "cut" for leg in order(game).legs) == cuts


def test_her_pilot_reads_the_sky_and_then_turns_to_other_work():
    game = Skirmish(ship("a", party=[hand("pilot", sea_lore=6, speech=5)]))
    assert order(game) == Work(ship="a", hand="pilot", job="sea_lore")
    assert explanation(game).endswith("60%.")  # d20 + 6 against 15.

    game.work("pilot", "sea_lore", face=9)
    assert order(game) == Work(ship="a", hand="pilot", job="speech")


def test_she_bears_away_from_a_wind_that_is_foretold_dead_ahead():
    def heading(face):
        game = Skirmish(
            ship("a", party=[hand("pilot", sea_lore=6)]),
            ship("x", (800, 0), anchored=True),
            wind_changes={2: wind(E)},
        )
        game.work("pilot", "sea_lore", face=face)
        return plan(game).end.heading

    assert heading(face=1) == E
    assert heading(face=20) != E


@pytest.mark.parametrize("level", Level)
def test_handed_one_ship_in_the_middle_of_her_move_she_finishes_it(level):
    party = [hand("mate", speech=10)]
    game = Skirmish(ship("a", party=party), ship("b", (75, 0), N), ship("x", (200, -60)))
    game.move(sail(10), turn(1), turn(-1), then="pause")
    helm_only = Actor("blue", frozenset({"a"}))

    given = order(game, level, helm_only)
    assert (type(given), given.ship) == (Move, "a")
    contacts = plan(game, level, helm_only).contacts
    assert level is Level.RANDOM or not contacts


@pytest.mark.parametrize("level", Level)
def test_neither_an_order_nor_its_reason_depends_on_the_enemys_secrets(level):
    def advice(design, lurker, coming, reloading):
        game = Skirmish(
            ship("a"),
            ship("x", (70, -40), N, **design),
            ship("y", lurker, hidden=True),
            wind_changes={2: wind(coming)},
        )
        game["x"].reloading = reloading
        given = order(game, level)
        return given, explanation(game, given)

    crack = {"crew": "expert", "commander": 4, "hull": "pinnace", "port_kind": "large"}
    assert advice({}, (0, 400), W, {"port": 5}) == advice(crack, (30, 30), E, {})


@pytest.mark.parametrize(
    ("heading", "legs", "words"),
    [
        # d20 + (4 - 1) against 15 needs a 12.
        (NE, [tack(-3)], "Ajax tacks, with a chance of 45%"),
        (S - 1, [turn(3)], "Ajax hauls round to south-west, which unlike a 45% tack cannot fail"),
        (E, [sail()], "Ajax stands on, to close with Xebec by 30 ft."),
        (E, [deed("anchor")], "Ajax anchors so as not to drift aground."),
    ],
)
def test_the_reason_names_the_maneuver(heading, legs, words):
    game = Skirmish(ship("a", heading=heading), ship("x", (600, 0)), drift=0)
    assert explanation(game, move(*legs)).startswith(words)


def test_the_reason_names_the_rake_and_its_range():
    # Half her beam and half the enemy's length leave 60 ft of water.
    game = Skirmish(ship("a"), ship("x", (0, -92.5), S))
    assert explanation(game, move(fire(aim="rigging"), sail())) == (
        "Ajax stands on, and rakes Xebec's rigging with her starboard guns at 60 ft."
    )


def test_a_boarding_between_equals_is_called_even_and_the_gm_is_advised_too():
    game = abeam(5, **STOUT)
    assert "about 5 times in 10" in explanation(game, move(deed("grapple", "x")))

    game.round(deed("grapple", "x"))
    assert "stand" in SKIRMISH.explain(game.view("gm"), THE_GM, Decide())
