"""The order of a day, which runs until somebody must be asked, or until the next dawn."""

from collections.abc import Callable

from rules.voyage.model import citations
from rules.voyage.model.enums import Berth, Job, Weather
from rules.voyage.model.ship import Ship
from rules.voyage.model.state import Phase
from rules.voyage.model.tracks import mark_nightfall
from rules.voyage.movement.drift import displace_strays, drift_in_the_storm
from rules.voyage.movement.phase import course_tomorrow, sail_a_square, set_out
from rules.voyage.navigation.lookout import update_sight
from rules.voyage.play.dawn import begin_day
from rules.voyage.play.encounters import roll_for_encounter
from rules.voyage.play.victory import end_voyage, result_at_nightfall
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.storms import weather_the_storm


def _keep_night_watch(context: CommandContext) -> None:
    """Look round by night, and roll for an encounter for each company that is not berthed."""
    update_sight(context, night=True)
    for ship in context.state.afloat():
        if context.hull(ship).company == ship.id and not ship.berth:
            roll_for_encounter(context, ship)
    context.state.phase = Phase.MORROW


def _end_day(context: CommandContext) -> None:
    """Repair ships in dock and clear the day's records, then end the voyage or begin a new day."""
    state = context.state
    for ship in state.afloat():
        ship.course = course_tomorrow(context, ship)
        _repair(context, ship)
        hull = context.hull(ship)
        mark_nightfall(ship.track)
        mark_nightfall(hull.track)
        ship.storm, ship.attempt, hull.company, hull.by_compass = None, None, None, False
        hull.between_legs, hull.checks = False, 0
    state.off_course, state.strangers_ways, state.move_rolls, state.spotted = {}, {}, {}, {}

    if result := result_at_nightfall(state):
        end_voyage(context, result)
    else:
        begin_day(context)


def _repair(context: CommandContext, ship: Ship) -> None:
    in_port = ship.berth is Berth.DOCKED and context.state.weather is not Weather.STORMY
    if in_port and (ship.damage or ship.crippled):
        ship.damage, ship.crippled = 0, False
        context.note(ship, f"{ship.name} is repaired.", citations.REPAIRS)


_STAGES: dict[Phase, Callable[[CommandContext], None]] = {
    Phase.DAWN: set_out,
    Phase.SAILING: sail_a_square,
    Phase.DRIFTING: drift_in_the_storm,
    Phase.STORM: weather_the_storm,
    Phase.STRAYING: displace_strays,
    Phase.NIGHT: _keep_night_watch,
    Phase.MORROW: _end_day,
}


def advance_day(context: CommandContext) -> None:
    """Carry out the day's stages until it pauses, the next day dawns or the voyage ends.

    Each side's view is held as it stands until that side is asked something.
    """
    state, day = context.state, context.state.day
    state.stops += 1
    for side, knowledge in state.accounts.items():
        if side not in state.held:
            state.held[side] = knowledge.copy()

    while state.day == day and state.phase in _STAGES:
        if state.matters or any(ship.hail for ship in state.afloat()):
            _pause(context)
            return
        _STAGES[state.phase](context)


def _pause(context: CommandContext) -> None:
    """Bring up to date each side whose captain is hailed, unless the GM must decide first."""
    state = context.state
    for side, knowledge in state.accounts.items():
        hailed = [Job.CAPTAIN.aboard(ship.id) for ship in knowledge.afloat() if ship.hail]
        if hailed and not state.matters:
            knowledge.stops += 1
            knowledge.step, knowledge.awaited = f"pause-{knowledge.stops}", hailed
            context.flush(side)
