"""How each ship meets a storm."""

from rules.voyage.model import citations
from rules.voyage.model.crafts import must_ride_out
from rules.voyage.model.enums import Situation, Weather
from rules.voyage.model.ship import Ship, is_in_bay
from rules.voyage.model.state import Phase
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.damage import make_check
from rules.voyage.weather.seaworthiness import situation_words


def choose_storm_situation(context: CommandContext, ship: Ship) -> None:
    """Decide whether a ship sails on in today's storm or rides it out, if there is one.

    Her helmsman may have chosen to sail on before knowing what her other officers would order.
    """
    if context.state.weather is not Weather.STORMY:
        ship.storm = None
    elif ship.storm is None or must_ride_out(ship.mode) or not ship.is_bound or ship.party:
        if ship.storm is Situation.SAIL_ON:
            text = f"{ship.name} cannot sail on: she needs a course, her sail and all hands."
            context.note(ship, text, citations.STORMS)
        ship.storm = Situation.RIDE_OUT


def weather_the_storm(context: CommandContext) -> None:
    """Make each ship's check for the storm.

    A bay protects her berth even if it is too dark to see it.
    """
    state = context.state
    for ship in state.afloat():
        if ship.storm:
            hull = context.hull(ship)
            situation = (ship.storm is Situation.BAY and ship.shelter) or ship.storm
            in_bay = is_in_bay(hull.square, state.sea.at, hull.came_from)
            cause = f"meets the storm {situation_words(situation, in_bay)}"
            make_check(context, ship, cause, situation, in_bay)
    state.phase = Phase.STRAYING
