"""Moves that nobody ordered: drift in a storm, and the error of a failed navigation check."""

from collections import defaultdict
from collections.abc import Iterable

from rules.core.prose import counted
from rules.voyage import rulebook
from rules.voyage.day.looking import look_out
from rules.voyage.day.perils import imperil, meet_hazard
from rules.voyage.day.sailing import move
from rules.voyage.day.today import Today
from rules.voyage.events import Entered
from rules.voyage.movement import Drift, drift, random_direction
from rules.voyage.ship import Ship
from rules.voyage.squares import Direction
from rules.voyage.state import Phase
from rules.voyage.terms import Mode, Situation


def drift_in_the_storm(today: Today) -> None:
    ships = today.state.afloat()
    exposed = [ship for ship in ships if ship.storm is Situation.RIDE_OUT]
    for senior, company in _by_company(today, exposed).items():
        rolled = drift(today.dice, senior)
        for ship in company:
            _drift(today, ship, rolled)

    if exposed:
        look_out(today, moved=[ship.id for ship in exposed])
    today.state.phase = Phase.STORM


def _drift(today: Today, ship: Ship, rolled: Drift) -> None:
    """She knows of it only if land was in sight."""
    if not ship.sees_land:
        text = f"{ship.name} drifts {counted(rolled.squares, 'square')}, and does not know it."
        today.confide(text, rulebook.DRIFT, str(rolled), rolled.rolls)
    else:
        sets = f"The storm sets {ship.name} {rolled.direction}."
        text = sets if rolled.squares else f"{ship.name} holds her place in the storm."
        today.log(
            ship, Entered(text=text, rule=rulebook.DRIFT, why=(str(rolled),), rolls=rolled.rolls)
        )
    _drive(today, ship, rolled.direction, rolled.squares, known=ship.sees_land)


def stray(today: Today) -> None:
    """A ship that has come in to a coast knows where she is, and stays there."""
    state = today.state
    lost = [
        ship
        for ship in state.afloat()
        if (hull := today.hull(ship)).by_compass
        and state.off_course[hull.company or ship.id]
        and not (today.survey.is_land(hull.square) or ship.berth)
        and not (ship.mode is Mode.ROW and ship.half_square)
    ]
    for senior, company in _by_company(today, lost).items():
        roll, direction = random_direction(today.dice, "displacement", senior)
        for ship in company:
            squares = _error_of(ship, state.options.displacement)
            text = f"{ship.name} is displaced {counted(squares, 'square')} {direction}."
            today.confide(text, rulebook.NAVIGATION, rolls=(roll,))
            _drive(today, ship, direction, squares, known=False)
    state.phase = Phase.NIGHT


def _error_of(ship: Ship, displacement: int) -> int:
    """Return how far a failed check displaces her. For a rowed boat it is never over her run."""
    return min(displacement, 1) if ship.mode is Mode.ROW else displacement


def _by_company(today: Today, ships: Iterable[Ship]) -> dict[str, list[Ship]]:
    companies: dict[str, list[Ship]] = defaultdict(list)
    for ship in ships:
        companies[today.hull(ship).company or ship.id].append(ship)
    return companies


def _drive(today: Today, ship: Ship, direction: Direction, squares: int, known: bool) -> None:
    hull, is_land = today.hull(ship), today.survey.is_land
    for _ in range(squares):
        is_open = today.can_move(ship, direction)
        if is_open:
            move(today, ship, direction, known)
        if not is_open or is_land(hull.square):
            imperil(today, ship, "is forced onto a coast", ask=True)
            return
        if meet_hazard(today, ship):
            return
