"""Two games that differ in one secret give an outsider the same bytes, on real sockets."""

import json

import pytest

from rules import registry
from tests.support.client import Duel, without_timestamps
from tests.support.server import DUEL

SEED = 3
"""With it, the first grapple of the even match holds."""


def plots_left(ann):
    ann.answer(plots={"shannon": "L1"})


def plots_right(ann):
    ann.answer(plots={"shannon": "R2"})


def amends(ann):
    order = ann.default()
    plots_left(ann)
    ann.do(**order | {"plots": {"shannon": "2"}})


def whispers_and_plots(ann):
    ann.do("say", text="Wear ship", to="side")
    ann.do("roll", dice="d6", to="side")
    plots_left(ann)


def is_refused_and_plots(ann):
    assert ann.send(**ann.default() | {"plots": {"shannon": "9"}})[0] == 422
    plots_left(ann)


def seen_by_outsiders(server, play, scenario=DUEL):
    """Return outsiders' frames, a late first frame, their log, a preview and a refusal."""
    duel = Duel(server, seed=SEED, scenario=scenario)
    with duel.bob.socket() as bob, duel.sam.socket() as sam:
        play(duel)
        bob.catch_up()
        sam.catch_up()
    with duel.gm.invite("Cat", "spectator").socket() as late:
        frames = bob.frames + sam.frames + late.frames

    order = duel.bob.default()
    answers = [
        duel.bob.call("/log"),
        duel.bob.call("/preview", order),
        duel.bob.send(**order | {"orders": {"shannon": {"fire": {"port": {"target": "sea"}}}}}),
    ]
    return without_timestamps("\n".join([*frames, json.dumps(answers)])), without_timestamps(
        json.dumps(duel.gm.state())
    )


@pytest.mark.parametrize("secret", [plots_right, amends, whispers_and_plots])
def test_a_sealed_plot_and_a_sides_talk_stay_secret(server, secret):
    outside, inside = seen_by_outsiders(server, lambda duel: plots_left(duel.ann))
    other_outside, other_inside = seen_by_outsiders(server, lambda duel: secret(duel.ann))

    assert inside != other_inside
    assert outside == other_outside


@pytest.mark.slow
@pytest.mark.parametrize("scenario", [key for key in registry.scenarios() if "wsim/" in key])
def test_the_first_sealed_orders_of_every_battle_stay_secret(server, scenario):
    outside, inside = seen_by_outsiders(server, lambda duel: duel.ann.answer(), scenario)
    other_outside, other_inside = seen_by_outsiders(
        server, lambda duel: duel.ann.answer(plots={}), scenario
    )

    assert inside != other_inside
    assert outside == other_outside


def test_boarding_orders_stay_secret_until_they_are_carried_out(server):
    def mustering(party):
        def play(duel):
            duel.come_alongside()
            duel.ann.answer(grapples={"castor": {"pollux": "grapple"}})
            duel.bob.answer(grapples={"pollux": {"castor": "hold"}})
            duel.ann.answer(orders={"castor": {"parties": [party]}})

        return seen_by_outsiders(server, play, "wsim/even-match")

    outside, inside = mustering({"duty": "defensive", "sections": 1})
    other_outside, other_inside = mustering(
        {"duty": "offensive", "sections": 3, "target": "pollux"}
    )

    assert inside != other_inside
    assert outside == other_outside


def test_a_refusal_leaves_no_trace(server):
    assert seen_by_outsiders(server, lambda duel: plots_left(duel.ann)) == seen_by_outsiders(
        server, lambda duel: is_refused_and_plots(duel.ann)
    )


def test_loads_stay_secret_through_loading_and_firing_into_the_sea(server):
    def loading(first, then):
        def play(duel):
            duel.ann.answer(shot={"shannon": {"port": first, "starboard": first}})
            duel.bob.answer()
            load = {"side": "port", "shot": then}
            duel.ann.answer(orders={"shannon": {"fire": {"port": {"target": "sea"}}, "load": load}})
            duel.bob.answer()
            duel.ann.answer(plots={"shannon": "0"})
            duel.bob.answer()
            duel.ann.answer(orders={})

        return seen_by_outsiders(server, play)

    outside, inside = loading("round", "grape")
    other_outside, other_inside = loading("grape", "double")

    assert inside != other_inside
    assert outside == other_outside
