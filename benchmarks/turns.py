"""How long a turn takes: every order of it carried out, and every audience's view built."""

import platform
import statistics
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

import msgspec

from rules import registry
from rules.core.audience import Actor, Audience
from rules.core.contract import Command, Level
from rules.core.scenario import Scenario
from rules.core.simulation.selfplay import play_moves
from seaboard.server.gc_tuning import tune_gc
from seaboard.tables.domain import scenes
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.commands import Start, TakeSide
from seaboard.tables.domain.handlers import play
from seaboard.tables.domain.handlers.seats import admit, take_side
from seaboard.tables.domain.room import Role
from seaboard.tables.domain.state import Table
from seaboard.tables.domain.updates import build_updates
from seaboard.tables.domain.views import views_of


def seated_table(scenario: Scenario, seed: int) -> Table:
    """Return a started table with a GM and a player for each side."""
    change = Change(scenes.new_table(scenario, seed))
    host = admit(change, "GM", Role.GM)
    for side in scenario.side_ids:
        take_side(change, admit(change, side, Role.PLAYER), TakeSide(side))
    play.start(change, host, Start())
    return change.table


def orders_of(scenario: Scenario, seed: int, turns: int) -> list[tuple[Actor, Command]]:
    """Return the orders that novice captains give in a game's first turns."""
    game, levels = registry.GAMES[scenario.ruleset], dict.fromkeys(scenario.side_ids, Level.NOVICE)
    played = takewhile(
        lambda move: move.before.turn <= turns, play_moves(game, scenario, levels, seed)
    )
    return [(move.actor, move.command) for move in played]


@dataclass
class Turn:
    """What one turn cost, in milliseconds. The captains' thinking and storage are left out."""

    resolving: float = 0
    """The last order of each step, which carries the step out."""
    whole: float = 0


def turn_times(scenario: Scenario, seed: int, orders: list[tuple[Actor, Command]]) -> list[Turn]:
    """Carry out the orders at a new table, and return what each turn cost."""
    table = seated_table(scenario, seed)
    views = views_of(table)
    turns: dict[int, Turn] = defaultdict(Turn)

    for actor, command in orders:
        turn, ours, began = turns[table.scene.turn], Audience(actor.side), time.perf_counter()
        change = Change(table)
        play.apply_order(change, actor, command)
        views |= {news.log_name: news.view for news in build_updates(change, views, "")}
        spent = (time.perf_counter() - began) * 1000

        turn.whole += spent
        turn.resolving += spent if change.scene.step(ours) != table.scene.step(ours) else 0
        table = change.table
    return list(turns.values())


def report(name: str, scenario: Scenario, games: int, turns: int = 500) -> float:
    """Print what a scenario's turns cost, and return the median time to resolve one."""
    # The orders come from another process, so that choosing them warms no cache in this one.
    with ProcessPoolExecutor(1) as pool:
        played = list(pool.map(partial(orders_of, scenario, turns=turns), range(games)))

    tune_gc()  # As the server does.
    timed = [turn for seed, each in enumerate(played) for turn in turn_times(scenario, seed, each)]
    resolving, whole = [turn.resolving for turn in timed], [turn.whole for turn in timed]
    figures = f"resolving {percentiles(resolving)}  whole {percentiles(whole)}"
    print(f"{name:<9} {len(timed):>3} turns  {figures}")
    return statistics.median(resolving)


def percentiles(times: list[float]) -> str:
    """Return the median and the 95th percentile of some milliseconds, as text."""
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return f"{statistics.median(times):5.1f} ms (95% under {slow:5.1f})"


def line_of_battle(ships_a_side: int) -> Scenario:
    """Return two lines of 74s within range from end to end, so that every ship has work."""
    ships = [
        {
            "id": f"{side}-{place}",
            "name": f"{side} {place}",
            "side": side,
            "build": "type/British 74",
            "bow": [column, 3 * place],
            "heading": 0,
        }
        for column, side in ((0, "blue"), (5, "red"))
        for place in range(ships_a_side)
    ]
    even_match = msgspec.to_builtins(registry.scenario("wsim/even-match"))
    return registry.read_scenario(msgspec.json.encode(even_match | {"ships": ships}))


def main() -> None:
    """Time the turns of a duel, the Nile, and lines of 26 and 260 ships."""
    print(f"Python {platform.python_version()} on {platform.machine()}")
    report("a duel", registry.scenario("wsim/shannon-chesapeake"), games=40)

    nile = registry.scenario("wsim/nile")
    report("the Nile", nile, games=3, turns=30)
    small = report("26 ships", line_of_battle(13), games=3, turns=10)
    large = report("260 ships", line_of_battle(130), games=3, turns=10)
    print(f"260 ships cost {large / small:.1f} times as much as 26")


if __name__ == "__main__":
    main()
