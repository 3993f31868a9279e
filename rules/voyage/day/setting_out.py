"""The orders are in: who gets under way, and how far each may go."""

from collections import defaultdict

from rules.voyage import rulebook
from rules.voyage.course import Leg
from rules.voyage.day.ashore import embark_if_alongside, march
from rules.voyage.day.looking import look_out
from rules.voyage.day.reckoning import check_navigation
from rules.voyage.day.sailing import finish_leg_by_sight
from rules.voyage.day.strangers import roll_for_strangers
from rules.voyage.day.today import Today
from rules.voyage.movement import Allowance, allowance, must_ride_out
from rules.voyage.ship import Run, Ship
from rules.voyage.squares import Square, bearing
from rules.voyage.state import Phase
from rules.voyage.terms import Mode, Situation, Weather


def set_out(today: Today) -> None:
    state = today.state
    state.phase = Phase.SAILING
    for ship in state.afloat():
        embark_if_alongside(today, ship)
        if ship.mode is Mode.ROW:  # Her half square is toward the leg that she will really row.
            finish_leg_by_sight(today, ship)
        _meet_the_weather(today, ship)

    for company in _companies(today):
        _get_under_way(today, company)
    roll_for_strangers(today)

    higher = [s.id for s in state.afloat() if s.party or today.hull(s).watch_changed]
    if higher:
        look_out(today, moved=higher)
    for ship in state.afloat():
        march(today, ship)


def _meet_the_weather(today: Today, ship: Ship) -> None:
    """Her helmsman may have chosen before knowing what her other officers would order."""
    if today.state.weather is not Weather.STORMY:
        ship.storm = None
    elif ship.storm is None or must_ride_out(ship.mode) or not ship.is_bound or ship.party:
        if ship.storm is Situation.SAIL_ON:
            text = f"{ship.name} cannot sail on: she needs a course, her sail and all hands."
            today.note(ship, text, rulebook.STORMS)
        ship.storm = Situation.RIDE_OUT


def _companies(today: Today) -> list[list[Ship]]:
    """A side's ships that lie in one square."""
    companies: dict[tuple[str, Square], list[Ship]] = defaultdict(list)
    for ship in today.state.afloat():
        hull = today.hull(ship)
        company = companies[hull.side, hull.square]
        company.append(ship)
        hull.company = company[0].id
    return list(companies.values())


def _get_under_way(today: Today, company: list[Ship]) -> None:
    """Those with the same course keep together, at the pace of the slowest."""
    convoys: dict[tuple[Mode, tuple[Leg, ...]], list[Ship]] = defaultdict(list)
    for ship in company:
        if ship.is_bound and not ship.party and ship.storm is not Situation.RIDE_OUT:
            convoys[ship.mode, tuple(ship.course)].append(ship)

    for convoy in convoys.values():
        paces = [allowance(ship.rig, today.state.weather, today.dice, ship.id) for ship in convoy]
        for ship, own in zip(convoy, paces, strict=True):
            _start_run(today, ship, own, paces)


def _start_run(today: Today, ship: Ship, own: Allowance, paces: list[Allowance]) -> None:
    top = min(pace.squares for pace in paces)
    if not top:
        today.note(ship, f"{ship.name} lies becalmed.", rulebook.SAILING)
        return

    ship.berth = None
    if ship.course[0].direction and ship.mode is Mode.SAIL:
        check_navigation(today, ship)
    squares = _whole_squares(today, ship, top)
    first = min(pace.before_storm or squares for pace in paces)

    why = own.why
    if ship.mode is Mode.SAIL and first < (own.before_storm or own.squares):
        why += f" In company she keeps to {first}."
    ship.run = Run(first, why, storm_room=squares - first)
    ship.run.dark_after = (squares + 1) // 2 if ship.by_night else None
    today.state.move_rolls[ship.id] = own.rolls


def _whole_squares(today: Today, ship: Ship, squares: float) -> int:
    """Half a square is kept for the next day, if the course is still the same then."""
    if squares >= 1:
        return int(squares)

    leg, account = ship.course[0], today.account(ship)
    mark = account.mark_of(leg)
    way = account.way_to(ship, mark) if mark else None
    direction = bearing(ship.square, way[0]) if way else leg.direction
    if direction is None or ship.half_square is direction:
        ship.half_square = None
        return 1

    ship.half_square = ship.heading = direction
    today.note(ship, f"{ship.name} rows half a square {direction}.", rulebook.ROWING)
    return 0
