"""Which ships a captain may bring, and the fleet that is offered by default."""

from collections.abc import Sequence

from rules.core.prose import listed
from rules.core.refusals import Restriction
from rules.scalawag.model import citations
from rules.scalawag.model.design import STOCK, Design, Pick, design_of
from rules.scalawag.model.options import Options
from rules.scalawag.model.state import Station
from rules.scalawag.shipyard.budgets import building_restrictions, enforce_all


def check_fleet(designs: Sequence[Design], station: Station, options: Options) -> None:
    """Raise `Illegal`, naming every fault, unless a captain may bring these designs."""
    allowed = listed(f"{each}s" for each in station.classes)
    reasons = [
        f"{design.name} is a {design.hull.ship_class}, and your side brings {allowed}. "
        "Choose another ship."
        for design in designs
        if design.hull.ship_class not in station.classes
    ]
    tons, limit = sum(design.tons for design in designs), station.limit(options)
    if tons > limit:
        reasons.append(f"That comes to {tons} tons, and the limit is {limit}. Leave a ship behind.")
    unbuilt = [
        Restriction(f"{fault.reason} Change her in the shipyard, or leave her behind.", fault.rule)
        for fault in building_restrictions(designs)
    ]
    enforce_all([*unbuilt, *(Restriction(each, citations.FLEETS) for each in reasons)])


def stock_for(station: Station, tons: int) -> list[str]:
    """Return the ids of the stock ships that a side may bring within some tons, heaviest first."""
    fitting = (
        key
        for key, ship in STOCK.items()
        if ship.design.tons <= tons and ship.design.hull.ship_class in station.classes
    )
    return sorted(fitting, key=lambda key: -STOCK[key].design.tons)


def default_fleet(station: Station, options: Options, most: int) -> tuple[Pick, ...]:
    """Return as much of the scenario's suggestion as fits, then the heaviest stock that does."""
    fleet: list[Pick] = []
    left = station.limit(options)
    for pick in station.usual:
        if design_of(pick).tons <= left:
            fleet.append(pick)
            left -= design_of(pick).tons
    while fitting := stock_for(station, left):
        fleet.append(fitting[0])
        left -= STOCK[fitting[0]].design.tons
    return tuple(fleet[:most])
