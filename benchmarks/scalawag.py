"""How long a captain's view takes, with every hex that the fastest corvettes can reach."""

import platform
import time

import msgspec

from benchmarks.turns import percentiles
from rules.core.audience import Actor, Audience
from rules.core.dice import KeyedDice, new_key
from rules.core.structs import clone, parse
from rules.scalawag.game import SCALAWAG
from rules.scalawag.model.orders import Bring, Skip
from rules.scalawag.model.state import State
from rules.scalawag.scenario import Scenario
from seaboard.server.gc_tuning import tune_gc

SIZE, SHIPS, MAPS = 60, 16, 40
FASTEST = "gnat"


def melee(corvettes: int, seed: int) -> Scenario:
    """Return a scenario with Blue's corvettes in mid-map, where no edge cuts their reach."""
    ships = [
        {
            "id": f"ship-{n}",
            "name": f"Ship {n}",
            "side": "blue" if n < corvettes else "red",
            "design": FASTEST,
            "hex": (4 * (n % 4) - 6, 4 * (n // 4) - 2),
            "heading": n % 6,
        }
        for n in range(SHIPS)
    ]
    scenario = {
        "format": 1,
        "ruleset": "scalawag",
        "id": "scalawag/melee",
        "title": "Melee",
        "sides": [{"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}],
        "starts": {"blue": {"hex": (-25, 0), "heading": 1}, "red": {"hex": (25, 0), "heading": 4}},
        "map": {"width": SIZE, "height": SIZE, "seed": seed},
        "ships": ships,
    }
    return parse(scenario, Scenario)


def at_blue_s_move(scenario: Scenario, seed: int) -> State:
    """Return the state in which Blue is first asked to move."""
    dice = KeyedDice(new_key(seed))
    state, _ = SCALAWAG.begin(SCALAWAG.setup(scenario, SCALAWAG.options(scenario), dice), dice)
    actors = {side: Actor(side, frozenset({side})) for side in scenario.side_ids}
    for side, actor in actors.items():
        state, _ = SCALAWAG.apply(state, actor, Bring(captain=side), dice)
    if state.acting == "red":
        state, _ = SCALAWAG.apply(state, actors["red"], Skip(), dice)
    return state


def view_time(state: State) -> float:
    """Return the milliseconds that Blue's view takes, on a copy that has nothing cached."""
    fresh = clone(state)
    began = time.perf_counter()
    msgspec.json.encode(SCALAWAG.view(fresh, Audience("blue")))
    return (time.perf_counter() - began) * 1000


def main() -> None:
    """Time the views with one corvette to move, and with four."""
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for corvettes in (1, 4):
        states = [at_blue_s_move(melee(corvettes, seed), seed) for seed in range(1, MAPS + 1)]
        tune_gc()  # As the server does.
        times = [view_time(state) for state in states]
        print(
            f"{corvettes} to move, {len(times)} views: {percentiles(times)}, most {max(times):5.1f}"
        )


if __name__ == "__main__":
    main()
