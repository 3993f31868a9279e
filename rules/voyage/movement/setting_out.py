"""The start of the day's move: which ships get under way, and how far each may go."""

from collections import defaultdict

from rules.voyage.model import citations
from rules.voyage.model.enums import Mode, Situation
from rules.voyage.model.orders import Leg
from rules.voyage.model.ship import Run, Ship
from rules.voyage.model.squares import Square, bearing
from rules.voyage.model.state import Phase
from rules.voyage.movement.ashore import embark_if_alongside, march
from rules.voyage.movement.sailing import finish_leg_by_sight
from rules.voyage.movement.speed import Allowance, roll_allowance
from rules.voyage.movement.strangers import roll_for_strangers
from rules.voyage.navigation.lookout import update_sight
from rules.voyage.navigation.reckoning import check_navigation
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.storms import choose_storm_situation


def set_out(context: CommandContext) -> None:
    """Start the day's move once the orders are in, and march any parties ashore."""
    state = context.state
    state.phase = Phase.SAILING
    for ship in state.afloat():
        embark_if_alongside(context, ship)
        if ship.mode is Mode.ROW:  # Her half square is toward the leg that she will really row.
            finish_leg_by_sight(context, ship)
        choose_storm_situation(context, ship)

    for company in _form_companies(context):
        _get_under_way(context, company)
    roll_for_strangers(context)

    higher = [s.id for s in state.afloat() if s.party or context.hull(s).watch_changed]
    if higher:
        update_sight(context, moved=higher)
    for ship in state.afloat():
        march(context, ship)


def _form_companies(context: CommandContext) -> list[list[Ship]]:
    """Group each side's ships that lie in one square, and record the senior of each group."""
    companies: dict[tuple[str, Square], list[Ship]] = defaultdict(list)
    for ship in context.state.afloat():
        hull = context.hull(ship)
        company = companies[hull.side, hull.square]
        company.append(ship)
        hull.company = company[0].id
    return list(companies.values())


def _get_under_way(context: CommandContext, company: list[Ship]) -> None:
    """Roll the moves of a company's ships.

    Those with the same course keep together, at the pace of the slowest.
    """
    convoys: dict[tuple[Mode, tuple[Leg, ...]], list[Ship]] = defaultdict(list)
    for ship in company:
        if ship.is_bound and not ship.party and ship.storm is not Situation.RIDE_OUT:
            convoys[ship.mode, tuple(ship.course)].append(ship)

    for convoy in convoys.values():
        paces = [
            roll_allowance(ship.rig, context.state.weather, context.dice, ship.id)
            for ship in convoy
        ]
        for ship, own in zip(convoy, paces, strict=True):
            _start_run(context, ship, own, paces)


def _start_run(context: CommandContext, ship: Ship, own: Allowance, paces: list[Allowance]) -> None:
    """Give a ship her move for the day, at the slowest of her convoy's `paces`."""
    top = min(pace.squares for pace in paces)
    if not top:
        context.note(ship, f"{ship.name} lies becalmed.", citations.SAILING)
        return

    ship.berth = None
    if ship.course[0].direction and ship.mode is Mode.SAIL:
        check_navigation(context, ship)
    squares = _whole_squares(context, ship, top)
    first = min(pace.before_storm or squares for pace in paces)

    why = own.why
    if ship.mode is Mode.SAIL and first < (own.before_storm or own.squares):
        why += f" In company she keeps to {first}."
    ship.run = Run(first, why, storm_room=squares - first)
    ship.run.dark_after = (squares + 1) // 2 if ship.by_night else None
    context.state.move_rolls[ship.id] = own.rolls


def _whole_squares(context: CommandContext, ship: Ship, squares: float) -> int:
    """Return the whole squares that a ship makes today.

    Half a square is kept for the next day, if the course is still the same then.
    """
    if squares >= 1:
        return int(squares)

    leg, knowledge = ship.course[0], context.knowledge(ship)
    mark = knowledge.mark_of(leg)
    way = knowledge.way_to(ship, mark) if mark else None
    direction = bearing(ship.square, way[0]) if way else leg.direction
    if direction is None or ship.half_square is direction:
        ship.half_square = None
        return 1

    ship.half_square = ship.heading = direction
    context.note(ship, f"{ship.name} rows half a square {direction}.", citations.ROWING)
    return 0
