"""Why a skilled crew gives its orders, in a sentence for the first ship that has any."""

from math import isclose

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.core.prose import counted, listed
from rules.voyage.ai.storms import finds_bay_at
from rules.voyage.model.enums import Berth, Harm, Job, Mode, Situation, Terrain, Weather
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.orders import ShipOrders
from rules.voyage.model.sea import PlaceKind
from rules.voyage.model.ship import Hail, Ship, shelter
from rules.voyage.model.squares import Square, distance, key_of, step
from rules.voyage.navigation.aim import RUMOUR_GRAIN
from rules.voyage.play.choices import odds_of_attempt, storm_odds
from rules.voyage.play.commands import Steer
from rules.voyage.play.ship_orders import with_orders
from rules.voyage.play.view import View
from rules.voyage.weather.seaworthiness import situation_words


def explain(view: View, actor: Actor, command: Command) -> str:
    """Return a sentence on why the skilled captain gives a command, for its first ship."""
    assert isinstance(command, Steer)
    knowledge = view.accounts[actor.side]
    asked = actor.posts.intersection(view.awaited)
    ships = knowledge.ships_of(asked)
    first, *others = [ship for ship in ships if ship.id in command.orders] or ships[:1]

    orders = command.orders.get(first.id, ShipOrders())
    ordered = with_orders(first, orders, knowledge, actor, view.weather)
    if not (orders != ShipOrders() or first.hail or Job.NAVIGATOR.aboard(first.id) in asked):
        return f"{first.name} needs no new order from your post."

    action = _explain_storm(ordered, orders) or _explain_passage(view, knowledge, ordered, orders)
    why = f"{first.name} {action}."
    if not others:
        return why
    are_alike = all(command.orders[each.id] == orders for each in others)
    verb = "has" if len(others) == 1 else "have"
    which = "the same orders" if are_alike else "separate orders"
    return f"{why} {listed(each.name for each in others)} {verb} {which}."


def _explain_storm(ship: Ship, orders: ShipOrders) -> str | None:
    """Return how a ship meets the storm and at what risk, or None if the orders do not say.

    The ship is as she would be with her orders.
    """
    if ship.hail is Hail.STORM:
        risk = _describe_risk(odds_of_attempt(ship, ship.attempt or 0).chances)
        if ship.attempt:
            return f"presses on for {counted(ship.attempt, 'square')}, with {risk}"
        return f"attempts no more in the storm, and meets it with {risk}"

    if orders.storm == "ride_out":
        situation = shelter(ship.to_berth or ship.berth, ship.lies_in) or Situation.RIDE_OUT
        risk = _describe_risk(storm_odds(ship, situation, in_bay=ship.in_bay).chances)
        is_exposed = situation is Situation.RIDE_OUT
        where = "at sea" if is_exposed else situation_words(situation, ship.in_bay)
        return f"rides out the storm {where}, with {risk}"
    if orders.storm == "sail_on":
        if refuge := _shelter_ahead(ship):
            situation, in_bay = refuge
            risk = _describe_risk(storm_odds(ship, situation, in_bay=in_bay).chances)
            where = situation_words(situation, in_bay)
            return f"runs a square to meet the storm {where}, with {risk}"
        risk = _describe_risk(storm_odds(ship, Situation.SAIL_ON).chances)
        return f"sails on until the storm hits, to gain distance with {risk}"
    return None


def _shelter_ahead(ship: Ship) -> tuple[Situation, bool] | None:
    """Return the shelter that she steers for, a square off, and whether it is in a bay."""
    mark = ship.course[0].toward if ship.course else None
    if mark is None or distance(ship.square, mark) != 1:
        return None
    situation = shelter(ship.to_berth, ship.sees(mark) or Terrain.SEA)
    return (situation, finds_bay_at(ship, mark)) if situation else None


def _describe_risk(chances: dict[Harm, float]) -> str:
    safe = chances[Harm.UNHARMED]
    return "no risk of harm" if isclose(safe, 1) else f"a risk of harm of {1 - safe:.0%}"


def _explain_passage(view: View, knowledge: SideKnowledge, ship: Ship, orders: ShipOrders) -> str:
    """Return what a ship's orders have her do and why, to follow her name."""
    if orders.party == "aboard":
        return "recalls her party, since she cannot sail without it"
    if not ship.is_bound:
        is_in_dock = Berth.DOCKED in (ship.berth, ship.to_berth)
        return "lies in dock for repairs" if ship.damage and is_in_dock else "stays where she is"

    way = _explain_by_sight(knowledge, ship, orders) or _explain_by_compass(knowledge, ship, orders)
    if view.weather is not Weather.STILL:
        return way
    if ship.mode is Mode.ROW:
        return f"takes to her oars in the calm, and {way}"
    return f"waits for a wind, and then {way}"


def _explain_by_sight(knowledge: SideKnowledge, ship: Ship, orders: ShipOrders) -> str | None:
    """Return what a ship steers for by sight and why, or None if she steers by compass."""
    if (mark := knowledge.mark_of(ship.course[0])) is None:
        return None
    place = knowledge.places.get(key_of(mark))
    name = place.title if place else "her mark"
    verb = "steers" if orders.course else "holds on"
    way = f"{verb} by sight for {name}, {counted(distance(ship.square, mark), 'square')} off"

    if place and not place.name:
        return f"{way}, to learn its name"
    is_sought = knowledge.quest and knowledge.quest.name == name
    if place and place.kind is PlaceKind.PORT and ship.damage and not is_sought:
        return f"{way}, for repairs"
    return f"{way}, which needs no navigation check"


def _explain_by_compass(knowledge: SideKnowledge, ship: Ship, orders: ShipOrders) -> str:
    verb = "steers" if orders.course else "holds her course"
    first, longest = ship.course[0], max(ship.course, key=lambda leg: leg.squares or 0)
    then_on = "" if longest.direction == first.direction else f" and later {longest.direction}"
    way = f"{verb} {first.direction}{then_on}"
    end, quest = _end_of_course(ship), knowledge.quest
    place = knowledge.places.get(key_of(end))
    if place and not (quest and quest.name == place.name):
        return f"{way} for {place.title} on her chart"
    if quest is None:
        return f"{way}, to add to her chart"

    now, then = (distance(each, quest.square) for each in (ship.square, end))
    if quest.rumoured and now <= RUMOUR_GRAIN:
        return f"{way}, searching the waters where {quest.name} is said to lie"
    if then < now:
        source = "by rumour" if quest.rumoured else "by her reckoning"
        return f"{way} for {quest.name}, which {source} is {counted(now, 'square')} off"
    return f"{way}, casting about for a way to {quest.name}"


def _end_of_course(ship: Ship) -> Square:
    """Return where a ship's legs by compass end.

    A leg of days counts as at most one square, which is enough to tell where the course tends.
    """
    end = ship.square
    for leg in ship.course:
        if leg.direction is None:
            break
        for _ in range(leg.squares or end == ship.square):
            end = step(end, leg.direction)
    return end
