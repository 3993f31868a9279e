"""The day's move: ships get under way, and then all go on together, a square at a time."""

from collections import defaultdict

from msgspec.structs import replace

from rules.voyage.model import citations
from rules.voyage.model.coasts import is_closed_diagonal
from rules.voyage.model.enums import Berth, Mode, Situation
from rules.voyage.model.orders import Leg
from rules.voyage.model.ship import Hail, Run, Ship
from rules.voyage.model.squares import Direction, Square, bearing, plus, step
from rules.voyage.model.state import Phase
from rules.voyage.model.tracks import add_step
from rules.voyage.movement.ashore import embark_if_alongside, march
from rules.voyage.movement.hazards import meet_hazard, meet_island_by_night
from rules.voyage.movement.speed import Allowance, roll_allowance
from rules.voyage.movement.strangers import move_strangers, roll_for_strangers
from rules.voyage.navigation.lookout import update_sight
from rules.voyage.navigation.reckoning import check_navigation
from rules.voyage.visibility.charting import chart_terrain
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.storms import choose_storm_situation

_BERTH_WORDS = {
    Berth.ANCHORED: "comes to anchor",
    Berth.DOCKED: "docks",
    Berth.BEACHED: "is run up on the beach",
}


def set_out(context: CommandContext) -> None:
    """Start the day's move once the orders are in, and march any parties ashore."""
    state = context.state
    state.phase = Phase.SAILING
    for ship in state.afloat():
        embark_if_alongside(context, ship)
        if ship.mode is Mode.ROW:  # Her half square is toward the leg that she will really row.
            _finish_leg_by_sight(context, ship)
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
        paces = [roll_allowance(s.rig, context.state.weather, context.dice, s.id) for s in convoy]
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


def sail_a_square(context: CommandContext) -> None:
    """Move every ship that is under way by one square, or end the move if there is none."""
    state = context.state
    under_way = [(s, s.run) for s in state.afloat() if s.run and s.run.left and s.is_bound]
    if not under_way and not any(state.strangers_ways.values()):
        _end_the_move(context)
        return

    state.moment += 1
    for ship, run in under_way:
        _sail_ship(context, ship, run)
    for ship, run in under_way:
        has_moved = ship.id in context.came_from
        if has_moved and (meet_hazard(context, ship) or meet_island_by_night(context, ship)):
            run.allowance, run.storm_room, ship.hail = run.made, 0, None
    move_strangers(context)
    update_sight(context, moved=context.came_from)
    context.came_from = {}

    for ship, _ in under_way:
        _finish_leg_by_sight(context, ship)


def _sail_ship(context: CommandContext, ship: Ship, run: Run) -> None:
    """Take a ship one square along her course, unless land bars her way."""
    direction = _next_direction(context, ship)
    if direction is None:
        return

    is_open = context.can_move(ship, direction)
    if ship.course[0].direction and (is_open or ship.mode is Mode.SAIL):
        check_navigation(context, ship)  # A rowed boat checks only as she completes a square.
    if not is_open:
        _stop_at_land(context, ship, run, direction)
        return

    origin, context.came_from[ship.id] = ship.square, context.hull(ship).square
    move_ship(context, ship, direction, known=True)
    context.record_step(ship, origin)
    ship.heading, ship.half_square, run.made = direction, None, run.made + 1
    _count_square(context, ship)


def move_ship(context: CommandContext, ship: Ship, direction: Direction, known: bool) -> None:
    """Move a ship one square. Her reckoning follows only if the move is `known` to her."""
    hull = context.hull(ship)
    add_step(hull.track, hull.square, step(hull.square, direction))
    hull.square, ship.seaward = step(hull.square, direction), None
    if known:
        add_step(ship.track, ship.square, step(ship.square, direction))
        ship.square = step(ship.square, direction)


def _next_direction(context: CommandContext, ship: Ship) -> Direction | None:
    """Return the direction of a ship's next step, or None if she has none to make.

    Her course is cleared if she knows no way to what she steers for.
    """
    leg, knowledge = ship.course[0], context.knowledge(ship)
    if leg.direction:
        return leg.direction

    mark = knowledge.mark_of(leg)
    way = knowledge.way_to(ship, mark) if mark else None
    if way:
        return bearing(ship.square, way[0])
    if way is None:
        ship.course, ship.news = [], True
        context.note(ship, f"{ship.name} finds no way to what she steers for.", citations.COURSE)
    return None


def _count_square(context: CommandContext, ship: Ship) -> None:
    """Take one square off a ship's present leg, and drop the leg if it is done."""
    leg = ship.course[0]
    context.hull(ship).between_legs = leg.squares == 1
    if leg.squares:
        ship.course[:1] = [replace(leg, squares=leg.squares - 1)] if leg.squares > 1 else []


def _finish_leg_by_sight(context: CommandContext, ship: Ship) -> None:
    """Drop a ship's present leg if she has reached what it steers for."""
    if ship.course and context.knowledge(ship).mark_of(ship.course[0]) == ship.square:
        del ship.course[0]
        context.hull(ship).between_legs = ship.run is not None


def course_tomorrow(context: CommandContext, ship: Ship) -> list[Leg]:
    """Return a ship's course with today taken off a leg of days.

    A day counts though she made no way in it, unless she spent it on the legs before.
    """
    days = ship.course[0].days if ship.course else None
    if not days or context.hull(ship).between_legs:
        return ship.course
    return [replace(ship.course[0], days=days - 1)] * (days > 1) + ship.course[1:]


def _stop_at_land(context: CommandContext, ship: Ship, run: Run, direction: Direction) -> None:
    """Chart the land that bars a ship's way, and clear her course.

    She may be redirected once. In the dark this is the first that she knows of that land.
    """
    state, is_land, here = context.state, context.land.is_land, context.hull(ship).square
    target, squares = step(here, direction), [here]
    if is_land(here) and is_land(target):
        squares = [target]
    elif is_closed_diagonal(here, target, is_land):
        squares = [(here[0], target[1]), (target[0], here[1])]
    offset = state.offset(ship)
    chart_terrain(context.knowledge(ship), {plus(at, offset): state.sea.at(at) for at in squares})
    context.learn_neck_side(ship, ship.in_the_dark)

    ship.course = []
    context.note(ship, f"Land bars {ship.name}'s way.", citations.COASTS)
    if not run.was_barred:
        run.was_barred = True
        context.alarm(ship, "Land bars the way.")


def _end_the_move(context: CommandContext) -> None:
    """End the day's move, or first hail the captains of ships that sail on into a storm.

    Their move goes on once they have answered.
    """
    state = context.state
    caught = [s for s in state.afloat() if s.storm is Situation.SAIL_ON and s.attempt is None]
    for ship in caught:
        ship.hail = Hail.STORM
        if ship.run:
            ship.run.allowance = ship.run.made
        context.note(ship, f"The storm breaks over {ship.name}.", citations.STORMS)
    if caught:
        return

    for ship in state.afloat():
        context.log_run(ship)
        _take_berth(context, ship)
        ship.run, ship.storm = None, ship.storm and ship.situation(ship.attempt or 0)
    state.phase, state.moment = Phase.DRIFTING, state.moment + 1


def _take_berth(context: CommandContext, ship: Ship) -> None:
    """Give a ship the berth that was ordered, if it is time to and she can take it.

    She takes it at the end of her course, or wherever she can when she waits out a storm.
    """
    sheltering = ship.storm is not None and not ship.attempt
    goes_on = ship.is_bound and any(leg.moves for leg in course_tomorrow(context, ship)[:1])
    if ship.to_berth is None or (goes_on and not sheltering):
        return

    if restriction := ship.berth_restriction(ship.to_berth):
        if not goes_on:
            ship.to_berth, ship.news = None, True
            context.note(ship, restriction.reason, restriction.rule)
        return

    if ship.berth is not ship.to_berth:
        context.note(ship, f"{ship.name} {_BERTH_WORDS[ship.to_berth]}.", citations.BERTHS)
    ship.berth, ship.to_berth = ship.to_berth, None
