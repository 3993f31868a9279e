"""What the table does for a game with a GM, a hidden map and days that pass by themselves."""

import json
import re

import pytest

from tests.support.client import Seat, until
from tests.support.games.voyage_table import START, VoyageTable, for_a_day

FIRST_VOYAGE = "voyage/first-voyage"


def alone(server):
    ann = Seat.host(server, "Ann", "player", FIRST_VOYAGE)
    ann.do("take_side", side="explorers")
    ann.do("start")
    return ann


def ping(sender, x, y, *hearers):
    """Ping the chart, and return where each recipient sees it."""
    sender.write({"type": "point", "x": x, "y": y})
    sender.catch_up()
    for socket in hearers:
        socket.catch_up()
    frames = [[json.loads(frame) for frame in socket.frames] for socket in (sender, *hearers)]
    for socket in (sender, *hearers):
        socket.frames.clear()
    return [[(f["x"], f["y"]) for f in each if f["type"] == "point"] for each in frames]


def test_an_order_is_answered_once_its_day_has_been_sailed(server):
    party = VoyageTable(server)
    party.gm.do("start")

    party.ann.answer(orders={"petrel": for_a_day("east")})

    assert party.sam.view["turn"] == 2
    assert party.ship()["square"][0] > 0


def test_standing_orders_run_by_themselves_and_resume_after_a_restart(own_server):
    party = VoyageTable(own_server)
    party.gm.do("start")
    for day in range(2, 8):
        party.gm.do("set_weather", day=day, score=7)

    with party.sam.socket():
        party.ann.answer(orders={"petrel": {"course": [{"days": 6}]}})
        own_server.kill()
    own_server.start()
    until(party.ann.default)

    assert party.ann.view["turn"] == 7


def test_each_table_has_a_sea_of_its_own(server):
    seas = [Seat.host(server, scenario=FIRST_VOYAGE).view["game"]["sea"] for _ in range(2)]

    assert seas[0] != seas[1]


def test_what_the_gm_paints_in_the_lobby_outlasts_new_options_and_the_start(server):
    party = VoyageTable(server)
    party.paint("^", (1, 0))
    sea = party.gm.view["game"]["sea"]

    party.gm.do("set_options", options={"day_limit": 0})
    party.gm.do("start")

    assert party.gm.view["game"]["sea"] == sea
    assert "sights land 1 square to the east" in party.ann.state()["log"][-1]["text"]


def test_the_unchanged_map_is_neither_stored_nor_sent_again(own_server):
    party = VoyageTable(own_server)
    party.paint("#", (20, 9))
    party.gm.do("start")

    def stored():
        [(parts,)] = own_server.query("SELECT count(*) FROM tables_storedpart")
        states = own_server.query("SELECT state FROM tables_snapshot")
        return parts, [json.loads(state)["sea"] for (state,) in states]

    parts, _ = stored()
    with party.gm.socket() as gm:
        party.ann.answer(orders={"petrel": for_a_day("east")})
        assert gm.equals_fresh_load(party.gm)
    before = party.gm.state()
    own_server.kill()
    own_server.start()

    assert stored() == (parts, [None, None])
    assert len(gm.frames) > 1
    assert not any('"sea"' in frame for frame in gm.frames[1:])
    assert party.gm.state() == before


def test_a_ping_is_placed_on_each_chart_by_the_reckoning(server):
    party = VoyageTable(server)
    party.gm.do("start")
    party.gm.do("place_ship", ship="petrel", square=party.square(2, -1))
    truly = (START[0] + 2, START[1] - 1)

    with party.ann.socket() as ann, party.gm.socket() as gm, party.sam.socket() as sam:
        assert ping(ann, 0, 0, gm, sam) == [[(0, 0)], [truly], [(0, 0)]]
        assert ping(gm, *truly, ann, sam) == [[truly], [(0, 0)], [(0, 0)]]
    with party.gm.socket(**{"as": "explorers"}) as looking, party.ann.socket() as ann:
        assert ping(looking, 3, 3, ann) == [[(3, 3)], [(3, 3)]]


def test_a_rivals_ping_is_not_passed_on(server):
    party = VoyageTable(server, "voyage/spice-race")
    party.gm.do("start")

    with party.ann.socket() as ann, party.bob.socket() as bob, party.sam.socket() as sam:
        assert ping(ann, 1, 2, bob, sam) == [[(1, 2)], [], []]


@pytest.mark.parametrize("path", ["/commands", "/preview"])
def test_nobody_but_a_gm_who_sees_gives_the_gms_commands(server, path):
    party = VoyageTable(server)
    party.gm.do("take_side", side="explorers")
    party.gm.do("set_blind", blind=True)
    paint = {"id": "p", "do": "paint", "terrain": "#", "squares": [[999, 999]]}

    for seat in (party.gm, party.ann, party.sam, alone(server)):
        assert seat.call(path, paint)[0] == 403


def test_with_no_gm_the_host_may_unveil_the_track_only_at_the_end(server):
    ann = Seat.host(server, "Ann", "player", FIRST_VOYAGE)
    bob = ann.invite("Bob")
    ann.do("take_side", side="explorers")
    ann.do("set_options", options={"day_limit": 1})
    ann.do("start")
    assert ann.send("unveil")[0] == 403

    ann.answer()
    assert bob.send("unveil")[0] == 403
    ann.do("unveil")

    assert "hindsight" in bob.view["game"]
    assert "sea" not in bob.view["game"]


def test_old_copies_of_what_is_stored_apart_are_not_kept_unless_a_turn_began_with_them(own_server):
    party = VoyageTable(own_server)
    party.gm.do("start")
    for number in range(5):
        party.ann.do("jot", kind="note", points=[[number, 0]], text="Terns")
        party.paint("#", (20, number))

    [(parts,)] = own_server.query("SELECT count(*) FROM tables_storedpart")
    party.gm.do("rewind", turn=1)

    # The map and the notebooks as they were at dawn and as they are now, and the encounter table.
    assert parts == 5


def test_my_tables_does_not_show_when_a_rival_last_gave_an_order(own_server):
    party = VoyageTable(own_server, "voyage/spice-race")
    party.gm.do("start")
    [(room,)] = own_server.query("SELECT room FROM tables_storedtable")
    long_ago = re.sub(r'"\d{4}(-\d\d-\d\dT)', r'"2001\1', room)
    own_server.query("UPDATE tables_storedtable SET room = %s, version = version + 1", long_ago)

    party.bob.answer()

    assert "just now" in party.bob.page("/")[1]
    assert "just now" not in party.ann.page("/")[1]
