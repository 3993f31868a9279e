"""How a voyage's end is named, and a side that leaves a race."""

import pytest

from rules.core.contract import OUT_OF_TIME
from rules.voyage.game import VOYAGE
from tests.support.games.voyage import STORMY, Voyage, course, leg, port, ship, stranger

HAVEN = {
    "rows": "........... ........P#. ...........",
    "places": {"goal": port((8, 1))},
    "aim": {"calls": ["goal"], "charted": True},
}


def ending(voyage):
    assert voyage.state.result
    return VOYAGE.ending(voyage.view("gm"))


def give_up(voyage, side):
    voyage.state, events = VOYAGE.give_up(voyage.state, side, voyage.dice)
    voyage.events += events


def race(*more, **rest):
    green = ship("c", (0, 10)) | {"side": "green"}
    return Voyage(ship("a"), ship("x", (0, 5)), green, *more, **rest)


def test_each_ending_is_named():
    to_port = course(leg("east", 2))
    alone = Voyage(ship("a", (6, 1)), **HAVEN, day_limit=1).sail(a=to_port)
    level = Voyage(ship("a", (6, 1)), ship("x", (6, 1)), **HAVEN).sail(a=to_port, x=to_port)
    late = Voyage(ship("a", (6, 1)), **HAVEN, day_limit=1).sail()
    lost = Voyage(**STORMY).load(helmsman=1, difficulty=6).sail()
    halted = Voyage()
    halted.conclude()

    assert list(map(ending, (alone, level, late, lost, halted))) == [
        "made port",
        "a dead heat",
        OUT_OF_TIME,
        "lost at sea",
        "called off",
    ]


def test_the_race_goes_on_without_a_side_that_gives_up_at_dawn():
    voyage = race()
    give_up(voyage, "red")

    assert voyage["x"].lost
    assert voyage.prompt("red") is None
    for audience in ("blue", "red", "spectators"):
        assert voyage.log(audience)[-1].text == "Red gives up the voyage."
    voyage.sail(a=course(leg("east", 2)))
    assert (voyage.day, voyage.at("a"), voyage.state.result) == (2, (2, 0), None)


@pytest.mark.parametrize("side", ["blue", "red"])
def test_a_side_gives_up_while_the_day_is_paused_for_it_or_for_a_rival(side):
    voyage = race(strangers={"trader": stranger((4, 5))})
    voyage.go(a=course(leg("east", 6)), x=course(leg("east", 6)))
    assert voyage.view("gm").awaited == ["x/captain"]
    give_up(voyage, side)

    assert not any(voyage.knowledge(side).afloat())
    while voyage.day == 1:
        voyage.answer()
    assert voyage.at("x" if side == "blue" else "a")[0] == 6


def test_a_side_that_has_made_port_and_gives_up_before_nightfall_does_not_win():
    trader = stranger((3, 7))
    voyage = Voyage(ship("a", (0, 7)), ship("x", (7, 1)), strangers={"t": trader}, **HAVEN)
    voyage.go(a=course(leg("east", 6)), x=course(leg("east", 1)))
    while not voyage.prompt("blue"):
        voyage.answer()
    assert voyage.state.bearings["red"].arrived is not None

    give_up(voyage, "red")
    voyage.sail()
    assert voyage.state.result is None


def test_giving_up_tells_a_rival_nothing_of_the_ships():
    few, many = race(), race(ship("y", (9, 9)))
    for voyage in (few, many):
        give_up(voyage, "red")
    assert (few.view(), few.log()) == (many.view(), many.log())
