"""Why a skilled crew gives its orders, in a sentence for the first ship that has any."""

from math import isclose

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.core.prose import counted, listed
from rules.voyage.account import Account
from rules.voyage.captain.storms import finds_bay_at
from rules.voyage.choices import odds, odds_of_attempt
from rules.voyage.commands.helm import Helm, ShipOrders
from rules.voyage.commands.orders import Steer
from rules.voyage.day.aim import RUMOUR_GRAIN
from rules.voyage.sea import PlaceKind
from rules.voyage.seaworthiness import shelter, situation_words
from rules.voyage.ship import Hail, Ship
from rules.voyage.squares import Square, distance, key_of, step
from rules.voyage.terms import Berth, Harm, Job, Mode, Situation, Terrain, Weather
from rules.voyage.view import View


def explain(view: View, actor: Actor, command: Command) -> str:
    assert isinstance(command, Steer)
    account = view.accounts[actor.side]
    asked = actor.posts.intersection(view.awaited)
    ships = [ship for ship in account.afloat() if asked.intersection(ship.posts)]
    first, *others = [ship for ship in ships if ship.id in command.orders] or ships[:1]

    orders = command.orders.get(first.id, ShipOrders())
    ordered = Helm(account, first, actor, view.weather).give(orders)
    if not (orders != ShipOrders() or first.hail or Job.NAVIGATOR.aboard(first.id) in asked):
        return f"{first.name} needs no new order from your post."

    why = (
        f"{first.name} {_in_a_storm(ordered, orders) or _passage(view, account, ordered, orders)}."
    )
    if not others:
        return why
    are_alike = all(command.orders[each.id] == orders for each in others)
    verb = "has" if len(others) == 1 else "have"
    which = "the same orders" if are_alike else "separate orders"
    return f"{why} {listed(each.name for each in others)} {verb} {which}."


def _in_a_storm(ship: Ship, orders: ShipOrders) -> str | None:
    """The ship is as she would be with her orders."""
    if ship.hail is Hail.STORM:
        risk = _risk(odds_of_attempt(ship, ship.attempt or 0).chances)
        if ship.attempt:
            return f"presses on for {counted(ship.attempt, 'square')}, with {risk}"
        return f"attempts no more in the storm, and meets it with {risk}"

    if orders.storm == "ride_out":
        situation = shelter(ship.to_berth or ship.berth, ship.lies_in) or Situation.RIDE_OUT
        risk = _risk(odds(ship, situation, in_bay=ship.in_bay).chances)
        is_exposed = situation is Situation.RIDE_OUT
        where = "at sea" if is_exposed else situation_words(situation, ship.in_bay)
        return f"rides out the storm {where}, with {risk}"
    if orders.storm == "sail_on":
        if refuge := _refuge(ship):
            situation, in_bay = refuge
            risk = _risk(odds(ship, situation, in_bay=in_bay).chances)
            where = situation_words(situation, in_bay)
            return f"runs a square to meet the storm {where}, with {risk}"
        risk = _risk(odds(ship, Situation.SAIL_ON).chances)
        return f"sails on until the storm hits, to gain distance with {risk}"
    return None


def _refuge(ship: Ship) -> tuple[Situation, bool] | None:
    """Return the shelter that she steers for, a square off, and whether it is in a bay."""
    mark = ship.course[0].toward if ship.course else None
    if mark is None or distance(ship.square, mark) != 1:
        return None
    situation = shelter(ship.to_berth, ship.sees(mark) or Terrain.SEA)
    return (situation, finds_bay_at(ship, mark)) if situation else None


def _risk(chances: dict[Harm, float]) -> str:
    risk = 1 - chances[Harm.UNHARMED]
    return (
        "no risk of harm" if isclose(chances[Harm.UNHARMED], 1) else f"a risk of harm of {risk:.0%}"
    )


def _passage(view: View, account: Account, ship: Ship, orders: ShipOrders) -> str:
    if orders.party == "aboard":
        return "recalls her party, since she cannot sail without it"
    if not ship.is_bound:
        is_in_dock = Berth.DOCKED in (ship.berth, ship.to_berth)
        return "lies in dock for repairs" if ship.damage and is_in_dock else "stays where she is"

    way = _by_sight(account, ship, orders) or _by_compass(account, ship, orders)
    if view.weather is not Weather.STILL:
        return way
    if ship.mode is Mode.ROW:
        return f"takes to her oars in the calm, and {way}"
    return f"waits for a wind, and then {way}"


def _by_sight(account: Account, ship: Ship, orders: ShipOrders) -> str | None:
    if (mark := account.mark_of(ship.course[0])) is None:
        return None
    place = account.places.get(key_of(mark))
    name = (place.name or f"the {place.kind}") if place else "her mark"
    verb = "steers" if orders.course else "holds on"
    way = f"{verb} by sight for {name}, {counted(distance(ship.square, mark), 'square')} off"

    if place and not place.name:
        return f"{way}, to learn its name"
    is_sought = account.quest and account.quest.name == name
    if place and place.kind is PlaceKind.PORT and ship.damage and not is_sought:
        return f"{way}, for repairs"
    return f"{way}, which needs no navigation check"


def _by_compass(account: Account, ship: Ship, orders: ShipOrders) -> str:
    verb = "steers" if orders.course else "holds her course"
    first, longest = ship.course[0], max(ship.course, key=lambda leg: leg.squares or 0)
    then_on = "" if longest.direction == first.direction else f" and later {longest.direction}"
    way = f"{verb} {first.direction}{then_on}"
    end, quest = _end_of_course(ship), account.quest
    place = account.places.get(key_of(end))
    if place and not (quest and quest.name == place.name):
        return f"{way} for {place.name or f'the {place.kind}'} on her chart"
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
    """A leg of days counts as one square, which is enough to tell where it tends."""
    end = ship.square
    for leg in ship.course:
        if leg.direction is None:
            break
        for _ in range(leg.squares or end == ship.square):
            end = step(end, leg.direction)
    return end
