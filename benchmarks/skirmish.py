"""How long the server takes to judge a path that is being dragged, among ships and near a coast."""

import math
import platform
import time
from random import Random

import msgspec

from benchmarks.turns import percentiles, seated_table
from rules.core.audience import Audience
from rules.core.structs import parse
from rules.skirmish.model.compass import Place, Pose
from rules.skirmish.model.state import State
from rules.skirmish.scenario import Scenario
from seaboard.server.gc_tuning import tune_gc
from seaboard.tables.domain import dispatch
from seaboard.tables.domain.state import Table

SHIPS, COAST_POINTS = 10, 500
TABLES, DRAGS, POINTS_IN_A_DRAG = 20, 5, 20
FEET_BETWEEN_POINTS = 2.5


def ragged_coast() -> list[Place]:
    """Return a coast that runs east and west, with a point every 3 ft."""
    shore = [
        (3.0 * n - 750, -55 + 10 * math.sin(n / 9) + 3 * math.sin(n * 1.7))
        for n in range(COAST_POINTS - 2)
    ]
    return [*shore, (750, -400), (-750, -400)]


def inshore_action() -> Scenario:
    """Return two lines of five ships, 70 ft apart, with the nearer close to the land."""
    ships = [
        {
            "id": f"ship-{n}",
            "name": f"Ship {n}",
            "side": ("blue", "red")[n % 2],
            "design": "brig",
            "place": (85 * (n // 2) - 170, 70 * (n % 2) - 10),
            "heading": 4,
        }
        for n in range(SHIPS)
    ]
    scenario = {
        "format": 1,
        "ruleset": "skirmish",
        "id": "skirmish/inshore",
        "title": "Inshore",
        "sides": [{"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}],
        "wind": {"from": 0},
        "shore": {"coasts": [ragged_coast()]},
        "ships": ships,
    }
    return parse(scenario, Scenario)


def wandering_line(start: Pose, rng: Random) -> list[Place]:
    """Return a line such as a finger might drag from a ship."""
    pose, line = start, []
    for _ in range(POINTS_IN_A_DRAG):
        pose = pose.turned(rng.choice((-1, 0, 0, 0, 1))).ahead(FEET_BETWEEN_POINTS)
        line.append(pose.place)
    return line


def drag(table: Table, rng: Random) -> list[float]:
    """Return the milliseconds of each preview as a line grows, from message to encoded answer."""
    state = table.scene.state
    assert isinstance(state, State)
    ship = state.ships[state.acting or ""]
    seat = next(seat for seat in table.room.seats.values() if seat.side == ship.side)
    move = {"do": "move", "ship": ship.id, "step": table.scene.step(Audience(ship.side))}

    line, times = wandering_line(ship.pose, rng), []
    for length in range(1, len(line) + 1):
        began = time.perf_counter()
        msgspec.json.encode(
            dispatch.preview(table, seat, {**move, "id": "drag", "drawn": line[:length]})
        )
        times.append((time.perf_counter() - began) * 1000)
    return times


def main() -> None:
    """Time the previews of many drags."""
    print(f"Python {platform.python_version()} on {platform.machine()}")
    tables = [seated_table(inshore_action(), seed) for seed in range(TABLES)]
    tune_gc()  # As the server does.
    rng = Random(1)
    times = [each for table in tables for _ in range(DRAGS) for each in drag(table, rng)]
    print(f"{len(times)} previews: {percentiles(times)}, most {max(times):5.1f}")


if __name__ == "__main__":
    main()
