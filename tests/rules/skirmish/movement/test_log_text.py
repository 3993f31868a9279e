"""The log describes a move in the order in which it was made."""

import pytest

from tests.support.games.skirmish import Skirmish, log_of, sail, ship, turn


@pytest.mark.parametrize(
    ("legs", "words"),
    [
        (
            [sail(10), turn(1)],
            "makes 10 ft, turns 1 heading to starboard, to east-south-east, and drifts 5 ft",
        ),
        (
            [turn(2), sail(4), sail(6)],
            "turns 2 headings to starboard, to south-east, makes 10 ft and drifts 5 ft",
        ),
        (
            [turn(1), sail(10), turn(-1)],
            "turns 1 heading to starboard, to east-south-east, makes 10 ft, "
            "turns 1 heading to port, to east, and drifts 5 ft",
        ),
        (
            [sail(2), turn(1), sail(2), turn(1), sail(2), turn(1), sail(2)],
            "makes 8 ft on a winding course that ends south-south-east and drifts 5 ft",
        ),
    ],
)
def test_turns_and_distances_are_logged_in_order(legs, words):
    assert log_of("red", Skirmish(ship("a")).move(*legs)) == f"Ajax {words}."
