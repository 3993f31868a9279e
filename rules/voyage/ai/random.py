"""Any orders at all, so that random play reaches every corner of the rules."""

from collections.abc import Iterator
from random import Random

from rules.voyage.ai.context import ShipContext
from rules.voyage.model.enums import Berth, Mode
from rules.voyage.model.orders import Leg, ShipOrders
from rules.voyage.model.ship import HORIZON
from rules.voyage.model.squares import DIRECTIONS, within
from rules.voyage.play.choices import marks_in_sight


def propose_orders(context: ShipContext) -> Iterator[ShipOrders]:
    """Yield orders at random. Many are illegal as she lies, and `legal_orders` drops those."""
    ship, rng = context.ship, context.rng
    yield ShipOrders(mode=Mode.ROW if rng.random() < 0.2 else Mode.SAIL)
    if rng.random() < 0.3:
        yield ShipOrders(by_night=rng.random() < 0.5)

    if ship.party and rng.random() < 0.6:
        yield ShipOrders(party="aboard")
    elif rng.random() < 0.4:
        yield ShipOrders(party=rng.choice(list(within(ship.square, HORIZON))))

    if not ship.course or rng.random() < 0.6:
        yield ShipOrders(course=_random_course(context))
    if rng.random() < 0.4:
        yield ShipOrders(berth=rng.choice([*Berth, None]))

    yield ShipOrders(storm="sail_on" if rng.random() < 0.6 else "ride_out")
    if ship.run:
        yield ShipOrders(attempt=rng.randint(0, ship.run.storm_room))


def _random_course(context: ShipContext) -> list[Leg]:
    rng = context.rng
    legs = [_random_leg(rng) for _ in range(rng.choice((0, 1, 1, 1, 2, 3)))]
    marks = marks_in_sight(context.knowledge, context.ship)
    if not marks or rng.random() < 0.5:
        return legs

    # Sails are seldom in sight, and would be lost among the marks on land.
    chases = [mark for mark in marks if mark.leg.chase]
    mark = rng.choice(chases if chases and rng.random() < 0.5 else marks)
    return [mark.leg, *legs[1:]]


def _random_leg(rng: Random) -> Leg:
    direction = rng.choice(DIRECTIONS)
    by_squares = Leg(direction, squares=rng.randint(1, 10))
    by_days = Leg(direction, days=rng.randint(1, 3))
    return rng.choices([by_squares, by_days, Leg(days=rng.randint(1, 2))], (6, 3, 1))[0]
