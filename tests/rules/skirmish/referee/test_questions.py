"""The referee's questions about moves, tacks, volleys and saves."""

import json
import math
import re
from pathlib import Path

import msgspec
import pytest

from rules.core.refusals import Illegal, Malformed, Refusal
from rules.referee import answer

EXAMPLES = Path(__file__).with_name("examples.jsonl").read_text("utf-8").splitlines()

# The feet that a Speed of 100 makes, by the headings between her bow and the wind.
REACH = 0, 50, 50, 75, 75, 75, 100, 100, 90
MAX = {"sail": "max"}


def ask(question):
    """Return the answer as plain JSON data."""
    try:
        answered = json.loads(msgspec.json.encode(answer(question)))
    except Refusal as refusal:
        return {"ok": False, "error": str(refusal)}
    assert answered["why"]
    assert all(sentence.endswith(".") for sentence in answered["why"])
    return answered


def fields(question, *names):
    answered = ask(question)
    return tuple(answered[name] for name in names)


def turn(headings):
    return {"turn": headings}


def sail(feet):
    return {"sail": feet}


def move(heading, *legs, **more):
    ship = {"speed": 100, "maneuverability": 4, "crew": "average"}
    return {"ask": "skirmish.move", **ship, "wind_from": 0, "heading": heading, "legs": legs} | more


def tack(*dice, **more):
    given = {"maneuverability": 4, "crew": "average", "commander": 0, "dice": dice}
    return {"ask": "skirmish.tack"} | given | more


def volley(*dice, **more):
    guns = {"guns": 7, "gun": "small", "range": 50, "crew": "superior", "commander": 1}
    target = {"crew": "expert", "commander": 3}
    return {"ask": "skirmish.volley", **guns, "target": target, "dice": dice} | more


def save(*dice, **more):
    return {"ask": "skirmish.save", "hull": "frigate", "damage": 20, "dice": dice} | more


@pytest.mark.parametrize("line", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_published_examples(line):
    example = json.loads(line)
    answered = ask(example["question"])

    # The examples give feet to three places.
    expected = pytest.approx(example["expect"], abs=0.0005)
    assert {name: answered[name] for name in example["expect"]} == expected


@pytest.mark.parametrize("wind", range(16))
def test_a_whole_round_on_each_heading(wind):
    for heading in range(16):
        feet = REACH[min((heading - wind) % 16, (wind - heading) % 16)]
        angle = math.radians(22.5 * heading)
        expected = feet, feet * math.sin(angle), feet * math.cos(angle)

        got = fields(move(heading, MAX, wind_from=wind), "sailed", "x", "y")
        assert got == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(
    ("question", "heading", "sailed"),
    [
        (move(4), 4, 0),
        (move(4, turn(0), sail(0), sail(12.25)), 4, 12.25),
        (move(4, *[sail(0.75)] * 100, MAX), 4, 75),
        (move(2, turn(4), MAX), 6, 50),
        (move(7, turn(2), MAX), 9, 90),
        (move(6, sail(50), turn(-1), MAX), 5, 87.5),
        (move(6, turn(-1), turn(1), MAX), 6, 75),
        (move(14, turn(1), sail(20), turn(1), MAX), 0, 20),
        (move(0, turn(-4), MAX), 12, 0),
        (move(4, MAX, turn(4), MAX), 8, 75),
        (move(4, turn(1), maneuverability=1, crew="rabble"), 5, 0),
        (move(1, turn(6), crew="expert"), 7, 0),
        (move(2, turn(-4), MAX, oared=True), 14, 100),
        (move(2, MAX, speed=22.5), 2, 11.25),
        (move(6, MAX, speed=45.0), 6, 45),
        (move(6, MAX, speed=1000), 6, 1000),
        (move(4, turn(1), maneuverability=0), 5, 0),
        (move(8, turn(-4), MAX), 4, 75),
    ],
)
def test_legal_moves(question, heading, sailed):
    assert fields(question, "legal", "heading", "sailed") == (True, heading, sailed)


@pytest.mark.parametrize(
    ("question", "leg", "rule"),
    [
        (move(4, sail(75.01)), 1, "speed"),
        (move(4, sail(50_000)), 1, "speed"),
        (move(4, sail(37.5), turn(-2), sail(26)), 3, "speed"),
        (move(0, turn(2), sail(1)), 2, "speed"),
        (move(1, turn(5)), 1, "maneuverability"),
        (move(1, turn(40)), 1, "maneuverability"),
        (move(1, turn(3), crew="rabble"), 1, "maneuverability"),
        (move(6, turn(-4)), 1, "into-the-wind"),
        (move(1, turn(3), turn(-1)), 2, "into-the-wind"),
        (move(4, turn(-1), turn(3)), 2, "into-the-wind"),
        (move(12, turn(1), maneuverability=1), 1, "into-the-wind"),
        (move(1, turn(-2)), 1, "luffing"),
        (move(1, turn(-1), turn(1)), 2, "luffing"),
    ],
)
def test_an_illegal_move_names_the_leg_and_the_reason(question, leg, rule):
    answered = ask(question)

    assert (answered["legal"], answered["leg"], answered["rule"]) == (False, leg, rule)
    assert answered["reason"].startswith(f"Leg {leg}: The ship ")
    assert answered["why"][-1] == answered["reason"]


def test_an_illegal_move_gives_its_legal_beginning():
    question = move(4, sail(30), turn(9))

    assert fields(question, "heading", "x", "y", "turns_left", "feet_left") == (4, 30, 0, 4, 45)


def test_no_figure_is_minus_zero():
    assert "-0.0" not in json.dumps(ask(move(12, MAX)))


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (tack(12), (15, True, False)),
        (tack(11), (14, False, False)),
        (tack(3), (6, False, False)),
        (tack(2), (5, False, True)),
        (tack(9, retries=3), (15, True, False)),
        (tack(1, maneuverability=9, crew="expert", commander=4), (15, True, False)),
        (tack(14, maneuverability=1, crew="superior"), (15, True, False)),
        (tack(14, maneuverability=0, crew="expert"), (15, True, False)),
        (tack(13, under_fire=True), (16, False, False)),
        (tack(7, gale=True), (10, False, True)),
        (tack(20, maneuverability=2, under_fire=True, gale=True), (21, False, False)),
    ],
)
def test_a_tack(question, expected):
    assert fields(question, "total", "success", "rigging_damaged") == expected


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (tack(crew="poor"), "poor crew cannot tack"),
        (tack(crew="rabble", maneuverability=9), "rabble crew cannot tack"),
        (tack(maneuverability=1), "cannot turn into the wind"),
        (volley(range=1001), "carry 1,000 ft"),
        (volley(gun="swivel", range=200.5), "carry 200 ft"),
    ],
)
def test_what_the_rules_forbid(question, cause):
    with pytest.raises(Illegal, match=cause):
        answer(question)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (volley(5), (10, True, 8)),
        (volley(4), (9, False, 0)),
        (volley(10), (15, True, 10)),
        (volley(10, range=0, gun="large"), (15, True, 18)),
        (volley(10, range=99.9, laid=True), (17, True, 11)),
        (volley(10, range=100, gun="medium"), (13, True, 13)),
        (volley(19, gun="swivel"), (20, True, 6)),
        (volley(20, range=1000), (5, True, 8)),
        (volley(1, guns=40), (23, False, 0)),
    ],
)
def test_a_volley(question, expected):
    assert fields(question, "total", "hit", "damage") == expected


@pytest.mark.parametrize(
    ("question", "total", "harm"),
    [
        (save(19), 30, None),
        (save(18), 29, "hurt"),
        (save(15), 26, "hurt"),
        (save(14), 25, "wounded"),
        (save(9), 20, "disabled"),
        (save(4), 15, "dying"),
        (save(1, hull="raft"), 6, "dying"),
        (save(18, thickness="extra_thick", raked=True), 30, None),
        (save(18, hull_boxes=["hurt"] * 3), 29, "wounded"),
        (save(18, aim="rigging", hull_boxes=["hurt"] * 3), 29, "hurt"),
        (save(5, hull_boxes=["dying"], rigging_boxes=["wounded"]), 14, "dead"),
        (save(5, aim="rigging", rigging_boxes=["dead", "hurt"]), 16, None),
    ],
)
def test_a_save(question, total, harm):
    assert fields(question, "total", "harm") == (total, harm)


def test_the_chances():
    questions = tack(), volley(), volley(guns=40), volley(range=1000), save()

    assert [ask(question)["chance"] for question in questions] == [0.45, 0.8, 0.95, 0.05, 0.1]


@pytest.mark.parametrize(
    ("question", "field"),
    [
        *((move(4, MAX, sail(bad)), "legs[1].sail") for bad in (-1, math.nan, math.inf, "far")),
        *((volley(range=bad), "range") for bad in (-1, math.nan, math.inf)),
        *((move(4, speed=bad), "speed") for bad in (0, -45, math.nan, math.inf, True)),
        (move(4, turn(1.5)), "legs[0].turn"),
        (move(4, {}), "legs[0]"),
        (move(4, {"turn": 1, "sail": 5}), "legs[0]"),
        (move(4, {"sail": 1, "tack": True}), "legs[0]"),
        (move(16), "heading"),
        (move(4, wind_from=-1), "wind_from"),
        (move(4, maneuverability=-1), "maneuverability"),
        (move(4, crew="crack"), "crew"),
        (tack(commander=5), "commander"),
        (tack(retries=-1), "retries"),
        (tack(21), "dice"),
        (volley(guns=0), "guns"),
        (save(damage=-1), "damage"),
        (save(hull_boxes=["dead"]), "hull_boxes"),
        (save(rigging_boxes=["wounded", "wounded"]), "rigging_boxes"),
    ],
)
def test_a_malformed_question_names_the_field(question, field):
    with pytest.raises(Malformed, match=re.escape(f"at `{field}`")):
        answer(question)


@pytest.mark.parametrize(("heading", "feet"), [(4, 30), (2, 20)])
def test_a_move_may_suppose_a_tack_that_succeeds(heading, feet):
    legs = {"turn": -2 * heading, "tack": True}, sail("max")
    question = move(heading, *legs, speed=40, maneuverability=9)
    assert fields(question, "legal", "heading", "sailed") == (True, 16 - heading, feet)


def test_a_move_may_not_suppose_a_tack_of_a_crew_that_cannot_try_one():
    legal, reason = fields(move(1, {"turn": -2, "tack": True}, crew="poor"), "legal", "reason")
    assert not legal
    assert "poor crew cannot tack" in reason
