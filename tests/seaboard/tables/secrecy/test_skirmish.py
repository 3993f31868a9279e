"""Two skirmishes that differ in one secret give outsiders the same bytes, on a real server."""

import json
from contextlib import ExitStack

import pytest

from tests.support.client import Duel, until, without_timestamps
from tests.support.games.skirmish import scenario, ship

ROUNDS = 2
PROBES = [
    {"legs": [{"turn": 2}, {"sail": "max"}]},
    {"drawn": [[-150, -40]], "then": "sail_on"},
    {"legs": [{"fire": "fore", "target": "heron"}]},
    {"legs": [{"deed": "grapple", "target": "lurker"}]},
]


def overrule(piece, key=None, **fields):
    return lambda duel: duel.gm.do("overrule", piece=piece, key=key, set=fields)


def extra_ship(**fields):
    """Return the GM's addition of a ship to Heron's side, on a path that Kestrel previews."""
    return overrule("ship", **{"name": "Lurker", "side": "red", "place": [-150, -50]} | fields)


def probes_by(seat):
    move = {"do": "move", "step": seat.view["step"], "ship": "kestrel"}
    return [seat.call("/preview", move | probe) for probe in PROBES]


def play(duel, hold):
    """Have all sail on, and return the previews that Ann tries at each of her turns."""
    previews = []
    while (view := duel.gm.view)["turn"] <= ROUNDS:
        if view["game"]["awaited"] == ["kestrel"]:
            previews += probes_by(duel.ann)
            duel.ann.answer()
        elif view["game"]["awaited"] == ["heron"]:
            duel.bob.answer(hold=hold)
    return previews


def skirmish(server, secret=None, prepare=None, in_lobby=None, hold=None):
    """Play a skirmish, and return all that Ann and Sam can read, and then what the GM sees."""
    duel = Duel(server, start=False, scenario="skirmish/even-match", seed=3)
    outsiders = [duel.ann, duel.sam]
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.socket()) for seat in outsiders]
        for step in filter(None, (in_lobby, lambda duel: duel.gm.do("start"), prepare, secret)):
            step(duel)
        previews = play(duel, hold)
        for socket in sockets:
            socket.catch_up()

    paths = ["", "/log", "/pieces", *(f"/replay?turn={n}" for n in range(ROUNDS + 1))]
    answers = [seat.call(path) for seat in outsiders for path in paths]
    frames = [frame for socket in sockets for frame in socket.frames]
    outside = "\n".join([*frames, json.dumps([answers, previews])])
    return without_timestamps(outside), without_timestamps(json.dumps(duel.gm.state()))


@pytest.fixture(scope="module")
def baseline(server):
    return skirmish(server)


def forecast(duel):
    for hand in ("pilot", "bosun", "gunner"):
        duel.bob.do("job", ship="heron", hand=hand, job="sea_lore")


SECRETS = {
    "the coming wind": {"secret": overrule("wind_change", round=5, source=8)},
    "a forecast": {"secret": forecast},
    "her statistics": {"secret": overrule("design", "heron", crew="expert", port_guns=1)},
    "her reloads": {"secret": overrule("damage", "heron", reloading=[1, 0, 2, 9])},
    "holding course": {"hold": {"rounds": 9, "range": 0}},
    "a hidden ship": {"secret": extra_ship(hidden=True, heading=12)},
    "a hidden ship from the lobby on": {"in_lobby": extra_ship(hidden=True, heading=12)},
    "a reinforcement": {"in_lobby": extra_ship(arrives=9)},
}


@pytest.mark.parametrize("secret", SECRETS)
def test_the_enemy_and_spectators_cannot_tell(server, baseline, secret):
    outside, inside = skirmish(server, **SECRETS[secret])

    assert inside != baseline[1]
    assert outside == baseline[0]


def test_the_comparison_notices_a_ship_that_is_not_hidden(server, baseline):
    assert skirmish(server, extra_ship())[0] != baseline[0]


def test_a_ship_beyond_the_fog_cannot_be_told_from_none(server):
    fog = overrule("fog", range=400)
    outside, inside = skirmish(server, None, fog)
    other_outside, other_inside = skirmish(server, extra_ship(place=[500, 0], heading=4), fog)

    assert inside != other_inside
    assert outside == other_outside


def test_whoever_has_a_side_in_the_lobby_cannot_read_what_the_gm_fitted_out(server):
    def spied(speed):
        duel = Duel(server, start=False, scenario="skirmish/even-match", seed=3)
        duel.gm.do("fit_out", ship="heron", design={"speed": speed, "maneuverability": 4})
        state = duel.bob.state()
        assert state["view"]["game"]["in_secret"] == ["heron"]
        return without_timestamps(json.dumps([state["view"]["game"], state["log"]]))

    assert spied(20) == spied(90)


@pytest.mark.parametrize("is_blind", [False, True])
def test_the_wind_is_rolled_ahead_only_if_no_gm_sees_everything(server, is_blind):
    duel = Duel(server, start=False, scenario="skirmish/even-match", seed=3)
    if is_blind:
        duel.gm.do("take_side", side="red")
        duel.gm.do("set_blind", blind=True)
    duel.gm.do("start")
    if is_blind:
        duel.gm.do("set_blind", blind=False)

    assert list(duel.gm.view["game"]["coming"]) == (["10"] if is_blind else [])


def test_the_table_takes_the_turn_of_a_side_whose_ships_are_still_to_come(server):
    late = ship("x", (0, 300), arrives=3)
    duel = Duel(server, scenario=scenario(ship("a"), late), seed=1)
    for _ in range(2):
        until(duel.ann.default)
        duel.ann.answer()
    until(lambda: duel.ann.view["turn"] == 3)
    assert set(duel.ann.view["game"]["ships"]) == {"a", "x"}

    duel.gm.do("rewind", turn=2)
    duel.ann.answer()
    until(lambda: duel.ann.view["turn"] == 3)
    assert "holding" not in duel.bob.view["game"]["ours"]["x"]
