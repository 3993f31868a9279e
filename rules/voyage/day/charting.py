"""Inking what is seen onto a side's chart, where the viewer thinks that it lies."""

import math
from collections.abc import Iterable, Mapping
from itertools import product

from rules.core.prose import counted
from rules.voyage import rulebook
from rules.voyage.account import Account, Charted
from rules.voyage.day.scanning import Prospect, Viewer, marks_in
from rules.voyage.day.today import Today
from rules.voyage.events import Sighted
from rules.voyage.islands import joined
from rules.voyage.sea import Place
from rules.voyage.ship import HORIZON
from rules.voyage.squares import Square, bearing, distance, key_of, minus, neighbours, plus, within
from rules.voyage.state import State
from rules.voyage.terms import HAZARDS, LANDS, SOUNDINGS, Terrain
from rules.voyage.tiles import BLANK, letter_at, written

_WEIGHTS: dict[str, int] = {
    BLANK: 0,
    Terrain.SEA: 1,
    **dict.fromkeys(SOUNDINGS, 2),
    **dict.fromkeys(HAZARDS | LANDS, 3),
}


def ink(account: Account, terrain: Mapping[Square, Terrain]) -> list[Square]:
    """Land stays on the chart, even where water is seen later. Returns the land that is new."""
    changes, fresh = {}, []
    for square, kind in terrain.items():
        old = letter_at(account.chart, square)
        if kind != old and _WEIGHTS[kind] >= _WEIGHTS[old]:
            changes[square] = kind
            fresh += [square] if kind in LANDS and old not in LANDS else []
    if changes:
        account.chart = written(account.chart, changes)
    return fresh


def chart_prospect(today: Today, viewer: Viewer, prospect: Prospect) -> None:
    ship, account = viewer.ship, today.account(viewer.ship)
    offset = today.state.offset(ship)
    if not viewer.ashore:
        horizon = within(viewer.square, HORIZON)
        ship.outlook = "".join([prospect.get(square, BLANK) for square in horizon])
        today.learn_side(ship, viewer.dark)

    fresh = ink(account, {plus(square, offset): kind for square, kind in prospect.items()})
    for coast in joined(fresh):
        if not _adjoins_charted_land(account, coast):
            report(today, viewer, "land", coast)

    for key in marks_in(today, prospect):
        place = today.state.sea.places[key]
        at = plus(place.square, offset)
        if key_of(at) not in account.places:
            account.places[key_of(at)] = Charted(place.kind, at, lit=place.lit)
            report(
                today, viewer, "a light" if viewer.dark and place.lit else f"a {place.kind}", [at]
            )


def _adjoins_charted_land(account: Account, coast: list[Square]) -> bool:
    """Judged on the chart, so that a pause tells nothing of which island is which."""
    beside = {each for square in coast for each in neighbours(square)}.difference(coast)
    return any(letter_at(account.chart, square) in LANDS for square in beside)


def report(today: Today, viewer: Viewer, thing: str, squares: Iterable[Square]) -> None:
    """A new sighting, at the nearest of some squares of the chart."""
    here = plus(viewer.square, today.state.offset(viewer.ship))
    nearest = min(squares, key=lambda square: (math.dist(square, here), square))
    far = distance(here, nearest)
    where = f"{counted(far, 'square')} to the {bearing(here, nearest)}" if far else "close by"
    sighted = Sighted(
        text=f"{viewer.name} sights {thing} {where}.",
        rule=rulebook.NIGHT if viewer.dark else rulebook.SIGHT,
        ship=viewer.ship.id,
        square=nearest,
    )
    today.log(viewer.ship, sighted)
    today.alarm_company(viewer.ship, f"{thing.capitalize()} {where}!")


def chart_place(account: Account, place: Place, square: Square) -> None:
    """With its name, which then stands nowhere else."""
    account.places = {
        key: charted
        for key, charted in account.places.items()
        if not (place.name and (charted.name, charted.kind) == (place.name, place.kind))
    }
    account.places[key_of(square)] = Charted(place.kind, square, place.name, place.lit)


def chart_known_places(state: State, side: str) -> None:
    origin = state.bearings[side].origin
    for account, place in product(state.every_account(side), state.sea.places.values()):
        if place.known:
            chart_place(account, place, minus(place.square, origin))


def unchart_known_place(state: State, old: Place, new: Place | None) -> None:
    """Take a known place off every chart, because the GM has changed it into `new` or removed it.

    One that stays where it was is kept by a side that has charted its square for itself.
    """
    stays = new is not None and (new.kind, new.square) == (old.kind, old.square)
    for side, bearings in state.bearings.items():
        square = minus(old.square, bearings.origin)
        for account in state.every_account(side):
            letter = letter_at(account.chart, square)
            if not (stays and letter in LANDS):
                account.places.pop(key_of(square), None)
            if not stays and letter == Terrain.PORT:
                ink(account, {square: Terrain.LAND})


def erase(account: Account, squares: Iterable[Square]) -> None:
    blanks = dict.fromkeys(squares, BLANK)
    account.chart = written(account.chart, blanks)
    account.places = {
        key: each for key, each in account.places.items() if each.square not in blanks
    }
    account.sails = {
        key: sail
        for key, sail in account.sails.items()
        if sail.seen_by or sail.square not in blanks
    }
