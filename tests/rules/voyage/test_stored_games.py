"""Voyages that release c5ac9b4 stored, some in mid-day, play on under the present rules."""

from pathlib import Path

import msgspec
import pytest

from rules.voyage.model.state import State
from tests.support.games.voyage import Voyage, course, leg, ship

STORED = Path(__file__).with_name("stored_states.json").read_bytes()


def opened(name, *ships):
    voyage = Voyage(*ships, lobby=True)
    voyage.state = msgspec.json.decode(STORED, type=dict[str, State])[name]
    return voyage


@pytest.mark.parametrize(("way", "ends"), [("west", (2, 6)), ("east", (3, 6))])
def test_a_ship_on_a_neck_leaves_it_by_the_side_that_she_came_from(way, ends):
    assert opened("on a neck").sail(a=course(leg(way, 1))).at() == ends


def test_a_stranger_on_a_neck_leaves_it():
    voyage = opened("on a neck")
    assert voyage.state.strangers["s"].square == (3, 11)
    assert voyage.sail().state.strangers["s"].square == (6, 11)


def test_orders_sealed_to_cross_a_neck_are_stopped_and_she_can_be_redirected():
    voyage = opened("sealed to cross")
    voyage.proceed()
    assert (voyage.at(), voyage["a"].seaward) == ((3, 6), "west")
    assert voyage.prompt().text.startswith("Land bars the way.")
    assert voyage.sail(a=course(leg("west", 2))).at() == (1, 6)


def test_a_check_failed_on_half_a_square_displaces_nobody():
    voyage = opened("half a square, with a failed check", ship("a"), ship("x"))
    assert (voyage.sail().day, voyage.at()) == (2, (0, 0))


def test_a_ship_at_anchor_in_a_bay_has_both_modifiers():
    voyage = opened("anchored in a bay, before the check", ship("a"), ship("b")).sail()
    (entry,) = [each for each in voyage.log(kind="weathered") if each.ship == "a"]
    assert "at anchor in a protected bay" in entry.text
    assert f"makes {20 + 2 + 2 + 4 + 5}," in entry.why[-1]


def test_a_round_island_is_sighted_as_a_large_one():
    assert opened("off a round island").sail().land() == {(0, 1), (0, 2), (0, 3)}
