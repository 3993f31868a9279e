"""What the computer reads from a chart, and how much of the chart it has to read."""

from random import Random

import pytest

from rules.core.contract import Level
from rules.voyage.ai import routes, steering
from rules.voyage.ai.context import ShipContext
from rules.voyage.game import VOYAGE
from rules.voyage.model.coasts import can_pass, ways_from
from rules.voyage.model.enums import HAZARDS, LANDS, Terrain
from rules.voyage.model.knowledge import ChartedPlace
from rules.voyage.model.sea import PlaceKind
from rules.voyage.model.ship import HORIZON
from rules.voyage.model.squares import distance, key_of, neighbours, within
from rules.voyage.model.tiles import letter_at, letters_of, with_letters
from tests.support.games.voyage import Voyage, port, ship

HERE = (0, 0)


def adrift(**conditions):
    """Return a voyage with one ship in open water, at the origin of her chart."""
    voyage = Voyage(ship(square=(10, 10)), **conditions)
    assert voyage["a"].square == HERE
    return voyage


def draw(voyage, letters):
    knowledge = voyage.state.accounts["blue"]
    knowledge.chart = with_letters(knowledge.chart, letters)


def orders(voyage):
    return VOYAGE.captain(voyage.view(), voyage.actor(), Level.SKILLED, Random(0))


def record_calls(monkeypatch, module, name):
    """Return a list that gains the last argument of each call of a module's function."""
    calls, function = [], getattr(module, name)

    def recorded(*arguments):
        calls.append(arguments[-1])
        return function(*arguments)

    monkeypatch.setattr(module, name, recorded)
    return calls


@pytest.mark.parametrize("seed", range(3))
def test_she_believes_her_lookout_before_the_chart_except_about_hazards(seed):
    voyage, rng = adrift(), Random(seed)
    drawn = rng.sample(within(HERE, 18), 400)
    draw(voyage, {square: rng.choice(list(Terrain)) for square in drawn})
    waters = ShipContext(voyage.view(), voyage.actor(), voyage["a"], Level.SKILLED, rng).waters

    charted = dict(letters_of(voyage.knowledge().chart))
    seen = {each: kind for each in within(HERE, HORIZON) if (kind := voyage["a"].sees(each))}
    land = {square for square, letter in (charted | seen).items() if letter in LANDS}
    inshore = {each for square in land for each in neighbours(square)} - land
    for square in within(HERE, 20):
        assert waters.is_blank(square) == (square not in charted and square not in seen)
        assert waters.is_land(square) == (square in land)
        assert waters.is_inshore(square) == (square in inshore)
        assert waters.is_hazard(square) == (charted.get(square) in HAZARDS)


def test_the_ways_from_a_square_are_the_steps_that_can_be_passed():
    block = within(HERE, 1)
    for pattern in range(2 ** len(block)):
        is_land = {each for bit, each in enumerate(block) if pattern >> bit & 1}.__contains__
        for came_from in (None, *neighbours(HERE)):
            passed = [to for to in neighbours(HERE) if can_pass(HERE, to, is_land, came_from)]
            assert ways_from(HERE, is_land, came_from) == passed


def test_distant_parts_of_the_chart_are_not_read(monkeypatch):
    voyage, read = adrift(), record_calls(monkeypatch, routes, "letter_at")
    given, on_a_small_chart = orders(voyage), list(read)
    assert on_a_small_chart

    read.clear()
    draw(voyage, {each: Terrain.LAND for each in within(HERE, 60) if distance(each, HERE) > 20})
    assert letter_at(voyage.knowledge().chart, (60, 60)) in LANDS
    assert orders(voyage) == given
    assert read == on_a_small_chart


@pytest.mark.parametrize("aim", [None, {"calls": ["goal"]}])
def test_distant_places_are_not_compared_with_each_other(monkeypatch, aim):
    rows = ("P" + "." * 19, *("." * 20,) * 19)
    voyage = adrift(rows=rows, places={"goal": port((0, 0))}, **({"aim": aim} if aim else {}))
    for square in within((80, 80), 5):
        voyage.state.accounts["blue"].places[key_of(square)] = ChartedPlace(PlaceKind.PORT, square)

    compared = record_calls(monkeypatch, steering, "_has_called_at")
    assert orders(voyage).orders["a"].course
    assert compared == []
