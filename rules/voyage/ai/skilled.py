"""The orders of the skilled captain, and of the novice, for whichever posts it holds.

The novice follows the same steps, without those that test `is_skilled`.
"""

from collections.abc import Iterator

from rules.voyage.ai import storms
from rules.voyage.ai.context import ShipContext
from rules.voyage.ai.steering import Passage, plan_passage, should_keep_course, standing_passage
from rules.voyage.model.crafts import mode_restriction, usual_mode
from rules.voyage.model.enums import Berth, Job, Mode, Weather
from rules.voyage.model.orders import ShipOrders
from rules.voyage.model.ship import Hail


def propose_orders(context: ShipContext) -> Iterator[ShipOrders]:
    """Yield a ship's orders. `legal_orders` drops any that belong to a shipmate's post."""
    ship = context.ship
    if not ship.hail:
        yield from _make_ready(context)

    passage = _choose_passage(context)
    if passage.course != ship.course:
        yield ShipOrders(course=passage.course)
    yield from _propose_berth(context, passage)

    if ship.hail is Hail.STORM:
        yield from storms.orders_when_it_hits(context, passage)
    elif context.view.weather is Weather.STORMY and not ship.hail:
        may_turn = all(map(context.holds, (Job.CAPTAIN, Job.NAVIGATOR, Job.HELMSMAN)))
        yield from storms.orders_at_dawn(context, passage, may_turn)


def _make_ready(context: ShipContext) -> Iterator[ShipOrders]:
    """Yield the orders for dawn: sail or oars, no night sailing, and an idle party recalled."""
    ship = context.ship
    is_calm = context.view.weather is Weather.STILL
    rows = context.is_skilled and is_calm and not mode_restriction(ship.craft, Mode.ROW)
    mode = Mode.ROW if rows else usual_mode(ship.craft)
    if mode is not ship.mode and (rows or not is_calm):
        yield ShipOrders(mode=mode)
    if ship.by_night:
        yield ShipOrders(by_night=False)  # She would go no further, and see less.
    if ship.party and not ship.party.is_marching:
        yield ShipOrders(party="aboard")


def _choose_passage(context: ShipContext) -> Passage:
    """Return the passage that she will be on, whoever sets it."""
    standing = standing_passage(context)
    if not context.holds(Job.CAPTAIN if context.ship.hail else Job.NAVIGATOR):
        return standing
    planned = plan_passage(context)
    return standing if should_keep_course(context, standing, planned) else planned


def _propose_berth(context: ShipContext, passage: Passage) -> Iterator[ShipOrders]:
    """Yield an order to dock where that is wanted, or to cancel a berth that no longer is."""
    ship = context.ship
    lies_damaged = ship.damage and not passage.way and not ship.berth_restriction(Berth.DOCKED)
    if passage.to_port or lies_damaged:
        yield ShipOrders(berth=Berth.DOCKED)
    elif ship.to_berth and passage.course != ship.course:
        yield ShipOrders(berth=None)
