"""What a GM conceals while setting up leaves no trace for those who join afterwards."""

import json

import pytest

from tests.support.client import Seat, without_timestamps

LURKERS = {
    "wsim/even-match": {"side": "blue", "bow": [7, 3], "heading": 0},
    "skirmish/even-match": {"side": "blue", "place": [-150, -50]},
    "scalawag/even-match": {"captain": "blue", "hex": [0, -2]},
}
SHORTEST_SIGHT = {"wsim/even-match": 1, "skirmish/even-match": 50, "scalawag/even-match": 1}


def change(**fields):
    return lambda gm, scenario: gm.do("overrule", piece="ship", key="lurker", set=fields)


def fog(gm, scenario):
    gm.do("overrule", piece="fog", set={"range": SHORTEST_SIGHT[scenario]})


CONCEALMENTS = {"hidden": change(hidden=True), "still to come": change(arrives=9), "in fog": fog}


def read_by_latecomers(server, scenario, conceal):
    """Add a ship in plain sight and conceal her. Return what an enemy and a spectator can read."""
    gm = Seat.host(server, scenario=scenario, seed=3)
    gm.do("overrule", piece="ship", set={"name": "Lurker"} | LURKERS[scenario])
    conceal(gm, scenario)
    assert "Lurker" in json.dumps(gm.state()["log"])

    ann, sam = gm.invite("Ann"), gm.invite("Sam", "spectator")
    gm.do("take_side", side="blue")
    ann.do("take_side", side="red")
    in_lobby = [ann.state(), sam.state()]
    gm.do("start")
    paths = ["", "/log", "/replay?turn=0", "/replay?turn=1", "/export"]
    return json.dumps([in_lobby, [seat.call(path) for seat in (ann, sam) for path in paths]])


@pytest.mark.parametrize("scenario", LURKERS)
@pytest.mark.parametrize("how", CONCEALMENTS)
def test_a_ship_concealed_in_the_lobby_is_not_named_to_latecomers(server, scenario, how):
    assert "lurker" not in read_by_latecomers(server, scenario, CONCEALMENTS[how]).lower()


@pytest.mark.parametrize("scenario", LURKERS)
@pytest.mark.parametrize("how", ["hidden", "still to come"])
def test_latecomers_cannot_tell_a_concealed_ship_from_one_that_was_removed(server, scenario, how):
    def remove(gm, scenario):
        gm.do("overrule", piece="ship", key="lurker", remove=True)

    concealed = read_by_latecomers(server, scenario, CONCEALMENTS[how])
    removed = read_by_latecomers(server, scenario, remove)

    assert without_timestamps(concealed) == without_timestamps(removed)


def test_a_ship_that_the_gm_fitted_out_and_then_hid_is_not_named(server):
    def fit_out_and_hide(gm, scenario):
        gm.do("fit_out", ship="lurker", design="galley")
        change(hidden=True)(gm, scenario)

    read = read_by_latecomers(server, "skirmish/even-match", fit_out_and_hide)

    assert "lurker" not in read.lower()


@pytest.mark.parametrize("scenario", LURKERS)
def test_a_ship_left_in_plain_sight_is_named(server, scenario):
    assert "Lurker" in read_by_latecomers(server, scenario, change(hidden=False))
