"""The referee's questions about a voyage."""

import json
import re
from pathlib import Path

import msgspec
import pytest

from rules.core.refusals import Illegal, Malformed
from rules.referee import QUESTIONS, answer

EXAMPLES = Path(__file__).with_name("examples.jsonl").read_text("utf-8").splitlines()

THINGS = "tiny_ship", "tall_ship", "small_island", "large_island"
BY_DAY = {"sea_level": (0, 1, 1, 2), "elevated": (0, 1, 2, 3), "high": (0, 1, 3, 4)}


def ask(question):
    """Return the answer as plain JSON data."""
    answered = json.loads(msgspec.json.encode(answer(question)))
    assert answered["why"]
    assert all(sentence.endswith(".") for sentence in answered["why"])
    return answered


def weather(score, season, *dice):
    return {"ask": "voyage.weather", "score": score, "season": season, "dice": dice}


def sight(height, thing, distance, **more):
    return {"ask": "voyage.sight", "height": height, "object": thing, "distance": distance} | more


def move(craft, weather, *dice, mode="sail", **more):
    given = {"craft": craft, "mode": mode, "weather": weather, "dice": dice}
    return {"ask": "voyage.move"} | given | more


def storm(situation, *dice, **more):
    given = {"skill": 0, "seaworthiness": 0, "situation": situation, "dice": dice}
    return {"ask": "voyage.storm"} | given | more


def outward(height, thing, **more):
    """The result at each distance from 0 to 5."""
    return [ask(sight(height, thing, distance, **more))["result"] for distance in range(6)]


def then_unseen(*results):
    return [*results] + ["unseen"] * (6 - len(results))


@pytest.mark.parametrize("line", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_published_examples(line):
    example = json.loads(line)
    answered = ask(example["question"])

    assert {name: answered[name] for name in example["expect"]} == example["expect"]


def test_the_examples_cover_every_question():
    asked = {json.loads(line)["question"]["ask"] for line in EXAMPLES}

    assert asked == {name for name in QUESTIONS if name.startswith("voyage.")}


@pytest.mark.parametrize(
    ("question", "score", "word"),
    [
        (weather(1, "rainy", 1), 1, "still"),
        (weather(1, "rainy", 3), 2, "favourable"),
        (weather(9, "rainy", 2), 9, "favourable"),
        (weather(9, "rainy", 3), 10, "stormy"),
        (weather(10, "rainy", 1), 9, "favourable"),
        (weather(1, "dry", 3), 2, "still"),
        (weather(2, "dry", 3), 3, "favourable"),
        (weather(10, "dry", 3), 10, "favourable"),
    ],
)
def test_the_weather(question, score, word):
    answered = ask(question)

    assert (answered["score"], answered["weather"]) == (score, word)


@pytest.mark.parametrize("height", BY_DAY)
def test_sight_by_day_and_of_a_light_by_night(height):
    for thing, furthest in zip(THINGS, BY_DAY[height], strict=True):
        expected = then_unseen(*["seen"] * (furthest + 1))

        assert outward(height, thing) == expected
        assert outward(height, thing, night=True, lit=True) == expected


@pytest.mark.parametrize("height", BY_DAY)
def test_sight_by_night_is_the_same_from_every_height(height):
    for thing in THINGS[:3]:
        assert outward(height, thing, night=True) == then_unseen("check")
    assert outward(height, "large_island", night=True) == then_unseen("seen", "check")


@pytest.mark.parametrize("conditions", [{}, {"night": True}, {"night": True, "lit": True}])
def test_a_hazard_always_takes_its_own_square_and_a_check(conditions):
    assert outward("high", "hazard", **conditions) == then_unseen("check")


def test_the_working_of_a_sighting_gives_the_ranges():
    assert ask(sight("high", "large_island", 1, night=True))["why"] == [
        "At night, from any height, a large island is seen in the same square, "
        "and 1 square away with a check.",
        "So, 1 square away, the lookout's d20 and skill must reach 12.",
    ]


@pytest.mark.parametrize(
    ("craft", "light", "laden"),
    [("skiff", 10, 10), ("carrack", 8, 4), ("caravel", 6, 3), ("cog", 6, 3)],
)
def test_each_craft_sails_by_her_die(craft, light, laden):
    for heavy, top in ((False, light), (True, laden)):
        assert ask(move(craft, "favourable", top, heavy=heavy))["squares"] == top
        assert ask(move(craft, "stormy", 1, heavy=heavy))["squares"] == top
        with pytest.raises(Malformed, match=f"A d{top} cannot show"):
            ask(move(craft, "favourable", top + 1, heavy=heavy))


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (move("cog", "favourable", 4, 6), {"squares": 4, "drift": 0, "dice": [4]}),
        (move("cog", "still", 4), {"squares": 0, "drift": 0, "dice": []}),
        (move("cog", "favourable", 4, ride_out=True), {"squares": 4, "drift": 0, "dice": [4]}),
        (move("cog", "favourable", 5, crippled=True), {"squares": 3, "drift": 0, "dice": [5]}),
        (move("canoe", "favourable", mode="row"), {"squares": 0.5, "drift": 0, "dice": []}),
        (move("cog", "stormy", 6), {"squares": 6, "drift": 0, "before_storm": 6, "dice": [6]}),
        (
            move("carrack", "stormy", 3, crippled=True),
            {"squares": 4, "drift": 0, "before_storm": 2, "dice": [3]},
        ),
        (move("cog", "stormy", 1, 5, ride_out=True), {"squares": 0, "drift": 0, "dice": [1, 5]}),
        (
            move("cog", "stormy", 3, 8, ride_out=True),
            {"squares": 0, "drift": 2, "direction": "north-west", "dice": [3, 8]},
        ),
        (
            move("skiff", "stormy", 2, 1, mode="row"),
            {"squares": 0, "drift": 1, "direction": "north", "dice": [2, 1]},
        ),
    ],
)
def test_a_day_of_movement(question, expected):
    answered = ask(question)
    del answered["ok"], answered["why"]

    assert answered == expected
    assert type(answered["squares"]) is type(expected["squares"])


@pytest.mark.parametrize(
    ("question", "aside"),
    [
        (move("cog", "still", ride_out=True), "no storm to ride out"),
        (move("skiff", "favourable", heavy=True), "Cargo does not slow"),
        (move("skiff", "still", mode="row", crippled=True), "rows as fast"),
        (storm("docked", squares=3), "only against a ship that sails on"),
        (storm("ride_out", in_bay=True), "A bay adds only to"),
    ],
)
def test_the_working_says_when_an_input_has_no_bearing(question, aside):
    assert aside in ask(question)["why"][0]


@pytest.mark.parametrize(
    ("situation", "modifier"),
    [("sail_on", -3), ("ride_out", 2), ("anchored", 4), ("bay", 5), ("docked", 6), ("beached", 8)],
)
def test_each_situation_in_a_storm(situation, modifier):
    answered = ask(storm(situation, 1, 2, 6, 10, skill=3, seaworthiness=-2, squares=3))

    assert (answered["difficulty"], answered["total"]) == (9, 10 + 3 - 2 + modifier)


@pytest.mark.parametrize(
    ("situation", "adds"),
    [("anchored", 9), ("docked", 11), ("beached", 13), ("bay", 5), ("ride_out", 2), ("sail_on", 0)],
)
def test_a_bay_adds_to_a_berth_and_to_nothing_else(situation, adds):
    assert ask(storm(situation, 1, 2, 6, 10, in_bay=True))["total"] == 10 + adds


@pytest.mark.parametrize(
    ("short_by", "harm"),
    [(0, "unharmed"), (1, "battered"), (4, "battered"), (5, "crippled"), (9, "crippled")],
)
def test_a_tie_passes_and_a_failure_does_harm(short_by, harm):
    answered = ask(storm("sail_on", 6, 6, 6, 18 - short_by))

    assert (answered["passed"], answered["harm"]) == (short_by == 0, harm)


def test_the_chances_are_those_before_the_roll():
    # A d20 reaches a difficulty of n on 21 - n faces, and 3d6 averages 10.5.
    answered = ask(storm("sail_on", 6, 6, 6, 8))

    assert answered["harm"] == "foundered"
    assert answered["chances"]["unharmed"] == (21 - 10.5) / 20


def test_missing_dice_are_rolled():
    answered = ask(storm("bay", 6))

    assert len(answered["dice"]) == 4
    assert answered["difficulty"] == 6 + sum(answered["dice"][1:3])


@pytest.mark.parametrize("weather", ["still", "favourable", "stormy"])
@pytest.mark.parametrize(
    ("craft", "mode", "cause"), [("carrack", "row", "too big to row"), ("canoe", "sail", "no sail")]
)
def test_what_the_rules_forbid_is_refused_in_any_weather(weather, craft, mode, cause):
    with pytest.raises(Illegal, match=cause):
        ask(move(craft, weather, mode=mode, ride_out=True))


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (weather(11, "dry"), "`score`"),
        (weather(5, "winter"), "`season`"),
        (weather(5, "dry", 4), "A d3 cannot show 4"),
        (sight("high", "whale", 1), "`object`"),
        (sight("high", "hazard", -1), "`distance`"),
        (sight("high", "hazard", 0, dark=True), "`dark`"),
        (move("galleon", "still"), "`craft`"),
        (storm("sail_on", squares=-1), "`squares`"),
        (storm("sail_on", 1, 1, 7), "A d6 cannot show 7"),
        ({"ask": "voyage.storm", "skill": 2, "situation": "bay"}, "`seaworthiness`"),
    ],
)
def test_a_malformed_question_names_the_field(question, cause):
    with pytest.raises(Malformed, match=re.escape(cause)):
        ask(question)
