"""Any orders at all, so that random play reaches every corner of the rules."""

from collections.abc import Iterator
from random import Random

from rules.voyage.captain.bridge import Bridge
from rules.voyage.choices import marks_in_sight
from rules.voyage.commands.helm import ShipOrders
from rules.voyage.course import Leg
from rules.voyage.ship import HORIZON
from rules.voyage.squares import DIRECTIONS, within
from rules.voyage.terms import Berth, Mode


def wishes(bridge: Bridge) -> Iterator[ShipOrders]:
    """Many are unlawful as she lies, and the bridge drops those."""
    ship, rng = bridge.ship, bridge.rng
    yield ShipOrders(mode=Mode.ROW if rng.random() < 0.2 else Mode.SAIL)
    if rng.random() < 0.3:
        yield ShipOrders(by_night=rng.random() < 0.5)

    if ship.party and rng.random() < 0.6:
        yield ShipOrders(party="aboard")
    elif rng.random() < 0.4:
        yield ShipOrders(party=rng.choice(list(within(ship.square, HORIZON))))

    if not ship.course or rng.random() < 0.6:
        yield ShipOrders(course=_course(bridge))
    if rng.random() < 0.4:
        yield ShipOrders(berth=rng.choice([*Berth, None]))

    yield ShipOrders(storm="sail_on" if rng.random() < 0.6 else "ride_out")
    if ship.run:
        yield ShipOrders(attempt=rng.randint(0, ship.run.storm_room))


def _course(bridge: Bridge) -> list[Leg]:
    rng = bridge.rng
    legs = [_leg(rng) for _ in range(rng.choice((0, 1, 1, 1, 2, 3)))]
    marks = marks_in_sight(bridge.account, bridge.ship)
    if not marks or rng.random() < 0.5:
        return legs

    # Sails are seldom in sight, and would be lost among the marks on land.
    chases = [mark for mark in marks if mark.leg.chase]
    mark = rng.choice(chases if chases and rng.random() < 0.5 else marks)
    return [mark.leg, *legs[1:]]


def _leg(rng: Random) -> Leg:
    direction = rng.choice(DIRECTIONS)
    by_squares = Leg(direction, squares=rng.randint(1, 10))
    by_days = Leg(direction, days=rng.randint(1, 3))
    return rng.choices([by_squares, by_days, Leg(days=rng.randint(1, 2))], (6, 3, 1))[0]
