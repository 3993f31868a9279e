"""How much of one ship is left, and what has become of her."""

from rules.core.contract import Condition
from rules.wsim.ship import Ship
from rules.wsim.terms import Standing


def condition_of(ship: Ship) -> Condition:
    """Return the condition of a ship that is still on the sea."""
    standing = "" if ship.standing is Standing.FIGHTING else ship.standing.value
    return Condition(
        ship.name, ship.side, share_left(ship), "taken" if ship.prisoners else standing
    )


def share_left(ship: Ship) -> float:
    """Return the share of all her squares that is left. A prize's prisoners are still her crew."""
    build = ship.build
    crew = min(ship.owners_men, sum(build.crew))
    guns = sum(battery.squares for battery in ship.batteries.values())
    whole = build.hull + sum(build.rigging) + sum(build.crew) + 2 * (build.guns + build.carronades)
    return round((ship.hull + sum(ship.rigging) + crew + guns) / whole, 3)
