"""The navigation check, and the fixes that put a reckoning right."""

from msgspec.structs import replace

from rules.core.refusals import Rule
from rules.voyage.model import citations
from rules.voyage.model.events import Fixed, LogEntry
from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import Square, format_reckoning, minus, plus
from rules.voyage.visibility.charting import chart_place
from rules.voyage.visibility.context import CommandContext

NAVIGATION_DIE = 20


def check_navigation(context: CommandContext, ship: Ship) -> None:
    """Record that a ship steers by compass, and roll her company's navigation check.

    Each company rolls once a day, with the senior ship's navigator.
    """
    state, hull = context.state, context.hull(ship)
    hull.by_compass = True
    senior = state.ship(hull.company or ship.id)
    if senior.id in state.off_course:
        return

    roll = context.dice.roll("navigation", senior.id, sides=NAVIGATION_DIE)
    failed = state.off_course[senior.id] = roll.face > senior.scores.navigator
    text = f"{senior.name}'s navigator {'fails' if failed else 'passes'} the check."
    why = f"d20 ({roll.face}), which must be at or under Intelligence {senior.scores.navigator}."
    if state.options.open_navigation:
        context.log(ship, LogEntry(text=text, rule=citations.NAVIGATION, why=(why,), rolls=(roll,)))
    else:
        context.emit_secret(text, citations.NAVIGATION, why, (roll,))


def gives_fix(context: CommandContext, ship: Ship, key: str) -> bool:
    """Return whether the sight of a place tells a ship where she is."""
    familiar = context.state.bearings[context.hull(ship).side].familiar
    return context.state.sea.places[key].known or key in familiar.get(ship.id, ())


def fix_by_place(context: CommandContext, ship: Ship, key: str) -> None:
    """Give a ship a fix from a place that she has in sight.

    It is logged only if her reckoning was out, or if she has sailed and the fix is a new one.
    """
    hull, place = context.hull(ship), context.state.sea.places[key]
    origin = context.state.bearings[hull.side].origin
    chart_place(context.knowledge(ship), place, minus(place.square, origin))

    is_new = hull.fixed_by is None and bool(ship.track)
    hull.fixed_by = key
    if is_new or ship.square != minus(hull.square, origin):
        correct_to_truth(context, ship, f"gets a fix from {place.name or f'a known {place.kind}'}")


def correct_to_truth(context: CommandContext, ship: Ship, how: str) -> None:
    """Set a ship's reckoning to her true position, and log `how` she learnt it."""
    hull = context.hull(ship)
    square = minus(hull.square, context.state.bearings[hull.side].origin)
    _correct_reckoning(context, ship, square, how, citations.FIX)


def follow_senior(context: CommandContext, ship: Ship, senior: Ship) -> None:
    """Make a ship's reckoning agree with her senior's, which may itself be wrong."""
    square = plus(context.hull(ship).square, context.state.offset(senior))
    if square != ship.square:
        how = f"takes {senior.name}'s reckoning"
        _correct_reckoning(context, ship, square, how, citations.COMPANY)


def _correct_reckoning(
    context: CommandContext, ship: Ship, square: Square, how: str, rule: Rule
) -> None:
    """Move a ship on her chart, with the marks that she steers for, and log the change."""
    context.log_run(ship)
    before, ship.square = ship.square, square
    if before == square:
        outcome = "she is just where she was thought to be"
    else:
        outcome = f"she lies at {format_reckoning(square)}, not {format_reckoning(before)}"
        context.alarm(ship, "The reckoning was out.")

    jump = minus(square, before)
    ship.course = [
        replace(leg, toward=plus(leg.toward, jump)) if leg.toward else leg for leg in ship.course
    ]
    text = f"{ship.name} {how}: {outcome}."
    context.log(ship, Fixed(text=text, rule=rule, ship=ship.id, path=[before, square]))
