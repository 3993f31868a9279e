"""Scenario files: those that ship, and what is refused in any other."""

import pytest

from rules.core.audience import Audience
from rules.core.dice import KeyedDice, ScriptedDice, new_key
from rules.core.refusals import Malformed
from rules.core.structs import parse
from rules.voyage.game import VOYAGE
from tests.support.games.voyage import SHIPPED, landmark, port, scenario, ship, shipped, stranger

RECIPE = {"width": 20, "height": 20, "land": 10}
BLOCK = ["###"] * 3
SIDES = [{"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}]
ISLAND_NAME = {"kind": "island", "square": (0, 0)}


def lobby_of(name, seed):
    voyage = shipped(name)
    return VOYAGE.setup(voyage, VOYAGE.options(voyage), KeyedDice(new_key(seed)))


@pytest.mark.parametrize("name", SHIPPED)
def test_each_shipped_voyage_has_an_aim_and_a_day_limit(name):
    assert shipped(name).aim
    assert shipped(name).options.day_limit


def test_the_rains_start_at_nine_with_one_storm_to_come():
    rains = shipped("the-rains")
    assert (rains.season, rains.score, list(rains.forecast.values())) == ("rainy", 9, [10])
    assert len({day for seed in range(12) for day in lobby_of("the-rains", seed).forecast}) > 2


def test_each_table_has_its_own_sea_and_its_lobby_shows_none_of_it():
    one, other = lobby_of("first-voyage", 1), lobby_of("first-voyage", 2)
    side = Audience(one.sides[0].id)
    assert one.sea != other.sea
    assert VOYAGE.view(one, side) == VOYAGE.view(other, side)


def test_each_table_draws_its_own_surprises_in_the_narrows():
    lobbies = [lobby_of("the-narrows", seed) for seed in range(60)]
    crew = Audience("crew")
    assert all(VOYAGE.view(each, crew) == VOYAGE.view(lobbies[0], crew) for each in lobbies)
    assert lobby_of("the-narrows", 0).strangers == lobbies[0].strangers

    cormorants = [each.strangers["cormorant"] for each in lobbies]
    assert {each.square for each in cormorants} == {(13, 10), (14, 10), (15, 10)}
    hunters = [each.strangers["gallowglass"] for each in lobbies]
    assert len({(each.square, each.arrives, *each.route) for each in hunters}) > 50
    rows = {y for each in hunters for _, y in each.route}
    assert min(rows) < 3 < 16 < max(rows), "Neither way round the islands is sure to be safe."


def test_a_forecast_is_put_off_by_as_many_days_as_the_table_draws():
    voyage = parse(scenario(forecast={2: 10, 3: 1}, forecast_slips=6), VOYAGE.scenario_type)
    drawn = [VOYAGE.setup(voyage, voyage.options, ScriptedDice([face])).forecast for face in (1, 7)]
    assert drawn == [{2: 10, 3: 1}, {8: 10, 9: 1}]


def test_a_strangers_own_value_is_among_those_that_are_drawn():
    other = stranger((1, 1), arrives=2, or_one_of={"square": [(2, 2), (3, 3)], "arrives": [5]})
    voyage = parse(scenario(strangers={"s": other}), VOYAGE.scenario_type)
    drawn = [
        VOYAGE.setup(voyage, voyage.options, ScriptedDice(faces)).strangers["s"]
        for faces in ([1, 1], [3, 2])
    ]
    assert [(each.square, each.arrives) for each in drawn] == [((1, 1), 2), ((3, 3), 5)]


@pytest.mark.parametrize(
    ("data", "saying"),
    [
        (scenario(rows=[]), "either `generate` or `rows`"),
        (scenario(generate=RECIPE), "either `generate` or `rows`"),
        (scenario(rows=[], generate=RECIPE), "generated sea takes no"),
        (scenario(ship(square=None), rows=[], generate=RECIPE | {"width": 201}), "width"),
        (scenario(rows="... .."), "Row 2 is not as long"),
        (scenario(rows="..?"), "Row 1 holds"),
        (scenario(ship(), ship()), "same id"),
        (scenario(strangers={"a": stranger((1, 1))}), "same id"),
        (scenario(ship("a"), ship("x"), sides=SIDES[:1]), "no side `red`"),
        (scenario(sides=SIDES), "`red` has no ships"),
        (scenario(ship(square=None)), "Auk needs a `square`"),
        (scenario(ship(square=(1, 1)), rows=BLOCK), "Auk cannot be at 1,1, which is inland"),
        (scenario(ship(square=(100_000, 0))), "Auk.*too far off the map"),
        (scenario(rows=BLOCK, strangers={"s": stranger((1, 1))}), "Petrel"),
        (scenario(strangers={"s": stranger((1, 1), route=[(100_000, 0)])}), "Petrel"),
        (
            scenario(rows=BLOCK, strangers={"s": stranger((5, 5), or_one_of={"square": [(1, 1)]})}),
            "Petrel.*1,1",
        ),
        (scenario(forecast={3: 10}, forecast_slips=-1), "forecast_slips"),
        (scenario(ship(craft="galleon")), "craft"),
        (scenario(ship(navigator=21)), "navigator"),
        (scenario(places={"p": landmark((1, 1))}), "not on land"),
        (scenario(rows="#", places={"p": port((0, 0))}), "Haven is a port.*P at 0,0"),
        (scenario(rows="P", places={"p": port((0, 0)), "q": landmark((0, 0))}), "same square"),
        (scenario(aim={"calls": ["nowhere"]}), "no port or landmark"),
        (scenario(rows="#", places={"i": ISLAND_NAME}, aim={"calls": ["i"]}), "no port or"),
        (scenario(score=0), "score"),
        (scenario(forecast={3: 11}), "forecast"),
        (scenario(day_limit=-1), "day_limit"),
        (scenario(tides=True), "tides"),
    ],
)
def test_a_faulty_file_is_refused_with_the_fault(data, saying):
    with pytest.raises(Malformed, match=saying):
        parse(data, VOYAGE.scenario_type)
