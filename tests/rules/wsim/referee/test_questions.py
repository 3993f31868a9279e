"""The referee's answers, and its refusals."""

import json
import re
from pathlib import Path

import msgspec
import pytest

from rules.core.refusals import Illegal, Malformed
from rules.referee import QUESTIONS, answer

EXAMPLES = Path(__file__).with_name("examples.jsonl").read_text("utf-8").splitlines()

BREEZE = {"toward": 0, "velocity": 3}
SHOT = {"ask": "wsim.shot", "guns": 8, "range": 2, "crew": "average", "aim": "hull", "dice": [1]}
WIND = {"ask": "wsim.wind", "toward": 1, "initial": 4, "velocity": 3, "change_number": 4}


def ask(question):
    """Return the answer as plain JSON data."""
    return json.loads(msgspec.json.encode(answer(question)))


def at(q, r, heading):
    return {"bow": [q, r], "heading": heading}


def frigate(q, r, heading, **more):
    return at(q, r, heading) | {"class": 3, "speed": 4, "turning": 3} | more


def field(target):
    return {"ask": "wsim.field", "firer": at(0, 0, 0), "target": target}


def plot(text, velocity=3, **ship):
    wind = {"toward": 1, "velocity": velocity}
    return {"ask": "wsim.plot", "wind": wind, "ship": frigate(0, 0, 0) | ship, "plot": text}


def move(*ships, dice=()):
    return {"ask": "wsim.move", "wind": BREEZE, "ships": list(ships), "dice": list(dice)}


def melee(attacker, defender, dice, crew="average"):
    sides = {"attacker": attacker, "defender": defender}
    given = {side: {"squares": squares, "crew": crew} for side, squares in sides.items()}
    return {"ask": "wsim.melee", **given, "dice": dice}


CROSSING = frigate(-1, 1, 1, plot="2"), frigate(1, 0, 5, plot="2")


@pytest.mark.parametrize("line", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_published_examples(line):
    example = json.loads(line)
    if not example["expect"]["ok"]:
        with pytest.raises(Illegal):
            ask(example["question"])
        return

    answered = ask(example["question"])
    assert {name: answered[name] for name in example["expect"]} == example["expect"]
    assert answered["why"]
    assert all(sentence.endswith(".") for sentence in answered["why"])


def test_the_examples_cover_every_question():
    asked = {json.loads(line)["question"]["ask"] for line in EXAMPLES}

    assert asked == {name for name in QUESTIONS if name.startswith("wsim.")}


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (SHOT | {"carronades": 2}, {"number": 3}),
        (SHOT | {"sections_lost": 2}, {"number": 0}),
        (SHOT | {"sections_lost": 1, "captured": True}, {"number": 0}),
        (SHOT | {"anchored": True, "ammo": "double", "range": 1}, {"number": 6}),
        (
            SHOT | {"ammo": "grape", "range": 1, "rake": True, "target_has_party": True},
            {"hits": {"hull": 0, "guns": 0, "crew": 4, "rigging": 0}, "dice": []},
        ),
        (field(at(-3, 1, 0)), {"side": "port", "range": 3, "rake": False}),
        (field(at(3, -2, 1)), {"side": "starboard", "range": 2, "rake": True}),
        (field(at(11, -5, 0)), {"side": None, "range": 11, "rake": False}),
        (plot("1", sections_lost=4), {"allowance": 0, "legal": False}),
        (plot("3", velocity=2, sections_lost=1), {"allowance": 2, "legal": False, "bow": [0, -2]}),
        (plot("7", speed=7), {"allowance": 7, "legal": True, "bow": [0, -7]}),
        (plot("RR"), {"legal": False, "plot": "R", "heading": 1}),
        (plot("1x"), {"legal": False, "bow": [0, -1]}),
        (plot("1", velocity=0), {"allowance": 0, "legal": False, "bow": [0, 0]}),
        (plot(""), {"legal": True, "bow": [0, 0]}),
        (
            move(frigate(0, 0, 0, plot="3"), frigate(0, 2, 0, plot="3")),
            {"ships": [at(0, -3, 0), at(0, -1, 0)], "fouled": [], "dice": []},
        ),
        (
            move(frigate(0, 2, 0, plot="3"), frigate(0, 0, 0, plot="0"), dice=[2]),
            {"ships": [at(0, 2, 0), at(0, 0, 0)], "fouled": [[0, 1]], "dice": [2]},
        ),
        (
            move(*CROSSING, dice=[3, 3, 1, 6, 4]),
            {"ships": [at(-1, 1, 1), at(0, 0, 5)], "fouled": [], "collisions": 1},
        ),
        (melee(3, 3, [6] * 6), {"attacker": 3, "defender": 3, "rounds": 3, "winner": None}),
        (melee(1, 1, [1, 1]), {"attacker": 0, "defender": 0, "rounds": 1, "winner": None}),
        (melee(3, 3, [6, 1, 6, 1]), {"attacker": 1, "rounds": 2, "winner": "defender"}),
        (WIND | {"dice": [3, 1, 1]}, {"toward": 1, "velocity": 3, "ended": False, "dice": [3]}),
        (WIND | {"dice": [4, 1, 1]}, {"toward": 4, "velocity": 2}),
        (WIND | {"velocity": 0, "dice": [6, 4, 2]}, {"toward": 0, "velocity": 0}),
        ({"ask": "wsim.attempt", "action": "foul", "dice": [3]}, {"success": True}),
        ({"ask": "wsim.attempt", "action": "unfoul", "dice": [2, 9]}, {"success": True}),
    ],
)
def test_cases_worked_from_the_rules(question, expected):
    answered = ask(question)

    assert {name: answered[name] for name in expected} == expected


def test_contest_dice_fall_in_list_order_past_ten_ships():
    idlers = [frigate(20 + 2 * n, 0, 0, plot="") for n in range(9)]
    answered = ask(move(*idlers, *CROSSING, dice=[5, 2, 1]))

    assert answered["ships"][9] == at(0, 0, 1)
    assert answered["fouled"] == [[9, 10]]


def test_missing_dice_are_rolled_and_shown_so_that_the_answer_can_be_had_again():
    rolled = ask(melee(20, 20, [6]))

    assert len(rolled["dice"]) == 6
    assert ask(melee(20, 20, rolled["dice"])) == rolled


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({}, "`ask`"),
        ({"ask": ["wsim.shot"]}, "`ask`"),
        ({"ask": "wsim.mutiny"}, "wsim.mutiny"),
        ({"ask": "wsim.shot"}, "`guns`"),
        (SHOT | {"raek": True}, "`raek`"),
        (SHOT | {"guns": -1}, "`guns`"),
        (SHOT | {"guns": True}, "`guns`"),
        (SHOT | {"guns": 10**30}, "`guns`"),
        (SHOT | {"range": 0}, "`range`"),
        (SHOT | {"crew": "drunk"}, "`crew`"),
        (SHOT | {"dice": [7]}, "`dice`"),
        (SHOT | {"dice": 3}, "`dice`"),
        (field(at(1, 1, 6)), "`target.heading`"),
        (field({"bow": [1], "heading": 0}), "`target.bow`"),
        (field(at(0, 1, 1)), "`firer` and `target`"),
        (plot("1", speed=8), "`ship.speed`"),
        (plot("1", **{"class": 0}), "`ship.class`"),
        (plot(1), "`plot`"),
        (move(), "`ships`"),
        (move(frigate(0, 0, 0, plot=""), frigate(0, 1, 0, plot="")), "`ships[0]` and `ships[1]`"),
        (melee(0, 3, []), "`attacker.squares`"),
        (WIND | {"velocity": 8}, "`velocity`"),
        ({"ask": "wsim.attempt", "action": "ram"}, "`action`"),
    ],
)
def test_a_malformed_question_names_the_field(question, cause):
    with pytest.raises(Malformed, match=re.escape(cause)):
        ask(question)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (SHOT | {"ammo": "double"}, "carries only 1 hex"),
        (SHOT | {"range": 11, "aim": "rigging"}, "carries only 10 hexes"),
        (SHOT | {"guns": 0, "carronades": 3, "range": 3}, "Carronades"),
        (SHOT | {"guns": 0}, "no guns"),
        (move(frigate(0, 0, 0, plot="4")), "legal beginning is 3"),
        (WIND | {"velocity": 7}, "hurricane"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_the_cause(question, cause):
    with pytest.raises(Illegal, match=cause):
        ask(question)


def test_the_referee_forbids_grape_in_a_melee_that_goes_on():
    grape = SHOT | {"ammo": "grape", "range": 1}
    assert ask(grape)["ok"]
    with pytest.raises(Illegal, match="melee"):
        ask(grape | {"in_melee": True})
