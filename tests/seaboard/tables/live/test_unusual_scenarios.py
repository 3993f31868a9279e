"""Scenarios that keep to the limits, and are unlike any that is shipped."""

import json

from tests.support.client import Seat
from tests.support.server import ROOT


def sample():
    return json.loads((ROOT / "docs/examples/wsim.json").read_bytes())


def seated(server, scenario):
    gm = Seat.host(server, scenario=scenario, seed=1)
    players = [gm.invite(side["id"]) for side in scenario["sides"]]
    for player, side in zip(players, scenario["sides"], strict=True):
        player.do("take_side", side=side["id"])
    return gm, *players


def test_a_game_that_opens_on_a_later_turn_can_be_watched_late_and_replayed(server):
    scenario = sample()
    for ship in scenario["ships"]:
        ship["arrives"] = 5
    gm, *players = seated(server, scenario)
    sam = gm.invite("Sam", "spectator")
    gm.do("set_spectators", see_all=True, delay=2)
    gm.do("start")

    while gm.view["turn"] < 7:
        assert not sam.view["game"].get("secrets")
        next(player for player in players if player.default()).answer()
    assert (sam.view["turn"], bool(sam.view["game"]["secrets"])) == (5, True)
    assert gm.call("/replay?turn=0")[0] == 200
    assert server.call("/api/import", gm.call("/export")[1])[0] == 201
