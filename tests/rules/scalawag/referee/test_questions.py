"""The referee's questions, and its answers."""

import json
import math
from itertools import product
from pathlib import Path

import msgspec
import pytest

from rules.core.refusals import Illegal, Malformed, Refusal
from rules.referee import answer

EXAMPLES = Path(__file__).with_name("examples.jsonl").read_text("utf-8").splitlines()

AREAS = "bridge", "bow", "aft", "port", "starboard", "bilge", "mast", "rudder"
AHEAD = [0, -1]


def ask(question):
    """Return the referee's answer as plain data."""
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


def ship(tons=45, **more):
    return {"ask": "scalawag.ship", "tons": tons} | more


def weapon(mount, kind, pounds, ammo="round"):
    return {"mount": mount, "weapon": kind, "pounds": pounds, "ammo": ammo}


def initiative(players, *dice):
    return {"ask": "scalawag.initiative", "players": list(players), "dice": dice}


def move(steps, tons=45, mode="cruising", **more):
    return {"ask": "scalawag.move", "tons": tons, "mode": mode, "steps": steps} | more


def ahead(kind):
    return [{"hex": AHEAD, "kind": kind}]


def shot(*dice, **more):
    given = {"weapon": "cannon", "pounds": 9, "ammo": "round", "range": 1, "dice": dice}
    return {"ask": "scalawag.shot"} | given | more


@pytest.mark.parametrize("line", EXAMPLES)
def test_the_examples(line):
    example = json.loads(line)
    answered = ask(example["question"])
    assert {name: answered[name] for name in example["expect"]} == example["expect"]


def test_a_ship_is_bare_and_unarmed_by_default():
    health, left, ammo = fields(ship(), "health", "armor_left", "ammo")

    assert health == dict(zip(AREAS, (19, 21, 21, 25, 25, 16, 19, 3), strict=True))
    assert (left, ammo) == (100, {"round": 0, "grape": 0, "chain": 0})
    assert fields(ship(50), "class") == ("cruiser",)
    assert fields(ship(155), "class") == ("super-dreadnought",)


def test_a_budget_may_be_spent_to_the_last_point():
    full = ship(armor={"bilge": {"synthetic": 2}}, weapons=[weapon("port", "paixhans", 36)])
    health, armor, points = fields(full, "health", "armor_left", "points_left")

    assert (health["bilge"], armor) == (16 + 350, 0)
    assert points == {"bow": 0, "port": 0, "starboard": 9}


def test_a_refused_design_names_every_fault():
    weapons = [
        weapon("bow", "cannon", 6),
        weapon("port", "paixhans", 42),
        *[weapon("starboard", "carronade", 18, "grape")] * 2,
    ]
    error = ask(ship(armor={"mast": {"wood": 101}}, weapons=weapons))["error"]

    for fault in ("armor costs 101", "bow weapons", "port weapons", "starboard weapons", "grape"):
        assert fault in error


def test_each_tie_is_settled_fully_before_the_next_lowest_first():
    opening = 5, 5, 2, 2, 4, 6, 1, 3
    b_and_d = 3, 3, 2, 4, 6, 6, 1, 1
    a_and_c = 1, 1, 1, 2
    question = initiative("ABCD", *opening, *b_and_d, *a_and_c, 6)

    assert fields(question, "order", "dice") == (list("DBAC"), [*opening, *b_and_d, *a_and_c])


def test_missing_dice_are_rolled_however_long_the_tie():
    assert sorted(ask(initiative("ABCDEFGH"))["order"]) == list("ABCDEFGH")
    assert sorted(ask(initiative("AB", *[3] * 2000))["order"]) == ["A", "B"]


@pytest.mark.parametrize(
    ("question", "cost", "place", "heading"),
    [
        (move(""), 0, [0, 0], 0),
        (move("BB"), 2, [0, 2], 0),
        (move("R" * 601), 0, [0, 0], 1),
        (move("RF", 50), 2, [1, -1], 1),
        (move("LF", 60), 3, [-1, 0], 5),
        (move("R", 80), 3, [0, 0], 1),
        (move("F" * 20, 20, "flanking"), 20, [0, -20], 0),
        (move("FF", terrain=ahead("island")), 4, [0, -2], 0),
        (move("FBF", 50, terrain=ahead("rocks")), 5, AHEAD, 0),
        (move("F", 55, terrain=ahead("supply")), 1, AHEAD, 0),
        (move("FB", destroyed=["mast", "rudder", "port"]), 2, [0, 0], 0),
    ],
)
def test_legal_moves(question, cost, place, heading):
    assert fields(question, "legal", "cost", "hex", "heading") == (True, cost, place, heading)


@pytest.mark.parametrize(
    ("question", "cause", "rule"),
    [
        (move("F" * 8), "costs 8 points", "costs"),
        (move("R", 155), "costs 3 points", "costs"),
        (move("FB", mode="full_steam"), "backward", "modes"),
        (move("FL", mode="flanking"), "turn", "modes"),
        (move("R", destroyed=["rudder"]), "rudder", "modes"),
        (move("F", mode="full_steam", destroyed=["mast"]), "mast", "modes"),
        (move("F", destroyed=["bilge"]), "sunk", "sinking"),
        (move("F", 50, terrain=ahead("island")), "island", "costs"),
        (move("F", 60, terrain=ahead("rocks")), "rocks", "costs"),
        (move("F", 80, terrain=ahead("supply")), "supply", "costs"),
    ],
)
def test_an_illegal_move_is_an_answer(question, cause, rule):
    answered = ask(question)

    assert (answered["ok"], answered["legal"], answered["rule"]) == (True, False, rule)
    assert cause in answered["reason"]


@pytest.mark.parametrize("heading", range(6))
def test_arcs_go_by_the_bearing_between_centres(heading):
    for q, r in set(product(range(-6, 7), repeat=2)) - {(0, 0)}:
        compass = math.degrees(math.atan2(1.5 * q, -math.sqrt(3) * (r + q / 2)))
        bearing = round((compass - 60 * heading + 180) % 360 - 180, 6)
        side = "starboard" if bearing > 0 else "port"
        arc = "bow" if abs(bearing) < 30 else side if 60 <= abs(bearing) <= 120 else None

        question = {"ask": "scalawag.arc", "heading": heading, "target": [q, r]}
        assert fields(question, "arc", "range") == (arc, max(abs(q), abs(r), abs(q + r)))


@pytest.mark.parametrize(
    ("given", "values", "needed"),
    [
        ("range", (7, 8, 14, 15, 21), [3, 5, 5, 7, 7]),
        ("mode", (None, "none", "cruising", "full_steam", "flanking"), [3, 3, 4, 5, 6]),
        ("target_moved", (2, 3, 5, 6, 9, 12, 17, 18, 40), [3, 4, 4, 5, 6, 7, 8, 9, 9]),
        ("target_terrain", ("water", "rocks", "island", "supply"), [3, 4, 5, 3]),
    ],
)
def test_what_a_shot_needs(given, values, needed):
    assert [ask(shot(**{given: value}))["needed"] for value in values] == needed


def test_a_miss_does_nothing_and_uses_two_dice():
    assert fields(shot(1, 1, 8), "hit", "damage", "dice") == (False, {}, [1, 1])
    assert fields(shot(6, 6, range=21, target_moved=18), "hit", "chance") == (False, 0)


def test_the_d8_picks_the_area():
    for face, area in enumerate(AREAS, 1):
        assert fields(shot(1, 2, face), "hit", "damage") == (True, {area: 15})


@pytest.mark.parametrize(
    ("faces", "damage"),
    [
        ((2, 3), {"bow": 8, "aft": 7}),
        ((4, 4), {"port": 15}),
        ((7, 1), {"mast": 16, "bridge": 7}),
        ((1, 7), {"bridge": 8, "mast": 14}),
        ((7, 7), {"mast": 30}),
    ],
)
def test_chain_shot_strikes_as_two_halves(faces, damage):
    assert ask(shot(6, 6, *faces, ammo="chain"))["damage"] == damage


def test_grapeshot_rolls_for_its_area_and_then_its_damage():
    assert ask(shot(6, 6, 8, 1, 1, ammo="grape"))["damage"] == {"rudder": 3}
    assert ask(shot(6, 6, 1, 6, 6, ammo="grape"))["damage"] == {"bridge": 15}


@pytest.mark.parametrize(
    ("question", "refusal", "cause"),
    [
        (shot(range=22), Illegal, "21 hexes"),
        (shot(range=12, ammo="chain"), Illegal, "11 hexes"),
        (shot(weapon="long_nine", ammo="chain"), Illegal, "chain shot"),
        (shot(weapon="paixhans"), Malformed, "`pounds`"),
        (shot(range=0), Malformed, "`range`"),
        (shot(target_moved=-1), Malformed, "`target_moved`"),
        (shot(mode="rowing"), Malformed, "`mode`"),
        (shot(7, 1), Malformed, "d6"),
        (shot(6, 6, 9), Malformed, "d8"),
        (ship(46), Malformed, "`tons`"),
        (ship(armor={"keel": {"wood": 1}}), Malformed, "keel"),
        (ship(armor={"bow": {"wood": -1}}), Malformed, "armor"),
        (ship(weapons=[weapon("aft", "cannon", 6)]), Malformed, "mount"),
        (ship(weapons=[weapon("port", "long_nine", 12)]), Malformed, "`pounds`"),
        (initiative(""), Malformed, "`players`"),
        (initiative("AA"), Malformed, "same name"),
        (initiative("AB", *[3] * 2001), Malformed, "`dice`"),
        (move("FX"), Malformed, "'X'"),
        (move("F", 46), Malformed, "`tons`"),
        (move("F", terrain=ahead("rocks") + ahead("island")), Malformed, "two kinds"),
        ({"ask": "scalawag.arc", "heading": 6, "target": AHEAD}, Malformed, "`heading`"),
    ],
)
def test_a_refusal_names_its_cause(question, refusal, cause):
    with pytest.raises(refusal, match=cause):
        answer(question)
