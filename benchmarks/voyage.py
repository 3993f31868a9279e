"""What a day of a long voyage costs, with storage, and how much of it a player is sent."""

import platform
import statistics
import time
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

import msgspec

from benchmarks.database import scratch_database
from benchmarks.turns import percentiles
from rules import registry
from rules.core.audience import GM, THE_GM, THE_TABLE, Actor, Audience
from rules.core.contract import Command
from rules.core.scenario import Scenario
from rules.core.simulation.selfplay import default_command
from rules.voyage.gm.ships import PlaceShip
from rules.voyage.model.enums import Job
from rules.voyage.model.orders import Leg, ShipOrders
from rules.voyage.model.sea import PlaceKind
from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import DIRECTIONS, Square, bearing, distance, step
from rules.voyage.play.commands import Steer
from rules.voyage.play.gm_decisions import Confirm
from seaboard.server.gc_tuning import tune_gc
from seaboard.tables.domain import scenes
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.commands import Start, TakeSide, as_message
from seaboard.tables.domain.handlers import play
from seaboard.tables.domain.handlers.seats import admit, take_side
from seaboard.tables.domain.room import Role
from seaboard.tables.domain.state import Table
from seaboard.tables.domain.updates import build_updates

SIDE = "explorers"
SHIPS = [f"ship-{number}" for number in range(1, 7)]
DAYS_BEFORE, DAYS_TIMED = 300, 100
SIZE = 200
MIDDLE = (SIZE // 2, SIZE // 2)


@dataclass
class Day:
    """What one day of the voyage cost."""

    milliseconds: float = 0
    """The time that all its commands took."""
    commands: int = 0
    updates: dict[str, list[int]] = field(default_factory=lambda: {SIDE: [], GM: []})


def long_voyage() -> Scenario:
    """Return a scenario with six ships on one side, the most for one player to be sent."""
    first = msgspec.to_builtins(registry.scenario("voyage/first-voyage"))
    ships = [{"id": ship, "name": ship, "side": SIDE, "craft": "caravel"} for ship in SHIPS]
    sea = {"width": SIZE, "height": SIZE, "land": 15}
    changes = {"ships": ships, "generate": sea, "season": "rainy", "aim": None, "options": {}}
    return registry.read_scenario(msgspec.json.encode(first | changes))


def scattered_fleet(seed: int) -> Change:
    """Start the voyage with each ship in another port, so that they chart all they can."""
    change = Change(scenes.new_table(long_voyage(), seed))
    gm = admit(change, "GM", Role.GM)
    take_side(change, admit(change, "Player", Role.PLAYER), TakeSide(SIDE))

    view: Any = change.scene.view(Audience(GM))
    ports = [place.square for place in view.sea.places.values() if place.kind is PlaceKind.PORT]
    for ship, port in zip(SHIPS, Random(seed).sample(ports, len(SHIPS)), strict=True):
        play.apply_order(change, THE_GM, PlaceShip(ship=ship, square=port))
    play.start(change, gm, Start())
    return change


def next_order(table: Table, rng: Random) -> tuple[Actor, Command]:
    """Return the next order. The GM lets no ship come to harm, so all six sail to the end."""
    game, awaited = table.scene.game, table.scene.view(Audience(GM)).awaited
    if THE_GM.posts.intersection(awaited):
        return THE_GM, Confirm(result="unharmed")
    if THE_TABLE.posts.intersection(awaited):
        return THE_TABLE, default_command(game, table.scene.view(Audience(GM)), THE_TABLE)

    view: Any = table.scene.view(Audience(GM))
    hulls, idle = view.truth.hulls, [s for s in view.accounts[SIDE].afloat() if not s.course]
    asked = [ship for ship in idle if Job.CAPTAIN.aboard(ship.id) in awaited]
    orders = {ship.id: across_the_sea(ship, hulls[ship.id].square, rng) for ship in asked}
    return table.actor(2, SIDE), Steer(orders=orders)


def across_the_sea(ship: Ship, truly: Square, rng: Random) -> ShipOrders:
    """Return a long leg in any open direction, or toward the middle if she is off the map."""
    here = ship.square
    ways = [way for way in DIRECTIONS if ship.sees_way_to(step(here, way))]
    if distance(truly, MIDDLE) > SIZE // 2:
        ways = [bearing(truly, MIDDLE)]
    return ShipOrders(course=[Leg(rng.choice(ways), squares=30)] if ways else [])


def timed_days(seed: int) -> list[Day]:
    """Play some hundreds of days, and return what each of the next hundred cost."""
    from seaboard.tables.live.cached_table import CachedTable
    from seaboard.tables.storage import saving, store

    change, rng = scattered_fleet(seed), Random(seed)
    while change.scene.turn <= DAYS_BEFORE:
        play.apply_order(change, *next_order(change.table, rng))
        change.pending.clear()
    saving.create(f"voyage-{seed}", change, build_updates(change, {}, ""))
    cached = CachedTable.load(f"voyage-{seed}")

    tune_gc()  # As the server does.
    days = [Day() for _ in range(DAYS_TIMED)]
    while (number := cached.table.scene.turn - DAYS_BEFORE - 1) < DAYS_TIMED:
        actor, command = next_order(cached.table, rng)
        receipt = store.Receipt(0, str(cached.version), as_message(command, ""))

        began = time.perf_counter()
        commit = cached.commit(partial(play.apply_order, actor=actor, command=command), receipt)
        days[number].milliseconds += (time.perf_counter() - began) * 1000

        assert commit is not None
        cached = commit.cached
        days[number].commands += 1
        for name, sizes in days[number].updates.items():
            sizes += [len(frame.encode()) for _, (frame,) in commit.deltas[-1].frames.get(name, ())]
    return days


def report(days: list[Day]) -> None:
    """Print the days' times and the sizes of their updates."""
    print(f"a day, with storage: {percentiles([day.milliseconds for day in days])}")
    print(f"commands in a day: median {statistics.median(day.commands for day in days):g}")
    print(f"a command: {percentiles([day.milliseconds / day.commands for day in days])}")
    for name in (SIDE, GM):
        sizes = [size / 1000 for day in days for size in day.updates[name]]
        print(f"update for {name}: median {statistics.median(sizes):.1f} KB, most {max(sizes):.1f}")


def main() -> None:
    """Time three long voyages."""
    print(f"Python {platform.python_version()} on {platform.machine()}")
    with scratch_database():
        report([day for seed in range(3) for day in timed_days(seed)])


if __name__ == "__main__":
    main()
