"""What a preview and a view tell a captain, and the moves that are refused as malformed."""

import math

import pytest

from rules.core.refusals import Illegal, Malformed
from rules.core.structs import parse
from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import (
    Skirmish,
    command,
    sail,
    ship,
    turn,
)


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        *(({"legs": [sail(1), sail(bad)]}, r"legs\[1\].sail") for bad in (-1, math.nan, math.inf)),
        *(({"drawn": [[0, bad]]}, r"drawn\[0\]\[1\]") for bad in (math.nan, -math.inf, 1e300)),
        ({"legs": [sail("far")]}, r"legs\[0\].sail"),
        ({"legs": [turn(1.5)]}, r"legs\[0\].turn"),
        ({"legs": [turn(17)]}, r"legs\[0\].turn"),
        ({"legs": [{}]}, r"has one of .* at `legs\[0\]`"),
        ({"legs": [sail() | turn(1)]}, "has one of"),
        ({"legs": [sail() | {"tack": True}]}, "`tack` goes with a `turn`"),
        ({"legs": [{"fire": "port"}]}, "needs a `target`"),
        ({"legs": [{"sial": 5}]}, "unknown field `sial`"),
        ({"legs": [sail(0)] * 61}, "`legs`"),
        ({"hold": {"rounds": 0}}, "hold.rounds"),
    ],
)
def test_a_move_that_makes_no_sense_is_refused_with_its_field(fields, fault):
    with pytest.raises(Malformed, match=fault):
        parse({"ship": "a"} | fields, SKIRMISH.commands["move"])


def test_a_preview_says_what_would_bear_after_sailing_on():
    game = Skirmish(ship("a"), ship("x", (70, -50)))

    plan = game.plan(then="sail_on")

    assert plan.offers.batteries["starboard"].shots == []
    assert [shot.target for shot in plan.later["starboard"].shots] == ["x"]


@pytest.mark.parametrize(
    ("speed", "feet", "words"),
    [(45, 33.76, "has 33.75 ft left.*sail 33.76 ft"), (55, 50, "has 41.3 ft left.*sail 50 ft")],
)
def test_a_refusal_shows_two_distances_that_differ(speed, feet, words):
    game = Skirmish(ship("a", speed=speed), ship("x", (0, 500)))

    with pytest.raises(Illegal, match=words):
        game.plan(sail(feet))


@pytest.mark.parametrize(
    "leg", [{"sail": 5}, {"turn": 1}, *({"deed": each} for each in ("anchor", "refloat", "strike"))]
)
def test_a_leg_that_takes_no_target_refuses_one(leg):
    with pytest.raises(Malformed, match="takes no `target`"):
        command("move", ship="a", legs=[leg | {"target": "x"}])


def test_the_view_gives_the_range_of_her_guns_and_the_usual_orders_to_hold_course():
    view = Skirmish(ship("a", fore_kind="swivel")).view()
    batteries = view.figures["a"].batteries

    assert (batteries["fore"].range, batteries["port"].range) == (200, 1000)
    assert view.usual_hold == command("move", ship="a", hold={}).hold
