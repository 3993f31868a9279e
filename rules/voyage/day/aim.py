"""Calling at places, the aim of a voyage, and its end."""

from rules.core.contract import Result
from rules.core.events import Ended
from rules.core.prose import counted
from rules.voyage import rulebook
from rules.voyage.account import Quest
from rules.voyage.day.charting import chart_place
from rules.voyage.day.scanning import Viewer, viewers_of
from rules.voyage.day.today import Today
from rules.voyage.sea import HOME, PlaceKind
from rules.voyage.squares import Square, distance, minus, plus, reckoned
from rules.voyage.state import Phase, State
from rules.voyage.tables import DAY_SIGHT
from rules.voyage.terms import Thing

RUMOUR_GRAIN = 5
"""A rumour is right to the nearest this many squares, north and east."""


def calls_of(state: State) -> tuple[str, ...]:
    return state.aim.calls if state.aim and state.options.aim else ()


def set_quest(state: State, side: str) -> None:
    bearings, account = state.bearings[side], state.accounts[side]
    calls = calls_of(state)[bearings.calls_made :]
    if not calls:
        account.quest = None
        return

    place = state.sea.places[calls[0]]
    name, square = place.name or f"the {place.kind}", minus(place.square, bearings.origin)
    if place.known:
        been_there = calls[0] == HOME or calls[0] in bearings.visited
        verb = "Return to" if bearings.calls_made and been_there else "Make"
        account.quest = Quest(f"{verb} {name}.", name, square, rumoured=False)
    else:
        square = _roughly(square)
        text = f"Find {name}, said to lie near {reckoned(square)}."
        account.quest = Quest(text, name, square, rumoured=True)


def _roughly(square: Square) -> Square:
    x, y = (round(each / RUMOUR_GRAIN) * RUMOUR_GRAIN for each in square)
    return x, y


def visit(today: Today, viewer: Viewer) -> None:
    """Whoever comes to a place's square learns its name."""
    state, ship = today.state, viewer.ship
    key, side = today.survey.marks.get(viewer.square), today.hull(ship).side
    if key is None:
        return

    place, bearings = state.sea.places[key], state.bearings[side]
    if key not in bearings.visited:
        bearings.visited.append(key)
        chart_place(today.account(ship), place, plus(place.square, state.offset(ship)))
        today.note(
            ship, f"{viewer.name} comes to {place.name or f'the {place.kind}'}.", rulebook.FIX
        )

    if calls_of(state)[bearings.calls_made :][:1] == (key,):
        bearings.calls_made += 1
        set_quest(state, side)
        if quest := today.account(ship).quest:
            today.note(ship, f"{viewer.name} has found what she sought. {quest.text}", rulebook.AIM)
            today.alarm_company(ship, f"This is {place.name or 'the place'}!")
        else:
            bearings.arrived = state.moment


def remember_places(today: Today) -> None:
    """A visited place gives a fix only on a return, so she must first have been out of sight."""
    state = today.state
    for ship in state.afloat():
        bearings = state.bearings[today.hull(ship).side]
        familiar = bearings.familiar.setdefault(ship.id, [])
        viewers = viewers_of(today, ship, night=False)
        for key in bearings.visited:
            if key not in familiar and not _is_near(state.sea.places[key].square, viewers):
                familiar.append(key)


def forget_lost_places(state: State) -> None:
    """The key of a place that the GM has done away with may pass to a new one."""
    marks = {key for key, place in state.sea.places.items() if place.kind is not PlaceKind.ISLAND}
    if state.aim and not marks.issuperset(state.aim.calls):
        state.aim = None
    for bearings in state.bearings.values():
        for keys in (bearings.visited, *bearings.familiar.values()):
            keys[:] = [key for key in keys if key in state.sea.places]


def _is_near(square: Square, viewers: list[Viewer]) -> bool:
    return any(
        distance(square, viewer.square) <= DAY_SIGHT[viewer.height][Thing.LARGE_ISLAND]
        for viewer in viewers
    )


def result_at_nightfall(state: State) -> Result | None:
    arrivals = {side: b.arrived for side, b in state.bearings.items() if b.arrived is not None}
    if arrivals:
        first = [side for side, moment in arrivals.items() if moment == min(arrivals.values())]
        return _arrival(state, first)
    if not any(state.afloat()):
        return Result(f"The last ship is lost on day {state.day}.", title="Lost at sea")
    if state.day >= state.options.last_day:
        return Result(f"The voyage ends after {counted(state.day, 'day')}.", title="Time is up")
    return None


def _arrival(state: State, first: list[str]) -> Result:
    port = state.sea.places[calls_of(state)[-1]].name or "port"
    if len(first) > 1:
        return Result(f"The rivals make {port} together on day {state.day}.", title="A dead heat")

    name = next(side.name for side in state.sides if side.id == first[0])
    if len(state.sides) > 1:
        return Result(f"{name} makes {port} first, on day {state.day}.", first[0])
    title = "Safe in port" if any(state.afloat()) else "Wrecked in port"
    return Result(f"The voyage ends at {port} on day {state.day}.", first[0], title)


def end_voyage(today: Today, result: Result) -> None:
    state = today.state
    state.phase, state.result, state.matters = Phase.OVER, result, []
    for side, account in state.accounts.items():
        account.step, account.awaited = Phase.OVER, []
        today.release(side)
    today.announce(Ended(text=result.text, rule=rulebook.AIM))
