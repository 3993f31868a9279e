"""Whole games with random overrules never raise or stall, and never name an unseen ship."""

from contextlib import suppress
from itertools import groupby
from random import Random

import msgspec
import pytest

from rules.core.audience import GM, SPECTATORS, Audience
from rules.core.contract import Level
from rules.core.dice import KeyedDice, new_key
from rules.core.refusals import Malformed
from rules.core.simulation.selfplay import whole_sides
from rules.wsim.game import WSIM
from tests.support.games.wsim import S, scenario, ship
from tests.support.games.wsim_overrules import overruled, random_overrule

MELEE = msgspec.convert(
    scenario(
        ship("a"),
        ship("b", (-1, 1)),
        ship("c", (0, 3)),
        ship("x", (1, 0)),
        ship("y", (3, -3), S),
        ship("z", (3, -6), S),
        land=[(6, 0), (6, 1)],
        turn_limit=8,
        anchoring=True,
        changing_wind=True,
    ),
    WSIM.scenario_type,
)
SIDES = whole_sides(WSIM, MELEE)


def overrule_at_random(state, rng, dice):
    stored = msgspec.json.encode(state)
    after = state
    with suppress(Malformed):
        after, _ = overruled(state, random_overrule(state, rng), dice)
    assert msgspec.json.encode(state) == stored
    return after


def answer(state, rng, dice):
    views = [(actor, WSIM.view(state, Audience(actor.side))) for actor in SIDES]
    due = [(actor, view) for actor, view in views if WSIM.prompt(view, actor)]
    actor, view = rng.choice(due)
    level = rng.choice([None, Level.RANDOM, Level.RANDOM, Level.NOVICE])
    order = WSIM.captain(view, actor, level, rng) if level else WSIM.prompt(view, actor).default
    return WSIM.apply(state, actor, order, dice)[0]


def check(state):
    ships = state.sea.ships
    assert all(ships[key].resists for key in state.awaited)
    assert len({spot for each in ships.values() for spot in each.position.hexes}) == 2 * len(ships)
    for each in ships.values():
        assert all(each.id in ships[other].fast_to for other in each.fast_to)
        assert all(each.position.range_to(ships[other].position) == 1 for other in each.fast_to)

    for name in (GM, SPECTATORS, "blue", "red"):
        sent = msgspec.json.encode(WSIM.view(state, Audience(name)).sea).decode()
        secret = (state.roster()[key] for key in (*state.cover.hidden, *state.cover.expected))
        assert not any(f'"{each.name}"' in sent for each in secret if name not in (GM, each.side))


def check_a_secret_ruling_changes_nothing(state, dice):
    lurker = {"name": "Lurker", "side": "red", "bow": [90, 0], "heading": 0, "hidden": True}
    after, events = overruled(state, {"piece": "ship", "set": lurker}, dice)
    for outsider in (Audience("blue"), Audience(SPECTATORS)):
        assert WSIM.view(after, outsider) == WSIM.view(state, outsider)
        assert not any(map(outsider.hears, events))


def play(seed):
    rng, key = Random(seed), new_key(seed)
    state = WSIM.setup(MELEE, MELEE.options, KeyedDice(key))
    for _ in range(rng.randrange(4)):
        state = overrule_at_random(state, rng, KeyedDice(key))
    state, _ = WSIM.begin(state, KeyedDice(key))

    steps = []
    while not state.result:
        steps.append((state.turn, state.phase))
        if rng.random() < 0.2:
            check_a_secret_ruling_changes_nothing(state, KeyedDice(key))
        state = rng.choice([overrule_at_random, answer])(state, rng, KeyedDice(key))
        check(state)
        assert len(steps) < 1000
    return [step for step, _ in groupby(steps)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_an_overruled_game_ends_and_never_repeats_a_step(seed):
    steps = play(seed)

    assert len(steps) == len(set(steps))
