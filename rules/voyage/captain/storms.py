"""Meeting a storm. A skilled captain weighs each choice in days gained and days put at risk."""

from collections.abc import Iterator

from rules.voyage.captain.bridge import Bridge
from rules.voyage.captain.passage import Passage
from rules.voyage.choices import odds
from rules.voyage.commands.helm import ShipOrders
from rules.voyage.course import Leg
from rules.voyage.seaworthiness import is_in_bay, shelter
from rules.voyage.ship import Ship
from rules.voyage.squares import Square, distance, neighbours
from rules.voyage.terms import LANDS, SOUNDINGS, Berth, Harm, Situation, Terrain

_BERTHS: dict[Terrain | None, Berth] = {
    **dict.fromkeys(LANDS | SOUNDINGS, Berth.ANCHORED),
    Terrain.PORT: Berth.DOCKED,
    Terrain.BEACH: Berth.BEACHED,
}

# What each harm is thought to cost, in days.
_BATTERING = 1.0
_CRIPPLING = 6.0
_LOSS = 20.0
_LOSS_OF_THE_LAST_SHIP = 50.0


def best_berth(ship: Ship) -> Berth | None:
    return _BERTHS.get(ship.lies_in)


def ride_out(ship: Ship) -> list[ShipOrders]:
    berth = best_berth(ship)
    return [ShipOrders(storm="ride_out"), *([ShipOrders(berth=berth)] if berth else [])]


def at_dawn(bridge: Bridge, passage: Passage, may_turn: bool) -> list[ShipOrders]:
    """`may_turn` is whether she may leave the passage to run for shelter."""
    ship = bridge.ship
    if not bridge.is_skilled or ship.party or not ship.rig.die:
        return ride_out(ship)

    choices = [(-_risk_of_lying(bridge, ship.square), ride_out(ship))]
    if passage.way:
        gain = _worth_of(bridge, min(len(passage.way), _pace(ship)))
        # An anchor is let go if the storm happens to find her in soundings.
        berth = Berth.DOCKED if passage.to_port else Berth.ANCHORED
        orders = [ShipOrders(storm="sail_on"), ShipOrders(berth=berth)]
        choices.append((gain - _risk(bridge, Situation.SAIL_ON), orders))
    if may_turn:
        choices += _refuges(bridge)
    return max(choices, key=lambda choice: choice[0])[1]


def when_it_hits(bridge: Bridge, passage: Passage) -> list[ShipOrders]:
    ship = bridge.ship
    room = min(ship.run.storm_room, len(passage.way)) if ship.run and bridge.is_skilled else 0

    def merit(attempt: int) -> float:
        if attempt == 0:
            situation = _shelter_at(ship, ship.square) or Situation.SAIL_ON
            return -_risk(bridge, situation, in_bay=ship.in_bay)
        arrives = passage.to_port and attempt == len(passage.way)
        gain = _worth_of(bridge, attempt + arrives * _pace(ship))
        return gain - _risk(bridge, Situation.SAIL_ON, attempt)

    attempt = max(range(room + 1), key=merit)
    berth = None if attempt else best_berth(ship)
    return [ShipOrders(attempt=attempt), *([ShipOrders(berth=berth)] if berth else [])]


def _refuges(bridge: Bridge) -> Iterator[tuple[float, list[ShipOrders]]]:
    """Whatever the die shows, she makes one square before the storm hits."""
    ship = bridge.ship
    for square in neighbours(ship.square):
        berth = _BERTHS.get(ship.sees(square))
        if berth and ship.sees_way_to(square):
            orders = ShipOrders(course=[Leg(toward=square)], storm="sail_on", berth=berth)
            yield -_risk_of_lying(bridge, square) - 0.1, [orders]


def finds_bay_at(ship: Ship, square: Square) -> bool:
    """Return whether she would be berthed in a bay in her own square, or in one next to it."""
    return ship.in_bay if square == ship.square else is_in_bay(square, ship.sees, ship.square)


def _shelter_at(ship: Ship, square: Square) -> Situation | None:
    terrain = ship.sees(square) or Terrain.SEA
    return shelter(_BERTHS.get(terrain), terrain)


def _risk_of_lying(bridge: Bridge, square: Square) -> float:
    """Without shelter she drifts, and a coast to leeward means a second check."""
    if situation := _shelter_at(bridge.ship, square):
        return _risk(bridge, situation, in_bay=finds_bay_at(bridge.ship, square))
    coasts = sum(map(bridge.ship.sees_land_at, neighbours(square)))
    return _risk(bridge, Situation.RIDE_OUT) + coasts / 12 * _risk(bridge, Situation.SAIL_ON)


def _risk(bridge: Bridge, situation: Situation, attempt: int = 0, in_bay: bool = False) -> float:
    ship = bridge.ship
    is_last = len(list(bridge.account.afloat())) == 1
    chances = odds(ship, situation, attempt, in_bay).chances
    return (
        chances[Harm.BATTERED] * _BATTERING
        + chances[Harm.CRIPPLED] * (2 * _BATTERING if ship.crippled else _CRIPPLING)
        + chances[Harm.FOUNDERED] * (_LOSS_OF_THE_LAST_SHIP if is_last else _LOSS)
    )


def _pace(ship: Ship) -> float:
    return ship.rig.slowed(ship.rig.die + 1) / 2


def _worth_of(bridge: Bridge, squares: float) -> float:
    """In days, which count for more as they run short."""
    ship, view, quest = bridge.ship, bridge.view, bridge.account.quest
    if quest is None:
        return squares / _pace(ship) / 2
    needed = 5 + 2 * distance(ship.square, quest.square) / _pace(ship)
    left = view.options.last_day - view.turn + 1
    return squares / _pace(ship) * max(1.0, 2 * needed / left)
