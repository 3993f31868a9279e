"""The orders of a novice or a skilled crew, for whichever posts it holds."""

from collections.abc import Iterator

from rules.voyage.captain import storms
from rules.voyage.captain.bridge import Bridge
from rules.voyage.captain.passage import Passage, plan
from rules.voyage.captain.standing import should_stand, standing_passage
from rules.voyage.commands.helm import ShipOrders
from rules.voyage.movement import mode_restriction, usual_mode
from rules.voyage.ship import Hail
from rules.voyage.terms import Berth, Job, Mode, Weather


def wishes(bridge: Bridge) -> Iterator[ShipOrders]:
    """The bridge drops any that belong to a shipmate's post."""
    ship = bridge.ship
    if not ship.hail:
        yield from _make_ready(bridge)

    passage = _passage(bridge)
    if passage.course != ship.course:
        yield ShipOrders(course=passage.course)
    yield from _berth(bridge, passage)

    if ship.hail is Hail.STORM:
        yield from storms.when_it_hits(bridge, passage)
    elif bridge.view.weather is Weather.STORMY and not ship.hail:
        may_turn = all(map(bridge.holds, (Job.CAPTAIN, Job.NAVIGATOR, Job.HELMSMAN)))
        yield from storms.at_dawn(bridge, passage, may_turn)


def _make_ready(bridge: Bridge) -> Iterator[ShipOrders]:
    ship = bridge.ship
    is_calm = bridge.view.weather is Weather.STILL
    rows = bridge.is_skilled and is_calm and not mode_restriction(ship.craft, Mode.ROW)
    mode = Mode.ROW if rows else usual_mode(ship.craft)
    if mode is not ship.mode and (rows or not is_calm):
        yield ShipOrders(mode=mode)
    if ship.by_night:
        yield ShipOrders(by_night=False)  # She would go no further, and see less.
    if ship.party and not ship.party.is_marching:
        yield ShipOrders(party="aboard")


def _passage(bridge: Bridge) -> Passage:
    """The one that she will be on, whoever sets it."""
    standing = standing_passage(bridge)
    if not bridge.holds(Job.CAPTAIN if bridge.ship.hail else Job.NAVIGATOR):
        return standing
    planned = plan(bridge)
    return standing if should_stand(bridge, standing, planned) else planned


def _berth(bridge: Bridge, passage: Passage) -> Iterator[ShipOrders]:
    ship = bridge.ship
    lies_damaged = ship.damage and not passage.way and not ship.berth_restriction(Berth.DOCKED)
    if passage.to_port or lies_damaged:
        yield ShipOrders(berth=Berth.DOCKED)
    elif ship.to_berth and passage.course != ship.course:
        yield ShipOrders(berth=None)
