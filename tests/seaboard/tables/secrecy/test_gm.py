"""Two battles that differ in one of the GM's secrets give outsiders the same bytes."""

import json
from contextlib import ExitStack

import pytest

from tests.support.client import Duel, without_timestamps

TURNS = 2


def extra_ship(duel, **fields):
    """Add a ship to the first side. The duel is fought near the origin."""
    ship = {"name": "Lurker", "side": "britain", "bow": [7, 3], "heading": 0} | fields
    duel.gm.do("overrule", piece="ship", set=ship)


def fog(duel):
    duel.gm.do("overrule", piece="fog", set={"range": 12})


def seen_by(duel, outsiders, secret):
    """Return every frame that seats get, and their logs, whispers, replays and report."""
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.socket()) for seat in outsiders]
        secret(duel)
        while duel.gm.view["turn"] <= TURNS:
            next(seat for seat in (duel.ann, duel.bob) if seat.default()).answer()
        for socket in sockets:
            socket.catch_up()

    paths = ["/log", "/whispers", "/pieces", *(f"/replay?turn={n}" for n in range(TURNS + 2))]
    answers = [seat.call(path) for seat in outsiders for path in [*paths, "/replay?turn=1&all=1"]]
    frames = [frame for socket in sockets for frame in socket.frames]
    return without_timestamps("\n".join([*frames, json.dumps(answers)])), without_timestamps(
        json.dumps(duel.gm.state())
    )


def battle(server, secret, prepare=None):
    duel = Duel(server, seed=3)
    if prepare:
        prepare(duel)
    return seen_by(duel, [duel.bob, duel.sam], secret)


@pytest.fixture(scope="module")
def baseline(server):
    return battle(server, lambda duel: None)


SECRETS = {
    "a hidden ship": lambda duel: extra_ship(duel, hidden=True),
    "a reinforcement": lambda duel: extra_ship(duel, arrives=9),
    "private notes": lambda duel: duel.gm.do("set_notes", text="Kraken on turn 3"),
    "a whisper to a seat": lambda duel: duel.gm.do("say", text="Psst", to="seat:2"),
    "a whisper to a side": lambda duel: duel.gm.do("say", text="Psst", to="britain"),
    "a secret roll": lambda duel: duel.gm.do("roll", dice="d20", to="side"),
}


@pytest.mark.parametrize("secret", SECRETS)
def test_the_enemy_and_spectators_cannot_tell(server, baseline, secret):
    outside, inside = battle(server, SECRETS[secret])

    assert inside != baseline[1]
    assert outside == baseline[0]


def test_the_comparison_notices_a_ship_that_is_not_hidden(server, baseline):
    assert battle(server, extra_ship)[0] != baseline[0]


def test_a_ship_beyond_the_fog_cannot_be_told_from_none(server):
    outside, inside = battle(server, lambda duel: None, fog)
    other_outside, other_inside = battle(server, lambda duel: extra_ship(duel, bow=[30, 0]), fog)

    assert inside != other_inside
    assert outside == other_outside


def test_a_teammate_cannot_tell_that_there_was_a_whisper(server):
    def with_a_teammate(secret):
        duel = Duel(server, seed=3)
        cat = duel.gm.invite("Cat")
        duel.gm.do("give_side", side="britain", to=5)
        return seen_by(duel, [cat], secret)[0]

    assert with_a_teammate(lambda duel: None) == with_a_teammate(SECRETS["a whisper to a seat"])


def test_spectators_who_see_all_two_turns_behind_cannot_tell_what_happens_now(server):
    def watched(plot):
        def play(duel):
            while duel.gm.view["turn"] == 1:
                next(seat for seat in (duel.ann, duel.bob) if seat.default()).answer()
            duel.ann.answer(plots={"shannon": plot})

        duel = Duel(server, seed=3)
        duel.gm.do("set_spectators", see_all=True, delay=2)
        return seen_by(duel, [duel.sam], play)

    (outside, inside), (other_outside, other_inside) = watched("L1"), watched("R1")

    assert inside != other_inside
    assert '"loads"' in outside
    assert outside == other_outside
