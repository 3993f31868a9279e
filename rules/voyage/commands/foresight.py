"""What a ship's orders would do, as far as her side can tell."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.prose import counted
from rules.voyage.account import Account
from rules.voyage.choices import Odds, odds, odds_of_attempt
from rules.voyage.coasts import can_pass
from rules.voyage.course import Leg
from rules.voyage.day.reckoning import NAVIGATION_DIE
from rules.voyage.movement import must_ride_out
from rules.voyage.ship import Hail, Ship
from rules.voyage.squares import Square, bearing, distance, key_of, reckoned, step
from rules.voyage.tables import CRAFTS
from rules.voyage.terms import HAZARDS, Mode, Situation, Terrain, Weather, in_words
from rules.voyage.tiles import letter_at

_LOOKS_AHEAD = 40
"""Squares, beyond which the chart is not searched for dangers."""
_SHORT_DETOUR = 2
"""Squares that a way round may add to the distance without a warning."""


class Plan(Struct, omit_defaults=True):
    path: list[Square]
    """Where she is, and each square at which she would turn. A leg of days has her usual pace."""
    legs: list[str]
    pace: str
    warnings: list[str]
    odds: Odds | None = None


def plan_of(account: Account, ship: Ship, weather: Weather) -> Plan:
    plan = Plan([ship.square], [_in_words(account, leg) for leg in ship.course], "", [])
    for leg in ship.course:
        _follow(plan, account, ship, leg)

    plan.pace = f"{_pace(ship, weather)} {_navigation(ship)}".strip()
    del plan.warnings[1:]
    if ship.party and ship.is_bound and not ship.party.recalled:
        plan.warnings.append("She will wait until her party is recalled.")
    if weather is Weather.STORMY and ship.hail is not Hail.SIGHTING:
        plan.odds = _storm_odds(ship)
    return plan


def _in_words(account: Account, leg: Leg) -> str:
    if leg.direction:
        return f"{leg.direction.capitalize()} for {leg.length}"
    if leg.chase in account.sails:
        return f"Chase {account.sails[leg.chase].title}"
    if leg.toward:
        place = account.places.get(key_of(leg.toward))
        return f"Steer for {(place.name or f'the {place.kind}') if place else reckoned(leg.toward)}"
    return f"Wait for {leg.length}"


def _follow(plan: Plan, account: Account, ship: Ship, leg: Leg) -> None:
    if mark := account.mark_of(leg):
        way = account.way_to(ship, mark) or []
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
        for _ in range(
            min(length, _LOOKS_AHEAD) if distance(start, ship.square) < _LOOKS_AHEAD else 0
        ):
            origin, square = square, step(square, leg.direction)
            plan.warnings += _charted_dangers(account, ship, came_from, origin, square)
            came_from = origin


def _came_from(plan: Plan, ship: Ship) -> Square | None:
    """Return the square from which she would come to the end of the path so far."""
    if len(plan.path) == 1:
        return ship.came_from
    return step(plan.path[-1], bearing(plan.path[-1], plan.path[-2]))


def _charted_dangers(
    account: Account, ship: Ship, came_from: Square | None, origin: Square, square: Square
) -> list[str]:
    """Only a warning, because the chart may be wrong."""
    if not can_pass(origin, square, lambda each: account.takes_for_land(ship, each), came_from):
        return [f"By the chart, land bars the way after {reckoned(origin)}."]
    if (letter := letter_at(account.chart, square)) in HAZARDS:
        return [f"By the chart, there is a {in_words(Terrain(letter))} at {reckoned(square)}."]
    if ship.by_night and account.takes_for_land(ship, square):
        return [
            f"By the chart, there is land at {reckoned(square)}. "
            "She may run onto a small island in the dark, unless she steers for it by sight."
        ]
    return []


def _usual_pace(ship: Ship) -> float:
    if ship.mode is Mode.ROW:
        return CRAFTS[ship.craft].rows
    faces = range(1, ship.rig.die + 1)
    return sum(map(ship.rig.slowed, faces)) / len(faces)


def _pace(ship: Ship, weather: Weather) -> str:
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


def _navigation(ship: Ship) -> str:
    if not any(leg.direction for leg in ship.course):
        return ""
    days = "the days that complete a square" if ship.mode is Mode.ROW else "days"
    holds = ship.scores.navigator / NAVIGATION_DIE
    return f"By compass, her reckoning holds on {holds:.0%} of {days}."


def _storm_odds(ship: Ship) -> Odds:
    """A ship that sails on leaves her shelter."""
    if must_ride_out(ship.mode):
        ship = replace(ship, storm=Situation.RIDE_OUT)
    if ship.storm is Situation.SAIL_ON and not ship.hail:
        return odds(ship, Situation.SAIL_ON)
    return odds_of_attempt(ship, ship.attempt or 0)
