"""The modes of movement, which steps each one allows, and what each step costs."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from rules.core.hexes import Hex, opposite, turned
from rules.core.prose import counted
from rules.core.refusals import Illegal, Restriction, enforce
from rules.scalawag.model import citations
from rules.scalawag.model.enums import Area, Mode, Terrain
from rules.scalawag.model.ship import Pose, Sighting
from rules.scalawag.model.tables import COSTS

FORWARD, BACKWARD, LEFT, RIGHT = "FBLR"
STEPS = {Mode.CRUISING: "FBLR", Mode.FULL_STEAM: "FLR", Mode.FLANKING: "F"}
"""The steps that each mode allows."""


@dataclass(frozen=True)
class Waters:
    """The terrain and ships that a move is judged against: all, or those that her side sees."""

    terrain: Mapping[Hex, Terrain]
    ships: Mapping[Hex, str]
    """The names of the ships that are in her way, by hex."""


class Passage(Struct, frozen=True):
    """A legal sequence of steps, with its track and its cost in movement points."""

    steps: str
    track: tuple[Pose, ...]
    """Where she starts, and where each step leaves her."""
    cost: int

    @property
    def end(self) -> Pose:
        return self.track[-1]


def mode_restriction(ship: Sighting, mode: Mode) -> Restriction | None:
    """Return why a ship cannot use a mode, or None if she can."""
    if mode is not Mode.CRUISING and Area.MAST in ship.destroyed:
        return Restriction(
            f"{ship.name} has lost her mast, so she can only cruise.", citations.MODES
        )
    return None


def step_restriction(ship: Sighting, mode: Mode, step: str) -> Restriction | None:
    """Return why a ship cannot take a kind of step in a mode, or None if she can."""
    if step not in STEPS[mode]:
        action = "go backward" if step == BACKWARD else "turn"
        how = "At full steam" if mode is Mode.FULL_STEAM else "Flanking,"
        return Restriction(f"{how} a ship cannot {action}.", citations.MODES)
    if step in (LEFT, RIGHT) and Area.RUDDER in ship.destroyed:
        return Restriction(f"{ship.name} has lost her rudder, so she cannot turn.", citations.MODES)
    return None


def can_turn(ship: Sighting) -> bool:
    """Return whether any mode that is open to a ship allows a turn, and has the points for one."""
    cost = COSTS[ship.hull.ship_class].turn
    return any(
        points >= cost and not (mode_restriction(ship, mode) or step_restriction(ship, mode, LEFT))
        for mode, points in ship.hull.speeds.items()
    )


def entry_restriction(ship: Sighting, place: Hex, waters: Waters) -> Restriction | None:
    """Return why a ship cannot enter a hex, or None if she can."""
    ship_class, terrain = ship.hull.ship_class, waters.terrain.get(place)
    if terrain is None:
        return Restriction("No ship leaves the map.", citations.COSTS)
    if place in waters.ships:
        return Restriction(f"{waters.ships[place]} is in hex {place.label}.", citations.COSTS)
    if terrain not in COSTS[ship_class].entering:
        return Restriction(f"A {ship_class} cannot enter {terrain.words}.", citations.COSTS)
    return None


def pose_after(pose: Pose, step: str) -> Pose:
    """Return the pose in which one step leaves a ship."""
    if step in (LEFT, RIGHT):
        return Pose(pose.hex, turned(pose.heading, 1 if step == RIGHT else -1))
    way = pose.heading if step == FORWARD else opposite(pose.heading)
    return Pose(pose.hex.step(way), pose.heading)


def trace_move(ship: Sighting, mode: Mode, steps: str, waters: Waters) -> Passage:
    """Return the passage that some steps make, without moving the ship.

    It raises `Illegal` for a move that is not allowed, naming the step if one is at fault.
    """
    enforce(mode_restriction(ship, mode))
    costs, points = COSTS[ship.hull.ship_class], ship.hull.speeds[mode]
    track, cost = [ship.pose], 0
    for number, step in enumerate(steps, 1):
        pose, is_a_turn = pose_after(track[-1], step), step in (LEFT, RIGHT)
        restriction = step_restriction(ship, mode, step) or (
            None if is_a_turn else entry_restriction(ship, pose.hex, waters)
        )
        if restriction:
            raise Illegal(f"Step {number}: {restriction.reason}", restriction.rule)
        cost += costs.turn if is_a_turn else costs.entering[waters.terrain[pose.hex]]
        track.append(pose)

    if cost > points:
        has = f"{ship.name} has {points} for {mode.words}"
        raise Illegal(f"That move costs {counted(cost, 'point')}, and {has}.", citations.COSTS)
    return Passage(steps, tuple(track), cost)
