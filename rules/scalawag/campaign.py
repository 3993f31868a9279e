"""Fights a campaign's encounter as a game of Scalawag Seas, whose ships ignore the wind."""

from msgspec.structs import replace

from rules.core.campaign import Battle, Encounter, Fate, Outcome, fate_by_damage
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.hexes import ORIGIN, opposite
from rules.scalawag.model.design import STOCK, Design
from rules.scalawag.model.enums import Area
from rules.scalawag.model.sea import Board
from rules.scalawag.model.ship import Sighting
from rules.scalawag.model.state import State
from rules.scalawag.play.muster import free_berths, muster
from rules.scalawag.play.setup import begin as close_lobby
from rules.scalawag.play.turn import advance
from rules.scalawag.play.view import View
from rules.scalawag.report import share_left
from rules.scalawag.scenario import Map, Prepared, Scenario, Start, post_of
from rules.scalawag.visibility.context import CommandContext

STOCK_FOR_CRAFT = {
    "canoe": "gnat",
    "skiff": "stoat",
    "cog": "jackdaw",
    "caravel": "harrier",
    "carrack": "badger",
}
"""The stock ship that each of a voyage's crafts fights as, unless the GM edits her sheet."""

_BOARD = Board(31, 27)
_START_DIRECTIONS = (4, 1, 5, 2, 0, 3)
"""The direction from the middle of the map in which each side starts."""
_START_DISTANCE = 9


def scenario(encounter: Encounter[Design]) -> Scenario:
    """Return a scenario for an encounter, with the sides facing the middle of a generated map."""
    starts = {
        side.id: Start(
            hex=ORIGIN.step(direction, _START_DISTANCE),
            heading=opposite(direction),
            captains=len(_posts_by_person(encounter, side.id)),
        )
        for side, direction in zip(encounter.sides, _START_DIRECTIONS, strict=False)
    }
    return Scenario(
        format=1,
        ruleset="scalawag",
        id="scalawag/battle",
        title=encounter.title,
        dateline=encounter.dateline,
        briefing=encounter.briefing,
        sides=encounter.sides,
        map=Map(_BOARD.width, _BOARD.height, seed=encounter.number),
        starts=starts,
        ships=tuple(_place_ships(encounter, starts)),
    )


def _place_ships(encounter: Encounter[Design], starts: dict[str, Start]) -> list[Prepared]:
    """Return the encounter's ships, each in a berth at her side's start."""
    placed: list[Prepared] = []
    for side in encounter.sides:
        start = starts[side.id]
        berths = free_berths(start.station, _BOARD, [ship.hex for ship in placed])
        for ship, berth in zip(encounter.fleet(side), berths, strict=False):
            placed.append(
                Prepared(
                    id=ship.id,
                    name=ship.name,
                    side=side.id,
                    design=ship.sheet,
                    hex=berth,
                    heading=start.heading,
                )
            )
    return placed


def _posts_by_person(encounter: Encounter[Design], side: str) -> dict[int, str]:
    """Return a post for each person who commands any of a side's ships.

    Each of them therefore has a turn of their own.
    """
    people = dict.fromkeys(ship.officer(0) for ship in encounter.ships if ship.side == side)
    return {person: post_of(side, number) for number, person in enumerate(people)}


def holders(encounter: Encounter[Design]) -> dict[str, int]:
    """Return the person who holds each post."""
    return {
        post: person
        for side in encounter.sides
        for person, post in _posts_by_person(encounter, side.id).items()
    }


def begin(lobby: State, encounter: Encounter[Design], dice: Dice) -> tuple[State, list[Event]]:
    """Start the battle at its first round, since nobody brings ships besides those that met."""
    posts = {
        each.id: _posts_by_person(encounter, each.side)[each.officer(0)] for each in encounter.ships
    }
    ships = {key: replace(ship, post=posts[key]) for key, ship in lobby.ships.items()}
    mustered = muster(replace(lobby, ships=ships), holders(encounter))
    context = CommandContext(close_lobby(mustered, dice)[0], dice)
    context.state.brought = dict.fromkeys(mustered.captains, ())
    advance(context)
    return context.state, context.events


def outcome(view: View) -> Outcome:
    """Return the fate of each ship, from the GM's view."""
    return {key: _fate(ship, share_left(ship, view)) for key, ship in view.ships.items()}


def _fate(ship: Sighting, share: float) -> Fate:
    """Return a ship's fate, given the share of her health that is left."""
    is_disabled = Area.MAST in ship.destroyed or Area.RUDDER in ship.destroyed
    return Fate.SUNK if ship.is_doomed else fate_by_damage(share, is_disabled)


BATTLE = Battle[State, View, Design](
    sheet_type=Design,
    sheets={craft: STOCK[key].design for craft, key in STOCK_FOR_CRAFT.items()},
    winds=(),
    most_sides=len(_START_DIRECTIONS),
    scenario=scenario,
    holders=holders,
    begin=begin,
    outcome=outcome,
)
