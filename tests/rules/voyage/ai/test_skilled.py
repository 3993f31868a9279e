"""The computer captain, on small drawn seas."""

from random import Random

import pytest
from msgspec import UNSET
from msgspec.structs import asdict

from rules.core.contract import Level
from rules.core.dice import KeyedDice, new_key
from rules.voyage.game import VOYAGE
from rules.voyage.model.enums import Berth, Mode
from rules.voyage.model.orders import Leg, ShipOrders
from rules.voyage.model.squares import distance
from tests.support.games.voyage import (
    STILL,
    STORMY,
    N,
    S,
    Voyage,
    course,
    landmark,
    leg,
    port,
    ship,
    stranger,
)

RANDOM, NOVICE, SKILLED = Level.RANDOM, Level.NOVICE, Level.SKILLED
sensible = pytest.mark.parametrize("level", [NOVICE, SKILLED])

FAR_SIDE = """
    ........................
    ........#...............
    ........#...............
    ........##.......####...
    ........##.......#####..
    ........##.......#####..
    ........##.......#####P.
    ........##.......#####..
    ........##........###...
    ......####..............
    ........................
"""
TWO_PORTS = """
    ......................
    .##................##.
    .#P................P#.
    .##................##.
    ......................
"""
INLET = """
    ............
    ....######..
    ...,_#####..
    ...,P##^##..
    ...b######..
    ....######..
    ............
"""


def bound_for(goal, *ships, charted=False, rows=FAR_SIDE, **rest):
    aim = {"calls": ["goal"], "charted": charted}
    return Voyage(*ships, rows=rows, places={"goal": goal}, aim=aim, day_limit=40, **rest)


def eastward(*ships, **rest):
    """Return a voyage in open water, with a charted port far to the east."""
    ships = ships or (ship(square=(5, 2)),)
    return bound_for(port((19, 2)), *ships, charted=True, rows=TWO_PORTS, **rest)


def orders(voyage, level, who="blue", rng=None):
    actor = voyage.actor(who)
    return VOYAGE.captain(voyage.view(actor.side), actor, level, rng or Random(0))


def play(voyage, level, days=40, crew=("blue",), seed=0):
    """Play some days, and return who gave each ship's orders, and what they were.

    The engine refuses any illegal order.
    """
    rng, given, last_day = Random(seed), [], voyage.day + days
    while not voyage.state.result and voyage.day < last_day:
        if who := next((who for who in crew if voyage.prompt(who)), None):
            steer = orders(voyage, level, who, rng)
            voyage.apply(voyage.actor(who), steer)
            given += [(who, key, each) for key, each in steer.orders.items()]
        else:
            voyage.answer()
    return given


def fields_of(given):
    return {key for key, value in asdict(given).items() if value != getattr(ShipOrders(), key)}


def busy_sea(seed):
    return Voyage(
        ship("a", (3, 3), "skiff", helmsman=12),
        ship("b", (3, 2), helmsman=12),
        rows=INLET,
        places={"haven": port((4, 3))},
        strangers={"trader": stranger((2, 3))},
        season="rainy",
        score=9,
        forecast={2: 10, 5: 1, 7: 10, 10: 5},
        dice=KeyedDice(new_key(seed)),
    )


@sensible
def test_she_rounds_the_land_to_a_rumoured_port_on_the_far_side_of_its_island(level):
    voyage = bound_for(port((22, 6)), ship(square=(0, 5)))
    assert voyage.knowledge().quest.square != voyage.on_chart((22, 6))

    play(voyage, level)

    assert voyage.state.result.winner == "blue"
    assert voyage.day <= 10


@sensible
@pytest.mark.parametrize("seed", range(3))
def test_she_finds_it_with_real_dice_and_a_poor_navigator(level, seed):
    poor = ship(square=(0, 5), navigator=5, helmsman=15)
    voyage = bound_for(port((22, 6)), poor, dice=KeyedDice(new_key(seed)), score=10)

    play(voyage, level)

    assert voyage.state.result.winner == "blue"


def test_she_searches_on_when_the_first_port_is_not_the_one():
    rows = ["." * 17 + "P...P"] + ["." * 22] * 3
    places = {"wrong": port((17, 0), "Elsewhere"), "goal": port((21, 0))}
    voyage = Voyage(rows=rows, places=places, aim={"calls": ["goal"]})

    play(voyage, NOVICE, days=12)

    assert "comes to Elsewhere" in voyage.log_text()
    assert voyage.state.result.winner == "blue"


def test_she_finds_a_rumoured_landmark():
    voyage = bound_for(landmark((17, 4)), ship(square=(12, 5)))

    play(voyage, NOVICE)

    assert voyage.state.result.winner == "blue"


@sensible
@pytest.mark.parametrize("set_towards", [N, S])
def test_she_comes_home_when_lost(level, set_towards):
    places = {"home": port((2, 2), "Home", known=True), "goal": port((19, 2))}
    aim = {"calls": ["goal", "home"]}
    voyage = Voyage(ship(square=(3, 2)), rows=TWO_PORTS, places=places, aim=aim)
    while voyage.knowledge().quest.rumoured:
        play(voyage, level, days=1)

    voyage.load(navigation=20, displacement=set_towards, movement=1)
    voyage.sail(a=course(leg("west", squares=6))).wait(5)
    assert distance(voyage.at(), voyage.believed()) >= 5

    voyage.load(navigation=1, movement="top")
    play(voyage, level, days=30)

    assert voyage.state.result.winner == "blue"


@sensible
def test_she_sails_through_a_ghost_that_her_eyes_show_to_be_water(level):
    voyage = eastward(ship(square=(0, 2)))
    voyage.gm("place_ship", ship="a", square=(8, 2))
    assert {(1, 2), (2, 2)} <= voyage.land()

    first, *_ = orders(voyage, level).orders["a"].course

    assert first.direction == "east"
    assert first.squares > 3


@sensible
def test_she_goes_round_a_charted_reef(level):
    rows = ["." * 20] * 2 + ["......x............P"] + ["." * 20] * 2
    voyage = bound_for(port((19, 2)), ship(square=(3, 2)), charted=True, rows=rows)
    voyage.gm("reveal", side="blue", squares=[(6, 2)])
    voyage.load(movement=1)

    passed = set()
    for _ in range(6):
        play(voyage, level, days=1)
        passed.add(voyage.at())

    assert (6, 2) not in passed
    assert voyage.at()[0] > 6


@sensible
def test_she_steers_by_sight_for_the_port_and_docks(level):
    given = orders(eastward(ship(square=(17, 2))), level).orders["a"]

    assert given == ShipOrders(course=[Leg(toward=(2, 0))], berth=Berth.DOCKED)


@sensible
def test_with_no_aim_she_charts_the_whole_of_a_coast_and_then_goes_further(level):
    voyage = Voyage(ship(square=(2, 3)), rows=INLET)

    play(voyage, level, days=12)

    coast = {(x, y) for x in range(4, 10) for y in range(1, 6) if x in (4, 9) or y in (1, 5)}
    assert coast <= voyage.land()
    assert len(voyage.chart()) > 250


def test_a_novice_rides_out_a_storm_that_a_skilled_captain_sails_through_in_a_stout_ship():
    voyage = eastward(ship(square=(5, 2), craft="carrack"), **STORMY)

    assert orders(voyage, NOVICE).orders["a"].storm == "ride_out"
    assert orders(voyage, SKILLED).orders["a"].storm == "sail_on"


def test_a_skilled_captain_runs_a_frail_boat_up_the_beach_before_a_storm():
    voyage = Voyage(ship(square=(3, 1), craft="skiff"), rows=INLET, **STORMY)

    play(voyage, SKILLED, days=1)

    assert (voyage.at(), voyage["a"].berth) == ((4, 2), Berth.BEACHED)


def test_a_skilled_captain_rows_in_a_calm_and_sets_sail_when_the_wind_comes():
    voyage = eastward(ship(square=(5, 2), craft="skiff"), **STILL, forecast={3: 5})
    assert orders(voyage, NOVICE).orders["a"].mode is None

    play(voyage, SKILLED, days=2)

    assert voyage.at() == (6, 2)
    assert orders(voyage, SKILLED).orders["a"].mode is Mode.SAIL


@pytest.mark.parametrize(("level", "is_repaired"), [(NOVICE, False), (SKILLED, True)])
def test_only_a_skilled_captain_puts_back_for_repairs(level, is_repaired):
    places = {"home": port((2, 2), "Home", known=True), "goal": port((19, 2))}
    voyage = Voyage(ship(square=(4, 2)), rows=TWO_PORTS, places=places, aim={"calls": ["goal"]})
    voyage.state.ship("a").damage, voyage.state.ship("a").crippled = 2, True

    play(voyage, level, days=3)

    assert voyage["a"].crippled is not is_repaired
    assert voyage.at()[0] > 4


@pytest.mark.parametrize(("level", "offing"), [(NOVICE, 1), (SKILLED, 2)])
def test_a_skilled_captain_keeps_off_a_lee_shore(level, offing):
    rows = ["#" * 16 + "." * 8, "." * 23 + "P", "." * 24]
    voyage = bound_for(port((23, 1)), ship(square=(0, 1)), charted=True, rows=rows)
    voyage.gm("reveal", side="blue", squares=[(x, y) for x in range(24) for y in range(3)])

    play(voyage, level, days=1)

    assert voyage.at() == (6, offing)


def test_she_recalls_a_party_that_has_nothing_left_to_do():
    voyage = eastward(ship(square=(2, 2)))
    voyage.sail(a={"party": voyage.on_chart((1, 2))})

    play(voyage, NOVICE)

    assert voyage.state.result.winner == "blue"


@sensible
def test_a_computer_navigator_leaves_a_shipmates_course_alone(level):
    voyage = eastward(ship(square=(10, 2)))
    voyage.sail(a=course(leg("south", days=5)))
    voyage.give("belay")

    assert orders(voyage, level, "a/navigator").orders == {}
    assert orders(voyage, level).orders["a"].course


@sensible
def test_a_computer_captain_carries_on_with_a_shipmates_course_past_a_sighting(level):
    voyage = eastward(ship(square=(7, 0)))
    voyage.go(a=course(leg("west", squares=9)))
    assert voyage["a"].hail

    assert orders(voyage, level, "a/captain").orders == {}


@pytest.mark.parametrize("level", Level)
def test_each_officer_orders_only_for_its_own_post(level):
    duties = {
        "captain": {"mode", "by_night", "party", "berth", "attempt", "course"},
        "navigator": {"course"},
        "helmsman": {"storm"},
    }
    crew = [f"{key}/{job}" for key in "ab" for job in duties]

    given = play(busy_sea(1), level, days=12, crew=crew)

    assert {who.split("/")[1] for who, _, _ in given} == set(duties)
    for who, key, each in given:
        aboard, job = who.split("/")
        assert key == aboard
        assert fields_of(each) <= duties[job]


def test_random_orders_are_lawful_and_of_every_kind():
    games = [play(busy_sea(seed), RANDOM, days=12, seed=seed) for seed in range(12)]
    given = [each for game in games for _, _, each in game]
    legs = [one for each in given for one in each.course or []]

    forms = {frozenset(key for key, value in asdict(one).items() if value) for one in legs}
    assert len(forms) == 5
    assert set().union(*map(fields_of, given)) == set(ShipOrders.__struct_fields__)
    assert {each.berth for each in given} == {*Berth, None, UNSET}
    assert {each.storm for each in given} == {"sail_on", "ride_out", None}
    assert {type(each.party) for each in given} == {tuple, str, type(None)}
    assert any(each.attempt for each in given)


@pytest.mark.parametrize("level", Level)
def test_the_same_view_and_seed_give_the_same_orders_and_the_view_is_untouched(level):
    voyage = busy_sea(2)
    view, actor = voyage.view(), voyage.actor()
    before = repr(view)

    first, second = (VOYAGE.captain(view, actor, level, Random(5)) for _ in range(2))

    assert first == second
    assert repr(view) == before
