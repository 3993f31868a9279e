"""Scalawag Seas on a real server: its secrets, and a scene from the muster to the report."""

import json
import re
from contextlib import ExitStack

import pytest

from tests.support.client import Duel, Seat, without_timestamps
from tests.support.games.scalawag import JHONNYS, LONG_NINES, shot, weapon

EVEN_MATCH = "scalawag/even-match"


def overrule(piece, key=None, **fields):
    return lambda duel: duel.gm.do("overrule", piece=piece, key=key, set=fields)


def extra_ship(**fields):
    """Return the GM's addition of a ship to red, in the way of a path that blue previews."""
    return overrule("ship", **{"name": "Lurker", "captain": "red", "hex": [0, -2]} | fields)


def report_for(seat):
    status, page = seat.page("/report")
    assert status == 200
    report = json.loads(re.search(r'id="boot"[^>]*>(.*?)</script>', page, re.DOTALL)[1])
    del report["link"]
    return report


def play_a_round(duel, gun):
    """Play a round, and return Ann's previews.

    Both lie still and fire one long nine, if they see the enemy.
    """
    previews = []
    while (view := duel.ann.view)["turn"] == 1:
        seat = duel.ann if view["prompts"] else duel.bob
        if view["game"]["phase"] == "movement":
            probe = {"do": "move", "step": view["step"], "ship": "blue-1", "steps": "FFF"}
            previews.append(duel.ann.call("/preview", probe))
            seat.answer(**{"ship": "red-1"} if seat is duel.bob else {})
        elif "red-1" not in view["game"]["ships"]:
            seat.answer(shots=[])
        elif seat is duel.ann:
            seat.answer(shots=[shot(0, "grape", "red-1", "blue-1")])
        else:
            seat.answer(shots=[shot(gun, "grape", "blue-1", "red-1")])
    return previews


def fight(server, red=None, gun=3, drafts=(), in_lobby=None, secret=None, fog=0):
    """Play a battle, and return all that Ann and Sam can read, and then what the GM sees."""
    duel = Duel(server, start=False, scenario=EVEN_MATCH, seed=3)
    outsiders = [duel.ann, duel.sam]
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.socket()) for seat in outsiders]
        if in_lobby:
            in_lobby(duel)
        duel.gm.do("start")
        order = duel.bob.default()
        for fleet in (*drafts, [JHONNYS | (red or {})]):
            duel.bob.do(**order | {"ships": fleet})
        duel.ann.answer(ships=[JHONNYS])

        overrule("ship", "blue-1", hex=[0, 0], heading=0)(duel)
        overrule("ship", "red-1", hex=[4, -2], heading=0)(duel)
        for step in filter(None, (fog and overrule("fog", range=fog), secret)):
            step(duel)
        previews = play_a_round(duel, gun)
        duel.gm.do("end_scene")
        for socket in sockets:
            socket.catch_up()

    paths = ["/log", "/replay?turn=0", "/replay?turn=1"]
    answers = [seat.call(path) for seat in outsiders for path in paths]
    assert {status for status, _ in answers} == {200}
    answers.append(report_for(duel.ann))
    frames = [frame for socket in sockets for frame in socket.frames]
    outside = "\n".join([*frames, json.dumps([answers, previews])])
    return without_timestamps(outside), duel.gm.view["game"]


@pytest.fixture(scope="module")
def baseline(server):
    return fight(server)


SECRETS = {
    "her sheet and the fleets that were not brought": {
        "drafts": [["gnat", "gnat"]],
        "red": {
            "armor": JHONNYS["armor"] | {"bilge": {"iron": 1, "ceramic": 1}},
            "weapons": [weapon("port", ammo="grape"), weapon(kind="cannon", ammo="chain")],
        },
        "gun": 0,
    },
    "a hidden ship from the lobby on, and a reinforcement": {
        "in_lobby": extra_ship(hidden=True),
        "secret": extra_ship(name="Laggard", arrives=9),
    },
}


@pytest.mark.parametrize("secret", SECRETS)
def test_the_enemy_and_spectators_cannot_tell(server, baseline, secret):
    outside, inside = fight(server, **SECRETS[secret])

    assert inside != baseline[1]
    assert outside == baseline[0]


def test_the_comparison_notices_the_weapon_that_is_fired(server, baseline):
    lighter = [*LONG_NINES[:3], weapon("port", pounds=6, ammo="grape")]

    assert fight(server, {"weapons": lighter})[0] != baseline[0]


def test_where_a_ship_lies_in_the_fog_is_not_known(server):
    outside, inside = fight(server, fog=2)
    other_outside, other_inside = fight(server, fog=2, secret=overrule("ship", "red-1", hex=[9, 0]))

    assert inside != other_inside
    assert outside == other_outside


@pytest.mark.slow
def test_three_of_four_sides_play_on_through_restarts_to_a_replay_and_a_report(own_server):
    gm = Seat.host(own_server, scenario="scalawag/four-way", seed=1)
    players = {side: gm.invite(side) for side in ("blue", "red", "gold")}
    for side, seat in players.items():
        seat.do("take_side", side=side)
    gm.do("set_options", options={"map_seed": 12})
    gm.do("start")

    greedy = JHONNYS | {"armor": {"bow": {"wood": 101}}, "weapons": LONG_NINES * 2}
    status, answer = players["blue"].send(**players["blue"].default() | {"ships": [greedy]})
    assert status != 200
    assert all(word in answer["error"] for word in ("armor", "port", "starboard"))

    players["blue"].answer(ships=[JHONNYS])
    before = [seat.state() for seat in (gm, *players.values())]
    own_server.kill()
    own_server.start()
    assert [seat.state() for seat in (gm, *players.values())] == before

    while (view := gm.view)["turn"] == 1:
        players[view["game"]["awaited"][0]].answer()
    gm.do("end_scene", winner="gold")

    start, after_one = (players["red"].call(f"/replay?turn={n}")[1]["view"] for n in (0, 1))
    assert (start["game"]["ships"], after_one["game"]["ships"]) == ({}, view["game"]["ships"])
    conditions = report_for(players["red"])["conditions"]
    assert {each["side"] for each in conditions["1"].values()} == set(players)
    assert own_server.errors == ""
