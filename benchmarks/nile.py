"""How a skilled fleet handles at the Nile: how long it thinks, and how often friends collide."""

import platform
import time
from collections import defaultdict
from dataclasses import dataclass, field, replace
from random import Random

from benchmarks.turns import percentiles
from rules import registry
from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.core.simulation.selfplay import Move, play_moves
from rules.wsim.game import WSIM
from rules.wsim.model.events import Collided
from rules.wsim.model.state import Phase
from rules.wsim.play.preview import ships_of
from rules.wsim.play.view import View
from seaboard.server.gc_tuning import tune_gc

GAMES = 6


@dataclass
class Tally:
    """What was counted over all the games. Times are in milliseconds."""

    fleet_turns: list[float] = field(default_factory=list)
    ship_orders: list[float] = field(default_factory=list)
    ship_turns: int = 0
    collisions: int = 0


def timed(view: View, actor: Actor, rng: Random) -> tuple[Command, float]:
    """Return the skilled captain's order, and the milliseconds that it took."""
    began = time.perf_counter()
    command = WSIM.captain(view, actor, Level.SKILLED, rng)
    return command, (time.perf_counter() - began) * 1000


def ships_that_met_a_friend(move: Move) -> set[str]:
    """Return the ships under command that hit a friend or her hulk, whoever was to blame."""
    ships = move.before.sea.ships
    meetings = (event.ships for event in move.events if isinstance(event, Collided))
    return {
        ship
        for met in meetings
        for ship in met
        if ships[ship].able and sum(ships[other].side == ships[ship].side for other in met) > 1
    }


def play(seed: int, tally: Tally) -> None:
    """Play the Nile once, and add its times and collisions to the tally."""
    thinking: defaultdict[tuple[str, int], float] = defaultdict(float)

    def captain(view: View, actor: Actor, level: Level, rng: Random) -> Command:
        """Time the order for one ship alone, before anything is cached, and then the fleet's."""
        ships = ships_of(view, actor)
        alone = Actor(actor.side, frozenset({ships[view.turn % len(ships)].post}))
        tally.ship_orders.append(timed(view, alone, Random(seed))[1])
        tally.ship_turns += len(ships) if view.step == Phase.PLOT else 0

        command, spent = timed(view, actor, rng)
        thinking[actor.side, view.turn] += spent
        return command

    nile = registry.scenario("wsim/nile")
    levels = dict.fromkeys(nile.side_ids, Level.SKILLED)
    for move in play_moves(replace(WSIM, captain=captain), nile, levels, seed):
        tally.collisions += len(ships_that_met_a_friend(move))
    tally.fleet_turns += thinking.values()


def main() -> None:
    """Play the Nile several times, and print the figures."""
    print(f"Python {platform.python_version()} on {platform.machine()}")
    tune_gc()  # As the server does.
    tally, began = Tally(), time.process_time()
    for seed in range(1, GAMES + 1):
        play(seed, tally)

    print(f"The Nile, {GAMES} games: {(time.process_time() - began) / GAMES:.1f} s of CPU each")
    share = tally.collisions / tally.ship_turns
    print(f"met a friend: {tally.collisions} in {tally.ship_turns} ship-turns, {share:.2%}")
    for name, times in (
        ("a fleet's turn", tally.fleet_turns),
        ("one ship's order", tally.ship_orders),
    ):
        print(f"{name}, {len(times)} times: {percentiles(times)}, most {max(times):5.1f}")


if __name__ == "__main__":
    main()
