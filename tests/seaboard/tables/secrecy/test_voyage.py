"""Two voyages that differ in one secret give the players the same bytes, on a real server."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.client import without_timestamps
from tests.support.games.voyage_table import VoyageTable, for_a_day
from tests.support.server import Server
from tests.support.servers import fixed_dice_server

FAIR = {"navigation": 1, "movement": 3, "weather": 2, "spotting": 1, "helmsman": 20}
RACE = "voyage/spice-race"
DAYS = 3


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    program = [sys.executable, fixed_dice_server.__file__]
    with Server(tmp_path_factory.mktemp("loaded"), program) as running:
        yield running
        assert running.errors == ""


def load(server, **faces):
    Path(server.data, "loaded.json").write_text(json.dumps(FAIR | faces))


def sail_east(party):
    """Have Ann sail Petrel nine squares east, by her reckoning."""
    for _ in range(DAYS):
        party.ann.answer(orders={"petrel": for_a_day("east")})


def pages_of(seat):
    (_, table), (_, replay) = seat.page(), seat.page("/replay")
    assert "table/main.js" in table
    return (table + replay).replace(seat.table, "")


def probes_by(seat, ship):
    """Return the answers to previews and orders that point at every secret in these tests."""
    step = seat.view["step"]
    legs = [{"direction": way, "squares": 30} for way in ("north", "east", "south", "west")]
    legs += [{"toward": [east, south]} for east in (9, 12) for south in (-3, -1, 0, 1)]
    legs += [{"chase": "1"}]
    orders = [{"course": [leg]} for leg in legs] + [{"berth": "anchored"}, {"party": [9, -3]}]
    answers = [
        seat.call("/preview", {"do": "steer", "step": step, "orders": {ship: each}})
        for each in orders
    ]
    return [*answers, seat.send("give_fix", ship=ship), seat.send("steer", step="1.0.1.dawn")]


def seen(party, outsiders, play, ship="petrel"):
    """Return all that the outsiders are sent from the lobby on, and then what the GM is."""
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.socket()) for seat in outsiders]
        party.gm.do("start")
        play(party)
        for socket in sockets:
            socket.catch_up()

    frames = [frame for socket in sockets for frame in socket.frames]
    later = [[seat.state(), seat.call("/log"), seat.call("/replay?turn=2")] for seat in outsiders]
    later.append(pages_of(outsiders[0]))
    outside = "\n".join([*frames, json.dumps([later, probes_by(outsiders[0], ship)])])
    return without_timestamps(outside), without_timestamps(json.dumps(party.gm.state()))


def voyage(server, secret=None, faces=None, **sea):
    load(server, **faces or {})
    party = VoyageTable(server, **sea)
    if secret:
        secret(party)
    return seen(party, [party.ann, party.bob, party.sam], sail_east)


@pytest.fixture(scope="module")
def baseline(server):
    return voyage(server)


def another_ship(party, craft, east, south, **more):
    stranger = {"name": "Shade", "craft": craft, "square": party.square(east, south), **more}
    party.gm.do("set_stranger", stranger=stranger)


SECRETS = {
    "a small island a square out of sight": {"secret": lambda p: p.paint("#", (9, -3), (12, 0))},
    "a large island a square out of sight": {
        "secret": lambda p: p.paint("#", *[(x, y) for x in range(3, 7) for y in range(4, 8)])
    },
    "shallows off an unseen island": {
        "secret": lambda p: (p.paint("#", (9, -3)), p.paint(",", (9, -2)))
    },
    "reefs on either hand, and just ahead": {
        "secret": lambda p: p.paint("x", (4, -1), (9, 1), (10, 0))
    },
    "a cog two squares off": {"secret": lambda p: another_ship(p, "cog", 5, 2)},
    "a skiff in the next square": {"secret": lambda p: another_ship(p, "skiff", 9, 1)},
    "a hidden ship in her path": {"secret": lambda p: another_ship(p, "cog", 4, 0, hidden=True)},
    "the weather score": {"secret": lambda p: p.gm.do("set_weather", score=4)},
    "the weather's roll": {"faces": {"weather": 3}},
    "a storm that is scheduled": {"secret": lambda p: p.gm.do("set_weather", day=9, score=10)},
    "the map's size": {"width": 60},
    "the map's origin": {"start": (21, 13)},
    "the map's edge, which she sails over": {"start": (36, 20)},
    "a failed navigation check in open water": {"faces": {"navigation": 20}},
    "the GM's own notes": {
        "secret": lambda p: p.gm.do("jot", kind="note", points=[p.square(1, 0)], text="Kraken")
    },
}


@pytest.mark.parametrize("secret", SECRETS)
def test_the_crew_and_spectators_cannot_tell(server, baseline, secret):
    outside, inside = voyage(server, **SECRETS[secret])

    assert inside != baseline[1]
    assert outside == baseline[0]


def test_the_comparison_notices_an_island_a_square_nearer(server, baseline):
    outside, _ = voyage(server, lambda party: party.paint("#", (11, 0)))

    assert outside != baseline[0]


def race(server, *terrain, **faces):
    """Play a race, and return what is seen of it.

    Bob sails west, unseen by Ann, who sails east. He seals last, so he could be kept waiting.
    """

    def play(party):
        for day in range(1, DAYS + 1):
            party.ann.answer(orders={"halcyon": for_a_day("east")})
            party.bob.answer(orders={"vixen": for_a_day("west")})
            while party.gm.view["turn"] == day:
                next(seat for seat in (party.gm, party.ann) if seat.default()).answer()

    load(server, **faces)
    party = VoyageTable(server, RACE)
    party.gm.do("place_ship", ship="halcyon", square=party.square(5, 0))
    for letter, *offsets in terrain:
        party.paint(letter, *offsets)
    return seen(party, [party.bob, party.sam], play, "vixen")


def test_a_rival_cannot_tell_that_the_day_paused_for_another_side_or_the_gm(server):
    outside, inside = race(server)
    sighting = race(server, ("#", (8, -2)))
    wreck = race(server, ("x", (12, 0)), helmsman=1, difficulty=3)

    assert "sights land" in sighting[1]
    assert "strikes a reef, and is battered" in wreck[1]
    assert "Halcyon sails" in inside
    assert outside == sighting[0] == wreck[0]
