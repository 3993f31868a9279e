"""A new day: the weather, the first look round, and who must be asked for orders."""

from rules.voyage.model import citations
from rules.voyage.model.enums import Job, Weather
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.ship import Ship
from rules.voyage.model.state import Phase
from rules.voyage.navigation.aim import remember_places
from rules.voyage.navigation.lookout import update_side_sight
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.score import roll_weather, show_weather


def begin_day(context: CommandContext) -> None:
    """Start the next day: set the weather, look round, and ask for the orders that are needed."""
    state = context.state
    state.day, state.phase, state.stops, state.moment = state.day + 1, Phase.DAWN, 0, 0
    for side, knowledge in state.accounts.items():
        knowledge.step, knowledge.stops = Phase.DAWN, 0
        context.flush(side)

    roll_weather(context)
    show_weather(context)
    remember_places(context)
    _look_round(context)
    for knowledge in state.accounts.values():
        for ship in knowledge.afloat():
            if not _has_standing_orders(ship, state.weather):
                call_officers(knowledge, ship, state.weather)


def update_sight_at_dawn(context: CommandContext) -> None:
    """Let sides see a change that the GM or a battle has made, if it is dawn.

    Once the day is under way, the change is noticed at the next look. Only a side that would see
    the difference looks round, or the look would betray the change.
    """
    if context.state.phase is not Phase.DAWN:
        return

    then, now = context.trial(context.before), context.trial(context.state)
    _look_round(then)
    _look_round(now)
    accounts = now.state.accounts
    _look_round(context, [side for side in accounts if accounts[side] != then.state.accounts[side]])


def change_weather(context: CommandContext) -> None:
    """Show the weather that the GM has set at dawn.

    Orders that were given for the old weather are asked for again.
    """
    for knowledge in context.state.accounts.values():
        knowledge.stops += 1
        knowledge.step, knowledge.awaited = f"{Phase.DAWN}-{knowledge.stops}", []
    context.state.stops += 1
    show_weather(context)
    _look_round(context)


def _look_round(context: CommandContext, sides: list[str] | None = None) -> None:
    """Have some sides, or all, look round, and call the officers where anything is new."""
    for side in context.state.accounts if sides is None else sides:
        knowledge = context.state.accounts[side]
        update_side_sight(context, side)
        for ship in knowledge.afloat():
            _check_mark(context, knowledge, ship)
            if ship.berth and ship.berth_restriction(ship.berth):
                ship.berth, ship.news = None, True
            if ship.news:
                call_officers(knowledge, ship, context.state.weather)


def _check_mark(context: CommandContext, knowledge: SideKnowledge, ship: Ship) -> None:
    """Clear a ship's course if she has lost sight of what she steered for."""
    if ship.course and ship.course[0].by_sight and not knowledge.has_in_sight(ship, ship.course[0]):
        ship.course, ship.news = [], True
        context.note(ship, f"{ship.name} has lost sight of what she steered for.", citations.COURSE)


def _has_standing_orders(ship: Ship, weather: Weather) -> bool:
    """Return whether a ship can spend the day without new orders."""
    if weather is Weather.STORMY and (ship.is_bound or not ship.shelter):
        return False
    if ship.party and (ship.party.is_marching or ship.is_bound):
        return ship.party.is_marching
    return bool(ship.course)


def call_officers(knowledge: SideKnowledge, ship: Ship, weather: Weather) -> None:
    """Await a ship's captain and navigator, and in a storm her helmsman too."""
    jobs = [Job.CAPTAIN, Job.NAVIGATOR] + [Job.HELMSMAN] * (weather is Weather.STORMY)
    knowledge.awaited = sorted({*knowledge.awaited, *(job.aboard(ship.id) for job in jobs)})
    ship.news = False
