"""How fast a ship can sail on each heading, what sail she may carry, and what holds her still."""

from collections.abc import Iterator, Mapping
from functools import cache

from msgspec import Struct

from rules.core.events import Event
from rules.core.hexes import HEADINGS
from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.wsim.model import citations
from rules.wsim.model.enums import Attitude, Sail
from rules.wsim.model.events import SailChanged
from rules.wsim.model.orders import Action
from rules.wsim.model.position import Position
from rules.wsim.model.sea import CALM, GALE, HURRICANE, STORM, Sea, Wind
from rules.wsim.model.ship import Ship
from rules.wsim.model.tables import SPEEDS, WIND_EFFECTS

STILL: tuple[int, ...] = (0,) * 6
"""The allowances of a ship that can sail on no heading."""

_ATTITUDES = (Attitude.B, Attitude.A, Attitude.C, Attitude.D, Attitude.C, Attitude.A)
_SMALLEST_CLASS = 5
_TURNS_ADRIFT_TO_TURN = {1: 3, 2: 2, 3: 1}
"""By turning ability, the moves that a dismasted ship drifts before she can turn."""


class Helm(Struct, frozen=True):
    """What a ship is free to do this move: all that a plot's legality depends on, but for land."""

    start: Position
    wind: Wind
    allowances: tuple[int, ...]
    turning: int
    held: Restriction | None = None
    """Why she can neither move nor turn."""
    dismasted: bool = False
    on_springs: bool = False

    @property
    def budget(self) -> int:
        """Return the points that she has to spend, which depend on her starting heading."""
        return self.allowances[self.start.heading]


def attitude(heading: int, wind_toward: int) -> Attitude:
    """Return how a ship on that heading lies to the wind."""
    return _ATTITUDES[(heading - wind_toward) % 6]


def allowance(lie: Attitude, velocity: int, ship_class: int, speed: int, rigging_lost: int) -> int:
    """Return a ship's movement points in one attitude."""
    if velocity in (CALM, HURRICANE):
        return 0
    return max(0, SPEEDS[speed, lie] + WIND_EFFECTS[velocity, ship_class, lie] - rigging_lost)


@cache
def allowances(wind: Wind, ship_class: int, speed: int, rigging_lost: int) -> tuple[int, ...]:
    """Return a ship's movement points on each of the six headings."""
    return tuple(
        allowance(attitude(heading, wind.toward), wind.velocity, ship_class, speed, rigging_lost)
        for heading in HEADINGS
    )


def helm_of(ship: Ship, wind: Wind) -> Helm:
    """Return what a ship's state and the wind leave her free to do this move."""
    held = _movement_restriction(ship)
    build, speeds = ship.build, STILL
    if not (held or ship.dismasted or ship.at_anchor):
        speeds = allowances(wind, build.ship_class, ship.speed, ship.rigging_lost)
    return Helm(ship.position, wind, speeds, build.turning, held, ship.dismasted, ship.at_anchor)


def _movement_restriction(ship: Ship) -> Restriction | None:
    """Return why she can neither move nor turn, if she cannot."""
    if not ship.able:
        return Restriction("She is out of the fight, and only drifts.", citations.COMMAND)
    if ship.fouled:
        return Restriction("She is fouled, and can neither move nor turn.", citations.FOULING)
    if ship.grapples:
        return Restriction("She is grappled, and can neither move nor turn.", citations.GRAPPLING)
    if ship.all_hands_mustered:
        reason = "Her whole crew was in boarding parties, so she cannot move."
        return Restriction(reason, citations.PARTIES)
    if ship.weighing:
        reason = "She is weighing anchor, and can neither move nor pivot."
        return Restriction(reason, citations.ANCHORS)

    wait = _TURNS_ADRIFT_TO_TURN[ship.build.turning] - ship.turns_adrift
    if ship.dismasted and wait > 0 and not ship.at_anchor:
        reason = f"She is dismasted, and must drift {counted(wait, 'more turn')} before she turns."
        return Restriction(reason, citations.DISMASTED)
    return None


def full_sail_restriction(ship: Ship, wind: Wind) -> Restriction | None:
    """Return why she cannot carry full sail, if she cannot."""
    if ship.rigging_lost:
        reason = f"{ship.name} has lost a rigging section, and cannot carry full sail."
        return Restriction(reason, citations.FULL_SAIL)

    too_strong = GALE if ship.build.ship_class == _SMALLEST_CLASS else STORM
    if wind.velocity >= too_strong:
        reason = f"{ship.name} cannot carry full sail in a {wind.name}."
        return Restriction(reason, citations.FULL_SAIL)
    return None


def change_sail(sea: Sea, actions: Mapping[str, Action]) -> Iterator[Event]:
    """Carry out sail orders, and take in any full sail that a ship can no longer carry."""
    for ship_id, ship in sorted(sea.ships.items()):
        ordered = actions[ship_id].sail if ship_id in actions and ship.able else None
        restriction = full_sail_restriction(ship, sea.wind)
        sail = Sail.BATTLE if restriction else ordered or ship.sail
        if sail is not ship.sail:
            ship.sail = sail
            phrase = "sets full sail" if sail is Sail.FULL else "shortens to battle sail"
            yield SailChanged(
                text=f"{ship.name} {phrase}.",
                rule=citations.FULL_SAIL,
                why=(restriction.reason,) if restriction else (),
                ship=ship.id,
                sail=sail,
            )
