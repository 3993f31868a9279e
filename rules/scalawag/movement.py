"""The modes of movement, and what each step costs."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from rules.core.hexes import Hex, opposite, turned
from rules.core.prose import counted
from rules.core.refusals import Illegal, Restriction, enforce
from rules.scalawag import rulebook
from rules.scalawag.ship import Pose, Sighting
from rules.scalawag.tables import COSTS
from rules.scalawag.terms import Ammo, Area, Mode, Terrain

FORWARD, BACKWARD, LEFT, RIGHT = "FBLR"
STEPS = {Mode.CRUISING: "FBLR", Mode.FULL_STEAM: "FLR", Mode.FLANKING: "F"}
SUPPLY_ROUNDS = 2
"""Of each kind."""


@dataclass(frozen=True)
class Waters:
    """What a move is judged in: the truth, or as much of it as her side can see."""

    terrain: Mapping[Hex, Terrain]
    ships: Mapping[Hex, str]
    """The names of those that are in her way."""


class Passage(Struct, frozen=True):
    steps: str
    track: tuple[Pose, ...]
    """Where she starts, and where each step leaves her."""
    cost: int

    @property
    def end(self) -> Pose:
        return self.track[-1]


def mode_restriction(ship: Sighting, mode: Mode) -> Restriction | None:
    if mode is not Mode.CRUISING and Area.MAST in ship.destroyed:
        return Restriction(
            f"{ship.name} has lost her mast, so she can only cruise.", rulebook.MODES
        )
    return None


def step_restriction(ship: Sighting, mode: Mode, step: str) -> Restriction | None:
    if step not in STEPS[mode]:
        deed = "go backward" if step == BACKWARD else "turn"
        how = "At full steam" if mode is Mode.FULL_STEAM else "Flanking,"
        return Restriction(f"{how} a ship cannot {deed}.", rulebook.MODES)
    if step in (LEFT, RIGHT) and Area.RUDDER in ship.destroyed:
        return Restriction(f"{ship.name} has lost her rudder, so she cannot turn.", rulebook.MODES)
    return None


def can_turn(ship: Sighting) -> bool:
    """Return whether any mode that is open to a ship allows a turn, and has the points for one."""
    cost = COSTS[ship.hull.ship_class].turn
    return any(
        points >= cost and not (mode_restriction(ship, mode) or step_restriction(ship, mode, LEFT))
        for mode, points in ship.hull.speeds.items()
    )


def entry_restriction(ship: Sighting, place: Hex, waters: Waters) -> Restriction | None:
    ship_class, terrain = ship.hull.ship_class, waters.terrain.get(place)
    if terrain is None:
        return Restriction("No ship leaves the map.", rulebook.COSTS)
    if place in waters.ships:
        return Restriction(f"{waters.ships[place]} is in hex {place.label}.", rulebook.COSTS)
    if terrain not in COSTS[ship_class].entering:
        return Restriction(f"A {ship_class} cannot enter {terrain.words}.", rulebook.COSTS)
    return None


def supplied(magazine: dict[Ammo, int]) -> dict[Ammo, int]:
    """As it is once her move has ended on a supply island."""
    return {ammo: rounds + SUPPLY_ROUNDS for ammo, rounds in magazine.items()}


def after(pose: Pose, step: str) -> Pose:
    if step in (LEFT, RIGHT):
        return Pose(pose.hex, turned(pose.heading, 1 if step == RIGHT else -1))
    way = pose.heading if step == FORWARD else opposite(pose.heading)
    return Pose(pose.hex.step(way), pose.heading)


def walk(ship: Sighting, mode: Mode, steps: str, waters: Waters) -> Passage:
    """Raises `Illegal`, naming the step."""
    enforce(mode_restriction(ship, mode))
    costs, points = COSTS[ship.hull.ship_class], ship.hull.speeds[mode]
    track, cost = [ship.pose], 0
    for number, step in enumerate(steps, 1):
        pose, is_a_turn = after(track[-1], step), step in (LEFT, RIGHT)
        bar = step_restriction(ship, mode, step) or (
            None if is_a_turn else entry_restriction(ship, pose.hex, waters)
        )
        if bar:
            raise Illegal(f"Step {number}: {bar.reason}", bar.rule)
        cost += costs.turn if is_a_turn else costs.entering[waters.terrain[pose.hex]]
        track.append(pose)

    if cost > points:
        has = f"{ship.name} has {points} for {mode.words}"
        raise Illegal(f"That move costs {counted(cost, 'point')}, and {has}.", rulebook.COSTS)
    return Passage(steps, tuple(track), cost)
