"""The move: all ships go on together, a square at a time."""

from msgspec.structs import replace

from rules.voyage import rulebook
from rules.voyage.coasts import is_closed_diagonal
from rules.voyage.course import Leg
from rules.voyage.day.charting import ink
from rules.voyage.day.looking import look_out
from rules.voyage.day.perils import meet_hazard, meet_island_by_night
from rules.voyage.day.reckoning import check_navigation
from rules.voyage.day.strangers import move_strangers
from rules.voyage.day.today import Today
from rules.voyage.ship import Hail, Run, Ship
from rules.voyage.squares import Direction, bearing, plus, step
from rules.voyage.state import Phase
from rules.voyage.terms import Berth, Mode, Situation
from rules.voyage.tracks import add_step

BERTH_WORDS = {
    Berth.ANCHORED: "comes to anchor",
    Berth.DOCKED: "docks",
    Berth.BEACHED: "is run up on the beach",
}


def sail_a_square(today: Today) -> None:
    state = today.state
    under_way = [(s, s.run) for s in state.afloat() if s.run and s.run.left and s.is_bound]
    if not under_way and not any(state.strangers_ways.values()):
        _end_the_move(today)
        return

    state.moment += 1
    for ship, run in under_way:
        _sail(today, ship, run)
    for ship, run in under_way:
        has_moved = ship.id in today.came_from
        if has_moved and (meet_hazard(today, ship) or meet_island_by_night(today, ship)):
            run.allowance, run.storm_room, ship.hail = run.made, 0, None
    move_strangers(today)
    look_out(today, moved=today.came_from)
    today.came_from = {}

    for ship, _ in under_way:
        finish_leg_by_sight(today, ship)


def _sail(today: Today, ship: Ship, run: Run) -> None:
    direction = _next_direction(today, ship)
    if direction is None:
        return

    is_open = today.can_move(ship, direction)
    if ship.course[0].direction and (is_open or ship.mode is Mode.SAIL):
        check_navigation(today, ship)  # A rowed boat checks only as she completes a square.
    if not is_open:
        _be_barred(today, ship, run, direction)
        return

    origin, today.came_from[ship.id] = ship.square, today.hull(ship).square
    move(today, ship, direction, known=True)
    today.stepped(ship, origin)
    ship.heading, ship.half_square, run.made = direction, None, run.made + 1
    _count_square(today, ship)


def move(today: Today, ship: Ship, direction: Direction, known: bool) -> None:
    """One square. Her reckoning follows only if she knows of it."""
    hull = today.hull(ship)
    add_step(hull.track, hull.square, step(hull.square, direction))
    hull.square, ship.seaward = step(hull.square, direction), None
    if known:
        add_step(ship.track, ship.square, step(ship.square, direction))
        ship.square = step(ship.square, direction)


def _next_direction(today: Today, ship: Ship) -> Direction | None:
    leg, account = ship.course[0], today.account(ship)
    if leg.direction:
        return leg.direction

    mark = account.mark_of(leg)
    way = account.way_to(ship, mark) if mark else None
    if way:
        return bearing(ship.square, way[0])
    if way is None:
        ship.course, ship.news = [], True
        today.note(ship, f"{ship.name} finds no way to what she steers for.", rulebook.COURSE)
    return None


def _count_square(today: Today, ship: Ship) -> None:
    leg = ship.course[0]
    today.hull(ship).between_legs = leg.squares == 1
    if leg.squares:
        ship.course[:1] = [replace(leg, squares=leg.squares - 1)] if leg.squares > 1 else []


def finish_leg_by_sight(today: Today, ship: Ship) -> None:
    if ship.course and today.account(ship).mark_of(ship.course[0]) == ship.square:
        del ship.course[0]
        today.hull(ship).between_legs = ship.run is not None


def course_tomorrow(today: Today, ship: Ship) -> list[Leg]:
    """A day counts though she made no way in it, unless she spent it on the legs before."""
    days = ship.course[0].days if ship.course else None
    if not days or today.hull(ship).between_legs:
        return ship.course
    return [replace(ship.course[0], days=days - 1)] * (days > 1) + ship.course[1:]


def _be_barred(today: Today, ship: Ship, run: Run, direction: Direction) -> None:
    """She may be redirected once. In the dark this is the first that she knows of that land."""
    state, is_land, here = today.state, today.survey.is_land, today.hull(ship).square
    target, squares = step(here, direction), [here]
    if is_land(here) and is_land(target):
        squares = [target]
    elif is_closed_diagonal(here, target, is_land):
        squares = [(here[0], target[1]), (target[0], here[1])]
    offset = state.offset(ship)
    ink(today.account(ship), {plus(square, offset): state.sea.at(square) for square in squares})
    today.learn_side(ship, ship.in_the_dark)

    ship.course = []
    today.note(ship, f"Land bars {ship.name}'s way.", rulebook.COASTS)
    if not run.was_barred:
        run.was_barred = True
        today.alarm(ship, "Land bars the way.")


def _end_the_move(today: Today) -> None:
    """For ships that sail on, it goes on once their captains have answered the storm."""
    state = today.state
    caught = [s for s in state.afloat() if s.storm is Situation.SAIL_ON and s.attempt is None]
    for ship in caught:
        ship.hail = Hail.STORM
        if ship.run:
            ship.run.allowance = ship.run.made
        today.note(ship, f"The storm breaks over {ship.name}.", rulebook.STORMS)
    if caught:
        return

    for ship in state.afloat():
        today.log_run(ship)
        _take_berth(today, ship)
        ship.run, ship.storm = None, ship.storm and ship.situation(ship.attempt or 0)
    state.phase, state.moment = Phase.DRIFTING, state.moment + 1


def _take_berth(today: Today, ship: Ship) -> None:
    """At the end of her course, or wherever she can when she waits out a storm."""
    sheltering = ship.storm is not None and not ship.attempt
    goes_on = ship.is_bound and any(leg.moves for leg in course_tomorrow(today, ship)[:1])
    if ship.to_berth is None or (goes_on and not sheltering):
        return

    if bar := ship.berth_restriction(ship.to_berth):
        if not goes_on:
            ship.to_berth, ship.news = None, True
            today.note(ship, bar.reason, bar.rule)
        return

    if ship.berth is not ship.to_berth:
        today.note(ship, f"{ship.name} {BERTH_WORDS[ship.to_berth]}.", rulebook.BERTHS)
    ship.berth, ship.to_berth = ship.to_berth, None
