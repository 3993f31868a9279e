"""Moves that nobody ordered: drift in a storm, and the error of a failed navigation check."""

from collections import defaultdict
from collections.abc import Iterable

from rules.core.prose import counted
from rules.voyage.model import citations
from rules.voyage.model.enums import Mode, Situation
from rules.voyage.model.events import LogEntry
from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import Direction
from rules.voyage.model.state import Phase
from rules.voyage.movement.hazards import meet_hazard
from rules.voyage.movement.phase import move_ship
from rules.voyage.movement.speed import Drift, roll_direction, roll_drift
from rules.voyage.navigation.lookout import update_sight
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.damage import make_check


def drift_in_the_storm(context: CommandContext) -> None:
    """Drift every ship that rides out the storm, with one roll for each company."""
    ships = context.state.afloat()
    exposed = [ship for ship in ships if ship.storm is Situation.RIDE_OUT]
    for senior, company in _group_by_company(context, exposed).items():
        rolled = roll_drift(context.dice, senior)
        for ship in company:
            _drift(context, ship, rolled)

    if exposed:
        update_sight(context, moved=[ship.id for ship in exposed])
    context.state.phase = Phase.STORM


def _drift(context: CommandContext, ship: Ship, rolled: Drift) -> None:
    """Drift one ship. She knows of it only if she had land in sight."""
    if not ship.sees_land:
        text = f"{ship.name} drifts {counted(rolled.squares, 'square')}, and does not know it."
        context.emit_secret(text, citations.DRIFT, str(rolled), rolled.rolls)
    else:
        sets = f"The storm sets {ship.name} {rolled.direction}."
        text = sets if rolled.squares else f"{ship.name} holds her place in the storm."
        entry = LogEntry(text=text, rule=citations.DRIFT, why=(str(rolled),), rolls=rolled.rolls)
        context.log(ship, entry)
    _drive(context, ship, rolled.direction, rolled.squares, known=ship.sees_land)


def displace_strays(context: CommandContext) -> None:
    """Displace the ships that steered by compass and failed the navigation check.

    A ship that has come in to a coast knows where she is, and stays there.
    """
    state = context.state
    lost = [
        ship
        for ship in state.afloat()
        if (hull := context.hull(ship)).by_compass
        and state.off_course[hull.company or ship.id]
        and not (context.land.is_land(hull.square) or ship.berth)
        and not (ship.mode is Mode.ROW and ship.half_square)
    ]
    for senior, company in _group_by_company(context, lost).items():
        roll, direction = roll_direction(context.dice, "displacement", senior)
        for ship in company:
            squares = _displacement_of(ship, state.options.displacement)
            text = f"{ship.name} is displaced {counted(squares, 'square')} {direction}."
            context.emit_secret(text, citations.NAVIGATION, rolls=(roll,))
            _drive(context, ship, direction, squares, known=False)
    state.phase = Phase.NIGHT


def _displacement_of(ship: Ship, displacement: int) -> int:
    """Return how far a failed check displaces her. A rowed boat's error is at most a square."""
    return min(displacement, 1) if ship.mode is Mode.ROW else displacement


def _group_by_company(context: CommandContext, ships: Iterable[Ship]) -> dict[str, list[Ship]]:
    companies: dict[str, list[Ship]] = defaultdict(list)
    for ship in ships:
        companies[context.hull(ship).company or ship.id].append(ship)
    return companies


def _drive(
    context: CommandContext, ship: Ship, direction: Direction, squares: int, known: bool
) -> None:
    """Force a ship some squares in a direction, until a coast or a hazard stops her."""
    hull, is_land = context.hull(ship), context.land.is_land
    for _ in range(squares):
        is_open = context.can_move(ship, direction)
        if is_open:
            move_ship(context, ship, direction, known)
        if not is_open or is_land(hull.square):
            make_check(context, ship, "is forced onto a coast", ask=True)
            return
        if meet_hazard(context, ship):
            return
