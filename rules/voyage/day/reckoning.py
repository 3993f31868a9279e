"""The navigation check, and the fixes that put a reckoning right."""

from msgspec.structs import replace

from rules.core.refusals import Rule
from rules.voyage import rulebook
from rules.voyage.day.charting import chart_place
from rules.voyage.day.today import Today
from rules.voyage.events import Entered, Fixed
from rules.voyage.ship import Ship
from rules.voyage.squares import Square, minus, plus, reckoned

NAVIGATION_DIE = 20


def check_navigation(today: Today, ship: Ship) -> None:
    """Once a day for each company that steers by compass, by the senior ship's navigator."""
    state, hull = today.state, today.hull(ship)
    hull.by_compass = True
    senior = state.ship(hull.company or ship.id)
    if senior.id in state.off_course:
        return

    roll = today.dice.roll("navigation", senior.id, sides=NAVIGATION_DIE)
    failed = state.off_course[senior.id] = roll.face > senior.scores.navigator
    text = f"{senior.name}'s navigator {'fails' if failed else 'passes'} the check."
    why = f"d20 ({roll.face}), which must be at or under Intelligence {senior.scores.navigator}."
    if state.options.open_navigation:
        today.log(ship, Entered(text=text, rule=rulebook.NAVIGATION, why=(why,), rolls=(roll,)))
    else:
        today.confide(text, rulebook.NAVIGATION, why, (roll,))


def gives_fix(today: Today, ship: Ship, key: str) -> bool:
    familiar = today.state.bearings[today.hull(ship).side].familiar
    return today.state.sea.places[key].known or key in familiar.get(ship.id, ())


def fix_by_place(today: Today, ship: Ship, key: str) -> None:
    hull, place = today.hull(ship), today.state.sea.places[key]
    origin = today.state.bearings[hull.side].origin
    chart_place(today.account(ship), place, minus(place.square, origin))

    is_news = hull.fixed_by is None and bool(ship.track)
    hull.fixed_by = key
    if is_news or ship.square != minus(hull.square, origin):
        fix(today, ship, f"gets a fix from {place.name or f'a known {place.kind}'}")


def fix(today: Today, ship: Ship, how: str) -> None:
    hull = today.hull(ship)
    _correct(
        today, ship, minus(hull.square, today.state.bearings[hull.side].origin), how, rulebook.FIX
    )


def follow_senior(today: Today, ship: Ship, senior: Ship) -> None:
    square = plus(today.hull(ship).square, today.state.offset(senior))
    if square != ship.square:
        _correct(today, ship, square, f"takes {senior.name}'s reckoning", rulebook.COMPANY)


def _correct(today: Today, ship: Ship, square: Square, how: str, rule: Rule) -> None:
    today.log_run(ship)
    before, ship.square = ship.square, square
    if before == square:
        outcome = "she is just where she was thought to be"
    else:
        outcome = f"she lies at {reckoned(square)}, not {reckoned(before)}"
        today.alarm(ship, "The reckoning was out.")

    jump = minus(square, before)
    ship.course = [
        replace(leg, toward=plus(leg.toward, jump)) if leg.toward else leg for leg in ship.course
    ]
    text = f"{ship.name} {how}: {outcome}."
    today.log(ship, Fixed(text=text, rule=rule, ship=ship.id, path=[before, square]))
