"""Meeting a storm. A skilled captain weighs each choice in days gained and days put at risk."""

from collections.abc import Iterator

from rules.voyage.ai.context import ShipContext
from rules.voyage.ai.steering import Passage
from rules.voyage.model.enums import Berth, Harm, Situation, Terrain
from rules.voyage.model.orders import Leg, ShipOrders
from rules.voyage.model.ship import BEST_BERTHS, Ship, is_in_bay, shelter
from rules.voyage.model.squares import Square, distance, neighbours
from rules.voyage.play.choices import storm_odds

# What each harm is thought to cost, in days.
_BATTERING = 1.0
_CRIPPLING = 6.0
_LOSS = 20.0
_LOSS_OF_THE_LAST_SHIP = 50.0


def _orders_to_ride_out(ship: Ship) -> list[ShipOrders]:
    """Return the orders to ride out a storm in the best berth where she lies."""
    berth = BEST_BERTHS.get(ship.lies_in)
    return [ShipOrders(storm="ride_out"), *([ShipOrders(berth=berth)] if berth else [])]


def orders_at_dawn(context: ShipContext, passage: Passage, may_turn: bool) -> list[ShipOrders]:
    """Return the orders for a day of storm: to ride it out, sail on or run for shelter.

    `may_turn` is whether she may leave the passage to run for shelter.
    """
    ship = context.ship
    if not context.is_skilled or ship.party or not ship.rig.die:
        return _orders_to_ride_out(ship)

    choices = [(-_risk_of_lying(context, ship.square), _orders_to_ride_out(ship))]
    if passage.way:
        gain = _days_gained(context, min(len(passage.way), _mean_pace(ship)))
        # An anchor is let go if the storm happens to find her in soundings.
        berth = Berth.DOCKED if passage.to_port else Berth.ANCHORED
        orders = [ShipOrders(storm="sail_on"), ShipOrders(berth=berth)]
        choices.append((gain - _risk(context, Situation.SAIL_ON), orders))
    if may_turn:
        choices += _refuges(context)
    return max(choices, key=lambda choice: choice[0])[1]


def orders_when_it_hits(context: ShipContext, passage: Passage) -> list[ShipOrders]:
    """Return the orders for how many more squares to attempt, and a berth if none."""
    ship = context.ship
    room = min(ship.run.storm_room, len(passage.way)) if ship.run and context.is_skilled else 0

    def merit(attempt: int) -> float:
        if attempt == 0:
            situation = _shelter_at(ship, ship.square) or Situation.SAIL_ON
            return -_risk(context, situation, in_bay=ship.in_bay)
        arrives = passage.to_port and attempt == len(passage.way)
        gain = _days_gained(context, attempt + arrives * _mean_pace(ship))
        return gain - _risk(context, Situation.SAIL_ON, attempt)

    attempt = max(range(room + 1), key=merit)
    berth = None if attempt else BEST_BERTHS.get(ship.lies_in)
    return [ShipOrders(attempt=attempt), *([ShipOrders(berth=berth)] if berth else [])]


def _refuges(context: ShipContext) -> Iterator[tuple[float, list[ShipOrders]]]:
    """Yield the merit of running for each shelter a square away, with the orders to do so.

    Whatever the die shows, she makes one square before the storm hits.
    """
    ship = context.ship
    for square in neighbours(ship.square):
        berth = BEST_BERTHS.get(ship.sees(square))
        if berth and ship.sees_way_to(square):
            orders = ShipOrders(course=[Leg(toward=square)], storm="sail_on", berth=berth)
            yield -_risk_of_lying(context, square) - 0.1, [orders]


def finds_bay_at(ship: Ship, square: Square) -> bool:
    """Return whether she would be berthed in a bay in her own square, or in one next to it."""
    return ship.in_bay if square == ship.square else is_in_bay(square, ship.sees, ship.square)


def _shelter_at(ship: Ship, square: Square) -> Situation | None:
    terrain = ship.sees(square) or Terrain.SEA
    return shelter(BEST_BERTHS.get(terrain), terrain)


def _risk_of_lying(context: ShipContext, square: Square) -> float:
    """Return the expected cost in days of riding out the storm in a square.

    Without shelter she drifts, and a coast to leeward means a second check.
    """
    if situation := _shelter_at(context.ship, square):
        return _risk(context, situation, in_bay=finds_bay_at(context.ship, square))
    coasts = sum(map(context.ship.sees_land_at, neighbours(square)))
    return _risk(context, Situation.RIDE_OUT) + coasts / 12 * _risk(context, Situation.SAIL_ON)


def _risk(
    context: ShipContext, situation: Situation, attempt: int = 0, in_bay: bool = False
) -> float:
    """Return the expected cost in days of one seaworthiness check."""
    ship = context.ship
    is_last = len(list(context.knowledge.afloat())) == 1
    chances = storm_odds(ship, situation, attempt, in_bay).chances
    return (
        chances[Harm.BATTERED] * _BATTERING
        + chances[Harm.CRIPPLED] * (2 * _BATTERING if ship.crippled else _CRIPPLING)
        + chances[Harm.FOUNDERED] * (_LOSS_OF_THE_LAST_SHIP if is_last else _LOSS)
    )


def _mean_pace(ship: Ship) -> float:
    return ship.rig.slowed(ship.rig.die + 1) / 2


def _days_gained(context: ShipContext, squares: float) -> float:
    """Return what some squares are worth in days, which count for more as they run short."""
    ship, view, quest = context.ship, context.view, context.knowledge.quest
    if quest is None:
        return squares / _mean_pace(ship) / 2
    needed = 5 + 2 * distance(ship.square, quest.square) / _mean_pace(ship)
    left = view.options.last_day - view.turn + 1
    return squares / _mean_pace(ship) * max(1.0, 2 * needed / left)
