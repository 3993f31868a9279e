"""What a command would do, and above all where a ship's orders would take her by her chart."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.core.prose import counted
from rules.voyage.model.coasts import can_pass
from rules.voyage.model.crafts import must_ride_out
from rules.voyage.model.enums import HAZARDS, Mode, Situation, Terrain, Weather, in_words
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.orders import Leg
from rules.voyage.model.ship import Hail, Ship
from rules.voyage.model.squares import Square, bearing, distance, format_reckoning, key_of, step
from rules.voyage.model.tables import CRAFTS
from rules.voyage.model.tiles import letter_at
from rules.voyage.navigation.reckoning import NAVIGATION_DIE
from rules.voyage.play.apply import validated
from rules.voyage.play.choices import Odds, odds_of_attempt, storm_odds
from rules.voyage.play.commands import Steer
from rules.voyage.play.view import View

_LOOKAHEAD = 40
"""The squares beyond which the chart is not searched for dangers."""
_SHORT_DETOUR = 2
"""The squares that a way round may add to the distance without a warning."""


class Plan(Struct, omit_defaults=True):
    """What one ship's orders would do, as far as her side can tell."""

    path: list[Square]
    """Where she is, and each square at which she would turn. A leg of days has her usual pace."""
    legs: list[str]
    pace: str
    warnings: list[str]
    odds: Odds | None = None


class Preview(Struct, omit_defaults=True):
    """What a command would do. Only `steer` has more to show than that it is legal."""

    plans: dict[str, Plan] | None = None
    """The plan of each ship afloat."""


def preview(view: View, actor: Actor, command: Command) -> Preview:
    """Return what a command would do, or raise `Illegal` if the rules forbid it."""
    steer = validated(view, actor, command)
    if not isinstance(steer, Steer):
        return Preview()

    knowledge = view.accounts[actor.side]
    ships = knowledge.ships | steer.ordered_ships(knowledge, actor, view.weather)
    afloat = (ship for ship in ships.values() if not ship.lost)
    return Preview({ship.id: _plan_of(knowledge, ship, view.weather) for ship in afloat})


def _plan_of(knowledge: SideKnowledge, ship: Ship, weather: Weather) -> Plan:
    """Return the path, pace, warnings and storm odds of a ship that has been given her orders."""
    plan = Plan([ship.square], [_describe_leg(knowledge, leg) for leg in ship.course], "", [])
    for leg in ship.course:
        _add_leg(plan, knowledge, ship, leg)

    plan.pace = f"{_describe_pace(ship, weather)} {_describe_navigation(ship)}".strip()
    del plan.warnings[1:]
    if ship.party and ship.is_bound and not ship.party.recalled:
        plan.warnings.append("She will wait until her party is recalled.")
    if weather is Weather.STORMY and ship.hail is not Hail.SIGHTING:
        plan.odds = _odds_as_ordered(ship)
    return plan


def _describe_leg(knowledge: SideKnowledge, leg: Leg) -> str:
    if leg.direction:
        return f"{leg.direction.capitalize()} for {leg.length}"
    if leg.chase in knowledge.sails:
        return f"Chase {knowledge.sails[leg.chase].title}"
    if leg.toward:
        place = knowledge.places.get(key_of(leg.toward))
        return f"Steer for {place.title if place else format_reckoning(leg.toward)}"
    return f"Wait for {leg.length}"


def _add_leg(plan: Plan, knowledge: SideKnowledge, ship: Ship, leg: Leg) -> None:
    """Add a leg's squares to the plan's path, with any warnings about them."""
    if mark := knowledge.mark_of(leg):
        way = knowledge.way_to(ship, mark) or []
        plan.path += way
        if len(way) > distance(ship.square, mark) + _SHORT_DETOUR:
            plan.warnings.append(
                f"By the chart, land lies between. The way round is at least {len(way)} squares, "
                "and she stops if she loses sight of her mark."
            )
    elif leg.direction:
        start, (dx, dy) = plan.path[-1], step((0, 0), leg.direction)
        length = leg.squares or max(1, round(_usual_pace(ship) * (leg.days or 0)))
        came_from = _came_from(plan, ship)
        plan.path.append((start[0] + dx * length, start[1] + dy * length))

        square = start
        for _ in range(min(length, _LOOKAHEAD) if distance(start, ship.square) < _LOOKAHEAD else 0):
            origin, square = square, step(square, leg.direction)
            plan.warnings += _charted_dangers(knowledge, ship, came_from, origin, square)
            came_from = origin


def _came_from(plan: Plan, ship: Ship) -> Square | None:
    """Return the square from which she would come to the end of the path so far."""
    if len(plan.path) == 1:
        return ship.came_from
    return step(plan.path[-1], bearing(plan.path[-1], plan.path[-2]))


def _charted_dangers(
    knowledge: SideKnowledge, ship: Ship, came_from: Square | None, origin: Square, square: Square
) -> list[str]:
    """Return a warning if the chart shows a danger in one step.

    It is only a warning, because the chart may be wrong.
    """
    if not can_pass(origin, square, lambda each: knowledge.takes_for_land(ship, each), came_from):
        return [f"By the chart, land bars the way after {format_reckoning(origin)}."]
    where = format_reckoning(square)
    if (letter := letter_at(knowledge.chart, square)) in HAZARDS:
        return [f"By the chart, there is a {in_words(Terrain(letter))} at {where}."]
    if ship.by_night and knowledge.takes_for_land(ship, square):
        return [
            f"By the chart, there is land at {where}. "
            "She may run onto a small island in the dark, unless she steers for it by sight."
        ]
    return []


def _usual_pace(ship: Ship) -> float:
    """Return the squares that a ship makes on an average day of fair wind."""
    if ship.mode is Mode.ROW:
        return CRAFTS[ship.craft].rows
    faces = range(1, ship.rig.die + 1)
    return sum(map(ship.rig.slowed, faces)) / len(faces)


def _describe_pace(ship: Ship, weather: Weather) -> str:
    if ship.run:
        left = counted(ship.run.left, "square")
        return "" if ship.hail is Hail.STORM else f"She has {left} left today."
    if ship.mode is Mode.ROW:
        return "" if weather is Weather.STORMY else "She rows half a square a day."
    if weather is Weather.STILL:
        return "She cannot sail until the wind comes."

    die = f"d{ship.rig.die} squares{', halved,' if ship.crippled else ''}"
    if weather is Weather.FAVOURABLE:
        return f"She makes up to {die} a day."
    sails_on = ship.storm is Situation.SAIL_ON
    return f"She makes {die} before the storm hits." if sails_on else ""


def _describe_navigation(ship: Ship) -> str:
    if not any(leg.direction for leg in ship.course):
        return ""
    days = "the days that complete a square" if ship.mode is Mode.ROW else "days"
    holds = ship.scores.navigator / NAVIGATION_DIE
    return f"By compass, her reckoning holds on {holds:.0%} of {days}."


def _odds_as_ordered(ship: Ship) -> Odds:
    """Return a ship's odds in today's storm. A ship that sails on leaves her shelter."""
    if must_ride_out(ship.mode):
        ship = replace(ship, storm=Situation.RIDE_OUT)
    if ship.storm is Situation.SAIL_ON and not ship.hail:
        return storm_odds(ship, Situation.SAIL_ON)
    return odds_of_attempt(ship, ship.attempt or 0)
