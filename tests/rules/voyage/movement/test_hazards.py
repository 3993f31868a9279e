"""Reefs and whirlpools."""

import msgspec
import pytest

from tests.support.games.voyage import E, Voyage, course, leg, ship, stranger

EAST = course(leg("east", 20))


@pytest.mark.parametrize(("letter", "name"), [("x", "a reef"), ("@", "a whirlpool")])
def test_one_that_is_spotted_is_charted_and_pauses_the_move(letter, name):
    voyage = Voyage(rows=f"..{letter}").load(spotting=10).go(a=EAST)
    assert (voyage.at(), voyage.chart()[2, 0]) == ((2, 0), letter)
    assert f"sights {name}" in voyage.log_text()
    assert voyage.go().at() == (6, 0)
    assert voyage.dice.rolled("helmsman") == []


@pytest.mark.parametrize("letter", "x@")
def test_one_that_is_missed_stops_her_and_calls_for_a_check(letter):
    voyage = Voyage(rows=f"..{letter}").load(spotting=9).go(a=EAST)
    assert (voyage.day, voyage.at(), voyage.chart()[2, 0]) == (2, (2, 0), letter)
    assert voyage.log(kind="weathered")[0].harm == "unharmed"
    assert "a/navigator" in voyage.view().awaited


@pytest.mark.parametrize(("face", "harm"), [(8, "unharmed"), (7, "battered")])
def test_the_check_has_no_situation(face, harm):
    voyage = Voyage(rows="..x").load(spotting=1, difficulty=4, helmsman=face).sail(a=EAST)
    assert voyage.log(kind="weathered")[0].harm == harm


def test_one_in_the_next_square_is_never_seen():
    beside, none = (Voyage(rows=rows).sail(a=EAST) for rows in (".... ..x@", "."))
    assert (beside.view(), beside.log()) == (none.view(), none.log())


def test_one_that_is_charted_is_warned_of_and_passed_safely():
    voyage = Voyage(rows="..x").sail(a=course(leg("east", 4))).load(spotting=1)
    back = course(leg("west", 4))
    assert "reef at 2E" in voyage.preview("steer", orders={"a": back}).plans["a"].warnings[0]
    assert voyage.sail(a=back).at() == (0, 0)


def test_a_chart_is_no_help_to_a_ship_that_is_out_in_her_reckoning():
    voyage = Voyage(rows="..x").load(navigation=[20], displacement=E)
    voyage.sail(a=course(leg("east", 4))).load(spotting=1)
    assert voyage.sail(a=course(leg("west", 5))).at() == (2, 0)


def test_the_dice_do_not_tell_her_that_she_was_displaced_onto_it():
    ahead = Voyage(rows="......x").load(spotting=1).sail(a=EAST)
    aside = Voyage(rows=".......x").load(spotting=1, navigation=20, displacement=E).sail(a=EAST)
    assert aside.at() == (7, 0)
    assert msgspec.json.encode(aside.log()) == msgspec.json.encode(ahead.log())


def test_an_unseen_ship_does_not_change_which_dice_are_rolled():
    def labels(**strangers):
        voyage = Voyage(rows="...x", strangers=strangers).load(navigation=20, displacement=E)
        voyage.sail(a=course(leg("east", 2)))
        return [e.rolls for e in voyage.log("gm") if "spots" in e.text]

    assert labels() == labels(s=stranger((0, 30), route=[(30, 30)])) != []


@pytest.mark.parametrize("spotting", [1, 20])
def test_a_consort_is_warned_and_may_stay_by_her(spotting):
    voyage = Voyage(ship("a"), ship("b"), rows="..x").load(spotting=spotting).go(a=EAST, b=EAST)
    assert "b/captain" in voyage.view().awaited
    assert (voyage.day, voyage.at("b")) == (1, (2, 0))


def test_a_ship_that_founders_on_one_goes_no_further():
    voyage = Voyage(rows="..x", gm_confirms=False).load(spotting=1, difficulty=6, helmsman=1)
    assert voyage.sail(a=EAST).at() == (2, 0)
    assert voyage.view().result.title == "Lost at sea"


def test_a_hazard_is_charted_over_land_that_was_drawn_there_wrongly():
    voyage = Voyage(rows="..#.....")
    voyage.gm("paint", terrain="x", squares=[(2, 0)])
    assert voyage.chart()[2, 0] == "#"
    voyage.sail(a=course(leg("east", 2)))
    assert voyage.chart()[2, 0] == "x"
