"""A campaign's battle. These ships heed no wind."""

from msgspec.structs import replace

from rules.core.campaign import Battle, Encounter, Fate, Outcome, fate_by_damage
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.hexes import ORIGIN, opposite
from rules.scalawag import fleets, mustering, play, rounds
from rules.scalawag.board import Board
from rules.scalawag.conditions import share_left
from rules.scalawag.design import Design
from rules.scalawag.fight import Fight
from rules.scalawag.scenario import Map, Prepared, Scenario, Start, post_of
from rules.scalawag.ship import Sighting
from rules.scalawag.state import State
from rules.scalawag.stock import STOCK
from rules.scalawag.terms import Area
from rules.scalawag.view import View

CRAFTS = {
    "canoe": "gnat",
    "skiff": "stoat",
    "cog": "jackdaw",
    "caravel": "harrier",
    "carrack": "badger",
}

_WATERS = Board(31, 27)
_CORNERS = (4, 1, 5, 2, 0, 3)
_FROM_THE_MIDDLE = 9


def scenario(encounter: Encounter[Design]) -> Scenario:
    starts = {
        side.id: Start(
            hex=ORIGIN.step(corner, _FROM_THE_MIDDLE),
            heading=opposite(corner),
            captains=len(_captains(encounter, side.id)),
        )
        for side, corner in zip(encounter.sides, _CORNERS, strict=False)
    }
    return Scenario(
        format=1,
        ruleset="scalawag",
        id="scalawag/battle",
        title=encounter.title,
        dateline=encounter.dateline,
        briefing=encounter.briefing,
        sides=encounter.sides,
        map=Map(_WATERS.width, _WATERS.height, seed=encounter.number),
        starts=starts,
        ships=tuple(_set_out(encounter, starts)),
    )


def _set_out(encounter: Encounter[Design], starts: dict[str, Start]) -> list[Prepared]:
    placed: list[Prepared] = []
    for side in encounter.sides:
        start = starts[side.id]
        berths = fleets.berths(start.station, _WATERS, [ship.hex for ship in placed])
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


def _captains(encounter: Encounter[Design], side: str) -> dict[int, str]:
    """Whoever commands any of a side's ships has a post, and a turn, of their own."""
    people = dict.fromkeys(ship.officer(0) for ship in encounter.ships if ship.side == side)
    return {person: post_of(side, number) for number, person in enumerate(people)}


def holders(encounter: Encounter[Design]) -> dict[str, int]:
    return {
        post: person
        for side in encounter.sides
        for person, post in _captains(encounter, side.id).items()
    }


def begin(lobby: State, encounter: Encounter[Design], dice: Dice) -> tuple[State, list[Event]]:
    """Nobody brings anything besides the ships that met."""
    posts = {each.id: _captains(encounter, each.side)[each.officer(0)] for each in encounter.ships}
    ships = {key: replace(ship, post=posts[key]) for key, ship in lobby.ships.items()}
    mustered = mustering.muster(replace(lobby, ships=ships), holders(encounter))
    fight = Fight(play.begin(mustered, dice)[0], dice)
    fight.state.brought = dict.fromkeys(mustered.captains, ())
    rounds.run_on(fight)
    return fight.state, fight.events


def outcome(view: View) -> Outcome:
    """Return the fate of each ship, from the GM's view."""
    return {key: _fate(ship, share_left(ship, view)) for key, ship in view.ships.items()}


def _fate(ship: Sighting, share: float) -> Fate:
    is_disabled = Area.MAST in ship.destroyed or Area.RUDDER in ship.destroyed
    return Fate.SUNK if ship.is_doomed else fate_by_damage(share, is_disabled)


BATTLE = Battle[State, View, Design](
    sheet_type=Design,
    sheets={craft: STOCK[key].design for craft, key in CRAFTS.items()},
    winds=(),
    most_sides=len(_CORNERS),
    scenario=scenario,
    holders=holders,
    begin=begin,
    outcome=outcome,
)
