"""The generator of seas."""

import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
import pytest

from rules.voyage.map_generator import generate, roadstead
from rules.voyage.model.coasts import can_pass
from rules.voyage.model.enums import HAZARDS, LANDS, Sightable, Terrain
from rules.voyage.model.islands import index_land
from rules.voyage.model.sea import GOAL, HOME, PlaceKind, Sea
from rules.voyage.model.squares import bearing, distance, neighbours, within
from rules.voyage.model.tiles import letters_of

USUAL = [(seed, 48, 48, 12) for seed in range(12)]
EXTREME = [
    *((seed, 20, 20, land) for seed in range(2) for land in (1, 6, 25, 50)),
    (1, 20, 200, 1),
    (2, 20, 200, 50),
    (3, 200, 20, 15),
    (-4, 61, 37, 35),
    (5, 200, 200, 50),
]

made = cache(generate)


@pytest.fixture(params=USUAL[:4] + EXTREME, ids=str)
def asked(request):
    return request.param


@pytest.fixture
def sea(asked):
    return made(*asked)


@cache
def terrain_of(asked):
    return dict(letters_of(made(*asked).tiles))


def squares_of(asked, *kinds):
    return {square for square, letter in terrain_of(asked).items() if letter in kinds}


def places_of(sea, kind):
    return [place for place in sea.places.values() if place.kind is kind]


def test_the_land_share_is_as_asked(asked, sea):
    _, width, height, land = asked
    assert (sea.width, sea.height) == (width, height)
    assert 100 * len(squares_of(asked, *LANDS)) / (width * height) == pytest.approx(land, abs=1)


def test_nothing_is_off_the_map_and_no_land_is_on_its_edge(asked, sea):
    assert all(map(sea.holds, terrain_of(asked)))
    for x, y in squares_of(asked, *LANDS):
        assert 0 < x < sea.width - 1
        assert 0 < y < sea.height - 1


def test_all_water_can_be_reached_without_crossing_a_hazard(asked, sea):
    is_land, hazards = index_land(sea).is_land, squares_of(asked, *HAZARDS)
    left = {(x, y) for x in range(sea.width) for y in range(sea.height) if not is_land((x, y))}
    reached = [(-1, 0)]
    for square in reached:
        for near in left.intersection(neighbours(square)):
            if can_pass(square, near, is_land):
                left.remove(near)
                if near not in hazards:
                    reached.append(near)
    assert left <= hazards
    for hazard in left:
        assert any(sea.at(near) in HAZARDS for near in neighbours(hazard))


def test_enough_land_makes_a_large_island_but_no_continent(sea):
    areas = Counter(index_land(sea).islands.values())
    if areas.total() >= 24:
        assert Sightable.LARGE_ISLAND in {island.size for island in areas}
    if areas.total() >= 200:
        assert Sightable.SMALL_ISLAND in {island.size for island in areas}
        assert max(areas.values()) < areas.total() / 2


def test_beaches_and_ports_are_on_the_coast(asked, sea):
    assert squares_of(asked, Terrain.BEACH, Terrain.PORT) <= index_land(sea).coast


def test_hazards_are_one_or_two_in_a_hundred_squares_of_water(asked, sea):
    water = sea.width * sea.height - len(squares_of(asked, *LANDS))
    fewest = 1 if water > 1000 else 0
    assert fewest <= 100 * len(squares_of(asked, *HAZARDS)) / water <= 2


def test_places_are_well_formed(asked, sea):
    assert len(sea.places) <= 300
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]{0,39}", key) for key in sea.places)
    assert len({place.name for place in sea.places.values()} - {""}) == len(sea.places)
    assert all(sea.at(place.square) in LANDS for place in sea.places.values())
    ports = sorted(place.square for place in places_of(sea, PlaceKind.PORT))
    assert ports == sorted(squares_of(asked, Terrain.PORT))
    assert msgspec.json.decode(msgspec.json.encode(sea), type=Sea) == sea


def test_each_island_of_some_size_has_one_name(sea):
    islands = index_land(sea).islands
    names = Counter(islands[place.square] for place in places_of(sea, PlaceKind.ISLAND))
    assert all(names[each] == 1 for each, area in Counter(islands.values()).items() if area >= 10)


def test_the_voyage_runs_from_a_known_port_to_a_far_one(sea):
    home, goal = sea.places[HOME], sea.places[GOAL]
    assert (home.kind, home.lit, goal.kind, goal.lit) == (PlaceKind.PORT, True) * 2
    assert [key for key, place in sea.places.items() if place.known] == [HOME]
    assert index_land(sea).islands[home.square] != index_land(sea).islands[goal.square]
    assert 0.45 <= distance(home.square, goal.square) / max(sea.width, sea.height) <= 0.6


def test_both_ends_can_be_entered_safely(sea):
    for port in (sea.places[HOME].square, sea.places[GOAL].square):
        assert not any(sea.at(square) in HAZARDS for square in within(port, 2))
        assert any(can_pass(near, port, index_land(sea).is_land) for near in neighbours(port))


def test_ships_start_in_shelter_one_step_from_home(sea):
    start, home = roadstead(sea), sea.places[HOME].square
    assert sea.at(start) in {Terrain.BAY, Terrain.SHALLOWS}
    assert distance(start, home) == 1
    assert can_pass(start, home, index_land(sea).is_land)


def test_the_voyage_varies_with_the_seed():
    ends = [[made(*asked).places[end].square for end in (HOME, GOAL)] for asked in USUAL]
    assert len({home for home, _ in ends}) >= 10
    assert len({bearing(home, goal) for home, goal in ends}) >= 4


def test_usual_seas_have_a_bit_of_everything():
    letters = {letter for asked in USUAL for letter in terrain_of(asked).values()}
    assert letters == set(Terrain) - {Terrain.SEA}
    for asked in USUAL:
        sea = made(*asked)
        assert squares_of(asked, Terrain.HILL) & index_land(sea).coast
        assert places_of(sea, PlaceKind.LANDMARK)
        assert len(set(index_land(sea).islands.values())) >= 8


def test_a_seed_gives_the_same_sea_in_another_process():
    script = "from rules.voyage.map_generator import generate; print(generate(0, 48, 48, 12))"
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[4],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        text=True,
    )
    assert printed.strip() == str(made(0, 48, 48, 12))


@pytest.mark.parametrize(("seed", "digest"), [(7, "d2fdff008899d311"), (11, "7535334293691313")])
def test_a_saved_seed_gives_the_sea_and_the_names_that_it_gave_in_format_1(seed, digest):
    """The digests were taken with the release of format 1."""
    sea = msgspec.json.encode(generate(seed, 60, 60, 15), order="sorted")
    assert sha256(sea).hexdigest().startswith(digest)


def test_a_tile_is_never_longer_than_its_squares():
    assert len(list(letters_of({"0,0": "999999#" * 1000}))) == 16 * 16
