"""How a campaign's encounter becomes a battle, and what becomes of each ship in it."""

from collections.abc import Iterator

import msgspec

from rules.core.campaign import (
    Battle,
    Breeze,
    Encounter,
    Fate,
    Outcome,
    fate_by_damage,
    fate_of_the_beaten,
)
from rules.core.hexes import COMPASS, Hex, opposite
from rules.wsim.model.ship import Build, Ship, share_left
from rules.wsim.model.state import State
from rules.wsim.model.tables import DATA
from rules.wsim.play.setup import begin
from rules.wsim.play.view import View
from rules.wsim.scenario import Entry, Scenario, StartingWind

VELOCITIES = {Breeze.STILL: 2, Breeze.FAVOURABLE: 3, Breeze.STORMY: 5}
CHANGE_NUMBER = 5

_LINES = ((-5, (1, 2)), (5, (4, 5)))
"""For each side, the column that it starts in and the headings that close with the other."""
_HEXES_BETWEEN_SHIPS = 3


def scenario(encounter: Encounter[Build]) -> Scenario:
    """Return the scenario for an encounter, with the two fleets drawn up in facing lines."""
    velocity = VELOCITIES[encounter.weather]
    return Scenario(
        format=1,
        ruleset="wsim",
        id="wsim/battle",
        title=encounter.title,
        dateline=encounter.dateline,
        briefing=encounter.briefing,
        sides=encounter.sides,
        wind=StartingWind(opposite(encounter.wind_from), velocity, CHANGE_NUMBER),
        ships=tuple(_order_of_battle(encounter)),
    )


def _order_of_battle(encounter: Encounter[Build]) -> Iterator[Entry]:
    """Yield each ship's entry. Each side takes the heading that lies further off the wind."""
    to_windward = Hex(0, 0).step(encounter.wind_from)
    for side, (column, headings) in zip(encounter.sides, _LINES, strict=True):
        heading = max(headings, key=lambda each: Hex(0, 0).step(each, 2).distance(to_windward))
        fleet = encounter.fleet(side)
        for number, ship in enumerate(fleet):
            row = _HEXES_BETWEEN_SHIPS * (number - len(fleet) // 2)
            bow = Hex(column, row - column // 2)
            yield Entry(ship.id, ship.name, side.id, ship.sheet, bow, heading)


def outcome(view: View) -> Outcome:
    """Return the fate of every ship in the battle, including those that withdrew."""
    winner = view.result.winner if view.result else None
    return {ship.id: _fate(ship, winner) for ship in view.sea.all_ships()}


def _fate(ship: Ship, winner: str | None) -> Fate:
    if ship.prisoners:
        return Fate.TAKEN
    if not ship.able:
        return fate_of_the_beaten(ship.side, winner)
    return fate_by_damage(share_left(ship), ship.dismasted)


BATTLE = Battle[State, View, Build](
    sheet_type=Build,
    sheets=msgspec.json.decode((DATA / "crafts.json").read_bytes(), type=dict[str, Build]),
    winds=COMPASS,
    most_sides=len(_LINES),
    scenario=scenario,
    holders=lambda encounter: {ship.id: ship.officer(0) for ship in encounter.ships},
    begin=lambda lobby, encounter, dice: begin(lobby, dice),
    outcome=outcome,
)
