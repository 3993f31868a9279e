"""Sight by day and by night: each range as a function, and on a map."""

import pytest

from rules.voyage.model.enums import Height, Sightable
from rules.voyage.visibility.sight import Sight, sight
from tests.support.games.voyage import Voyage, course, landmark, leg, port, refused, ship, stranger

BY_DAY = [
    ("sea_level", "tiny_ship", 0),
    ("sea_level", "tall_ship", 1),
    ("sea_level", "small_island", 1),
    ("sea_level", "large_island", 2),
    ("elevated", "tiny_ship", 0),
    ("elevated", "tall_ship", 1),
    ("elevated", "small_island", 2),
    ("elevated", "large_island", 3),
    ("high", "tiny_ship", 0),
    ("high", "tall_ship", 1),
    ("high", "small_island", 3),
    ("high", "large_island", 4),
]
BY_NIGHT = [
    ("tiny_ship", "check unseen unseen"),
    ("tall_ship", "check unseen unseen"),
    ("small_island", "check unseen unseen"),
    ("large_island", "seen check unseen"),
    ("hazard", "check unseen unseen"),
]
CRAFTS = {"tiny_ship": "skiff", "tall_ship": "cog"}
THICKNESS = {"small_island": 3, "large_island": 4}


def rows_with(thing, far, underfoot="."):
    """An island whose nearest square is `far` east of the origin."""
    side = THICKNESS.get(thing, 0)
    rows = ["." * far + "#" * side + "." for _ in range(max(side, 1))]
    return [underfoot + rows[0][1:], *rows[1:]]


def looking_at(thing, far, underfoot=".", aloft=False, lit=False):
    strangers = {"s": stranger((far, 0), CRAFTS[thing], lit=lit)} if thing in CRAFTS else {}
    voyage = Voyage(rows=rows_with(thing, far, underfoot), strangers=strangers, lobby=True)
    voyage.give("set_watch", ship="a", aloft=aloft)
    voyage.begin()
    return voyage if underfoot == "." else voyage.sail(a={"party": (0, 0)})


def has_seen(voyage, thing, far):
    return bool(voyage.knowledge().sails) if thing in CRAFTS else (far, 0) in voyage.land()


def in_the_dark(*ships, spotting=20, **conditions):
    """One day of six squares east, of which the last three are dark. No dawn follows."""
    voyage = Voyage(*ships, day_limit=1, **conditions).load(spotting=spotting)
    return voyage.sail(a=course(leg("east", 6), by_night=True))


@pytest.mark.parametrize(("height", "thing", "reach"), BY_DAY)
def test_the_range_by_day(height, thing, reach):
    seen = [sight(Height(height), Sightable(thing), far) for far in range(6)]
    assert seen == [Sight.SEEN] * (reach + 1) + [Sight.UNSEEN] * (5 - reach)


@pytest.mark.parametrize(("height", "thing", "reach"), BY_DAY)
def test_the_range_by_day_on_a_map(height, thing, reach):
    post = {"sea_level": {}, "elevated": {"aloft": True}, "high": {"underfoot": "^"}}[height]
    assert has_seen(looking_at(thing, reach, **post), thing, reach)
    assert not has_seen(looking_at(thing, reach + 1, **post), thing, reach + 1)


@pytest.mark.parametrize(("underfoot", "reach"), [("_", 2), ("#", 3), ("P", 3), ("^", 4)])
def test_a_party_sees_by_the_ground_that_it_stands_on(underfoot, reach):
    assert (reach, 0) in looking_at("large_island", reach, underfoot).land()
    assert (reach + 1, 0) not in looking_at("large_island", reach + 1, underfoot).land()


@pytest.mark.parametrize("height", Height)
def test_a_hazard_takes_the_same_square_and_a_check_by_day(height):
    assert [sight(height, Sightable.HAZARD, far) for far in (0, 1)] == [Sight.CHECK, Sight.UNSEEN]


@pytest.mark.parametrize("height", Height)
@pytest.mark.parametrize(("thing", "results"), BY_NIGHT)
def test_the_range_by_night_is_the_same_from_every_height(height, thing, results):
    assert [sight(height, Sightable(thing), far, night=True) for far in range(3)] == results.split()


@pytest.mark.parametrize(("height", "thing", "reach"), BY_DAY)
def test_a_light_is_seen_as_by_day(height, thing, reach):
    seen = [sight(Height(height), Sightable(thing), far, True, True) for far in (reach, reach + 1)]
    assert seen == [Sight.SEEN, Sight.UNSEEN]


@pytest.mark.parametrize("craft", ["skiff", "cog"])
@pytest.mark.parametrize(
    ("square", "face", "seen"), [((6, 0), 10, True), ((6, 0), 9, False), ((6, 1), 20, False)]
)
def test_a_ship_by_night_on_a_map(craft, square, face, seen):
    voyage = in_the_dark(strangers={"s": stranger(square, craft)}, spotting=face)
    assert bool(voyage.knowledge().sails) is seen


def test_a_small_island_by_night_is_found_only_by_coming_to_it():
    assert in_the_dark(rows="....... ......#", spotting=20).land() == set()
    assert in_the_dark(rows="......# .......", spotting=1).land() == {(6, 0)}


@pytest.mark.parametrize(
    ("far", "face", "land"), [(7, 10, {(7, 0), (7, 1)}), (7, 9, set()), (8, 20, set())]
)
def test_a_large_island_by_night_takes_a_check_at_one_square(far, face, land):
    assert in_the_dark(rows=rows_with("large_island", far), spotting=face).land() == land


def test_a_large_island_by_night_takes_no_check_in_its_own_square():
    voyage = Voyage(rows=rows_with("large_island", 6), day_limit=1).load(spotting=1)
    voyage.give("set_watch", ship="a", aloft=False)
    assert voyage.sail(a=course(leg("east", 6), by_night=True)).land() == {(6, 0)}


@pytest.mark.parametrize("hazard", "x@")
def test_a_hazard_by_night_on_a_map(hazard):
    assert in_the_dark(rows=f".....{hazard}.", spotting=10).at() == (6, 0)
    assert in_the_dark(rows=f".....{hazard}.", spotting=9).at() == (5, 0)
    assert hazard not in in_the_dark(rows=f"....... .....{hazard}.").chart().values()


@pytest.mark.parametrize(("row", "seen"), [(2, True), (3, False)])
def test_a_light_ashore_shows_as_far_as_its_island_would_by_day(row, seen):
    rows = ["......."] * row + ["......#"]
    voyage = in_the_dark(rows=rows, places={"lamp": landmark((6, row), lit=True)}, spotting=1)
    assert ("sights a light" in voyage.log_text()) is seen


@pytest.mark.parametrize(
    ("craft", "row", "seen"), [("cog", 1, True), ("cog", 2, False), ("skiff", 1, False)]
)
def test_a_ship_with_lights_shows_as_far_as_by_day(craft, row, seen):
    voyage = in_the_dark(strangers={"s": stranger((6, row), craft, lit=True)}, spotting=1)
    assert bool(voyage.knowledge().sails) is seen


@pytest.mark.parametrize("lights", [True, False])
def test_a_dark_ship_slips_past_a_lit_one(lights):
    voyage = Voyage(ship("a"), ship("x", (5, 1)), day_limit=1)
    voyage.give("set_watch", "red", ship="x", lights=True)
    voyage.give("set_watch", ship="a", lights=lights)
    voyage.sail(a=course(leg("east", 6), by_night=True))
    assert voyage.knowledge("blue").sails
    assert bool(voyage.knowledge("red").sails) is lights


@pytest.mark.parametrize(("roll", "furthest"), [(6, 5), (5, 5), (4, 4), (1, 3)])
def test_sailing_by_night_darkens_the_second_half_of_the_move(roll, furthest):
    voyage = Voyage(day_limit=1).load(movement=roll)
    voyage.sail(a=course(leg("east"), by_night=True))
    assert max(x for x, y in voyage.chart() if y) == furthest


def test_a_failed_check_leaves_no_trace_for_the_players():
    missed = in_the_dark(strangers={"s": stranger((6, 0))}, spotting=1)
    empty = in_the_dark(spotting=1)
    assert "Auk fails to spot Petrel" in missed.log_text("gm")
    assert (missed.view(), missed.log()) == (empty.view(), empty.log())


def test_a_spotting_check_adds_the_lookouts_skill():
    strangers = {"s": stranger((6, 0))}
    assert in_the_dark(ship(lookout=7), strangers=strangers, spotting=5).knowledge().sails
    assert not in_the_dark(ship(lookout=7), strangers=strangers, spotting=4).knowledge().sails


def test_an_island_with_a_lake_is_no_thicker_than_its_rim():
    assert Voyage(ship("a", (-3, 0)), rows="#### #.## #### ####").land() == set()


def test_land_that_touches_at_a_corner_is_one_island():
    rows = "#.... .#### .#### .#### .####"
    assert Voyage(ship("a", (-3, 0)), rows=rows).land() == {(0, 0)}


def test_only_the_coast_in_range_is_charted():
    voyage = Voyage(ship("a", (-1, 0)), rows=["#####"] * 5)
    assert voyage.land() == {(0, 0), (1, 0), (2, 0), (0, 1), (0, 2), (0, 3)}


def test_a_port_is_named_only_by_calling_there():
    voyage = Voyage(rows="..P", places={"haven": port((2, 0))})
    assert [place.name for place in voyage.knowledge().places.values()] == [""]
    assert "Haven" not in voyage.log_text()
    voyage.sail(a=course({"toward": (2, 0)}))
    assert [place.name for place in voyage.knowledge().places.values()] == ["Haven"]


def test_land_stays_on_the_chart():
    assert Voyage(rows="..#").sail(a=course(leg("west"))).land() == {(2, 0)}


def test_a_boat_has_no_rigging_and_looks_from_sea_level():
    voyage = Voyage(ship(craft="skiff"), rows="..# #..")
    assert voyage.land() == {(0, 1)}
    with refused("sight", "no rigging"):
        voyage.give("set_watch", ship="a", aloft=True)


def test_a_lookout_sent_aloft_at_dawn_sees_before_she_moves():
    voyage = looking_at("small_island", 2)
    voyage.give("set_watch", ship="a", aloft=True)
    assert (2, 0) in voyage.sail(a=course(leg("west"))).land()


def test_shallows_do_not_betray_a_coast_that_is_out_of_sight():
    assert "," not in Voyage(rows="..,#").chart().values()
    assert Voyage(rows=".,#").chart()[1, 0] == ","
